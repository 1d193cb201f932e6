"""The dice game: its board on the left, and its prizes on the right."""

from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent

from game.content.dialogue import Mood
from game.content.liveops.dice import TileKind
from game.core.event import Event
from game.liveops.events import Rolled
from game.liveops.mechanics.dice import Dice
from game.ui.events.parts import play_button
from game.ui.events.screen import EventScreen
from game.ui.events.screens.dice import look
from game.ui.events.screens.dice.prizes import Prizes
from game.ui.events.screens.dice.ring import Ring, middle_of, times
from game.ui.events.screens.dice.roller import Roller
from game.ui.events.screens.dice.table import Table
from game.ui.events.screens.dice.throw import Standing, Throw
from game.ui.events.style import BANNER_HEIGHT, SCENE_SIZE
from game.ui.kit import theme
from game.ui.kit.controls import Repeater
from game.ui.kit.effects import CONFETTI, DUST, SPARKLES
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import speech
from game.ui.stage import Stage

_PRIZES_WIDTH = 342
_SCORE_SHOWN = 1.2
_BET_KEYS = {pygame.K_UP: 1, pygame.K_DOWN: -1}
_GROUP_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_FLYING = {TileKind.PLAIN: 2, TileKind.DOUBLE: 4, TileKind.BONUS: 7}


class DiceScreen(EventScreen[Dice]):
    ways_on = ("claim", "roll")

    def __init__(self, stage: Stage, live: Dice) -> None:
        super().__init__(stage, live)
        self.pictures = look.pictures_of(self.kit, self.style)
        self.roller, self.prizes = Roller(self, self._celebrate), Prizes(self)
        self.table = Table(self, self.roller, self.pictures.ticket)
        self._space = Repeater(self.kit.motion)
        self._landed: Rolled | None = None
        self._score = self.kit.motion.timer(0)

    @property
    def remark(self) -> str:
        say, live, standing = self.kit.say, self.live, self.roller.standing
        if standing.complete:
            return super().remark
        if not self.roller.throw and live.tickets < live.rules.cost * min(live.rules.bets):
            return say("dice.no_tickets")
        if standing.charged:
            return say("dice.charged", times=times(live))
        return say(f"{self.style.title}.intro")

    @property
    def _field(self) -> FRect:
        scene = Cutter(centred(self.rect.center, *SCENE_SIZE).move(0, -2))
        scene.top(BANNER_HEIGHT - 4)
        return inset(scene.rest, 16, 10)

    @property
    def _board(self) -> FRect:
        return Cutter(self._field).left(self._field.width - _PRIZES_WIDTH - theme.GAP)

    def claim(self, prize: str | None = None) -> None:
        self.roller.land()
        super().claim(prize)

    def accept(self) -> None:
        if self.roller.throw:
            self.roller.land()
        else:
            super().accept()

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, Rolled) and event.activity == self.live.id:
            self.roller.show(event)

    def key_down(self, key: InputEvent) -> None:
        if key.key == pygame.K_SPACE:
            if self._deaf.done and self.roller.roll():
                self._space.start()
        elif key.key in _BET_KEYS:
            self.roller.step_bet(_BET_KEYS[key.key])
        elif key.key in _GROUP_KEYS:
            self.prizes.leaf(_GROUP_KEYS[key.key])
        elif key.key == pygame.K_o:
            self.table.toggle_odds()
        else:
            super().key_down(key)

    def key_up(self, key: InputEvent) -> None:
        if key.key == pygame.K_SPACE:
            self._space.stop()

    def let_go(self) -> None:
        self._space.stop()
        self.table.let_go()

    def update(self) -> None:
        super().update()
        self.roller.update()
        if self._space.fires() and not self.roller.roll_on():
            self._space.stop()

    def draw_body(self, body: FRect) -> None:
        standing, throw, ring = self.roller.standing, self.roller.throw, Ring(self, self._board)
        self._draw_side(Cutter(self._field).right(_PRIZES_WIDTH), standing)
        ring.draw(standing, self.roller.bet, with_odds=self.table.shows_odds and not throw)
        middle = Cutter(inset(middle_of(self._board), 14, 12))
        self._draw_host(middle.top(72, 12), standing)
        self.table.draw(middle.rest)
        ring.draw_pawn(self.pictures, standing.steps + (throw.hops if throw else 0))
        if self._landed and not self._score.done:
            ring.draw_score(self._landed, self._score.progress)

    def draw_action(self, rect: FRect) -> None:
        if self.roller.throw:  # The last prize would turn it to Close too soon.
            play_button(self.stage, rect)
        else:
            super().draw_action(rect)

    def _draw_side(self, rect: FRect, standing: Standing) -> None:
        inside = Cutter(rect)
        above = Cutter(FRect(rect.x, rect.y - 50, rect.width, 42))
        self.draw_how_to(above.right(180, 8))
        self.draw_time(above.rest)
        place = centred(inside.bottom(50, 8).center, 220, 50)
        if standing.unclaimed:
            self.draw_claim(place)
        else:
            self.draw_action(place)
        self.prizes.draw(inside.rest, standing)

    def _draw_host(self, rect: FRect, standing: Standing) -> None:
        self.kit.canvas.plate(rect, theme.CARD)
        mood = Mood.HAPPY if standing.unclaimed or standing.charged else Mood.NEUTRAL
        words = self.last_words if self.is_over else self.remark
        speech(self.kit, inset(rect, 8, 7).move(0, -2), self.style.host(mood), words, theme.BODY)

    def _celebrate(self, throw: Throw) -> None:
        kit, rolled = self.kit, throw.rolled
        kind = self.live.tiles[rolled.tile - 1].kind
        spot = Vector2(Ring(self, self._board).place_of(rolled.tile - 1).center)
        self.prizes.follow_the_player()
        self._landed, self._score = rolled, kit.motion.timer(_SCORE_SHOWN)
        kit.effects.spray(DUST if kind is TileKind.PLAIN else SPARKLES, spot, 0.8)
        if kind is not TileKind.PLAIN:
            kit.sound.play("boost" if kind is TileKind.DOUBLE else "lucky")
        if self.roller.standing.unclaimed > throw.before.unclaimed:
            kit.sound.play("milestone")
            kit.effects.spray(SPARKLES, self.prizes.marker, 1.3)
        if rolled.super_bonus:
            kit.effects.spray(CONFETTI, spot, 0.8)
        chime, bar = partial(kit.sound.play, "points"), self.prizes.marker
        for number in range(_FLYING[kind]):
            kit.effects.fly(self.style.token, spot, bar, 36, delay=0.05 * number, on_landing=chime)
