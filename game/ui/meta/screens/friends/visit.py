"""The chosen friend, large: what they say, their hearts, and the buttons for a treat and a talk."""

from functools import partial

from pygame import FRect, Vector2

from game.content.dialogue import Mood
from game.core.world import World
from game.meta.friends import GiveTreat, Talk, friendship_with, level_with, next_level
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import HEARTS
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.motion import ease_out, hump
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, bar, label_row, rays
from game.ui.meta.parts import command_button
from game.ui.meta.rooms import Room
from game.ui.meta.screens.friends.style import (
    ALCOVE,
    BUBBLE,
    HEART_FILL,
    LIVERY,
    draw_large,
)
from game.ui.meta.screens.friends.talk import hold_talk, prepare_talk
from game.ui.pictures import friend_picture, reward_picture
from game.ui.scenes.board.friend_marks import (
    HEART,
    TALK,
    draw_level_heart,
    fly_hearts,
    hello,
    standing,
    wants_to_talk,
)
from game.ui.stage import Stage

_PORTRAIT = 220
_THANKS_SECONDS = 4
_TREAT_FLIGHT = 0.35


def closeness(world: World, friend: str) -> float:
    """The share of the next level's hearts."""
    row = next_level(world, friend)
    return min(1, friendship_with(world, friend).hearts / row.hearts) if row else 1


class Visit:
    def __init__(self, stage: Stage, friend: str) -> None:
        self._stage, self._kit, self.friend = stage, stage.kit, friend
        motion = stage.kit.motion
        self._arrival, self._hop = motion.tween(0.2, ease_out), motion.tween(0, hump)
        self._thanking = motion.timer(0)
        self._turn = stage.game.state.account_day
        self._share = closeness(stage.game.world, friend)
        self._face, self._gauge, self._treat = Vector2(), FRect(), FRect()
        prepare_talk(stage, friend)

    @property
    def words(self) -> str:
        if not self._thanking.done:
            return self._kit.say(f"friend.{self.friend}.treat")
        return hello(self._stage, self.friend, self._turn)

    def thank(self, hearts: int) -> None:
        kit, content = self._kit, self._stage.game.content
        self._thanking = kit.motion.timer(_THANKS_SECONDS)
        self._hop = kit.motion.tween(0.3, hump, _TREAT_FLIGHT)
        treat = reward_picture(content, content.tables.friends.treat)
        eaten = partial(kit.effects.spray, HEARTS, self._face, 2)
        prepare_talk(self._stage, self.friend)
        kit.sound.play("gift")
        kit.effects.fly(
            treat, self._treat.center, self._face, 70, seconds=_TREAT_FLIGHT, on_landing=eaten
        )
        fly_hearts(kit, hearts, self._face, self._gauge.midleft, _TREAT_FLIGHT)
        kit.effects.say(f"+{hearts}", self._gauge.move(0, -24).topright - Vector2(30, 0))

    def draw(self, rect: FRect) -> None:
        kit, inside = self._kit, Cutter(inset(rect, 12).move(0, -2))
        kit.canvas.plate(rect, LIVERY.panel)
        buttons = inside.bottom(48, 10)
        self._gauge = inset(inside.bottom(26, 8), 8, 0).move(8, 0)
        self._draw_portrait(inside.rest)
        self._draw_hearts(buttons)

    def _chat(self) -> None:
        motion = self._kit.motion
        self._turn += self._thanking.done
        self._thanking, self._hop = motion.timer(0), motion.tween(0.3, hump)
        self._kit.sound.play("line")

    def _draw_portrait(self, rect: FRect) -> None:
        stage, kit, friend = self._stage, self._kit, self.friend
        eager = wants_to_talk(stage, friend)
        bubble = inset(Cutter(rect).top(60), 6, 0).move(0, 6)
        figure = centred((rect.centerx, rect.bottom - _PORTRAIT / 2 + 8), _PORTRAIT)
        self._face = Vector2(figure.centerx, figure.bottom - 44)
        kit.controls.add(Control("chat", figure.clip(rect), self._chat))
        kit.canvas.plate(rect, ALCOVE)
        mood = Mood.HAPPY if eager or not self._thanking.done else Mood.NEUTRAL
        picture = friend_picture(friend, level_with(stage.game.world, friend), mood)
        sunk = 30 * (1 - self._arrival.value) - 6 * self._hop.value + 1.5 * kit.motion.wave(3)
        with kit.canvas.clipped(inset(rect, 2)):
            if eager:
                rays(kit, figure.center)
            draw_large(kit, picture, figure.move(0, sunk).center, _PORTRAIT, self._arrival.value)
        kit.canvas.plate(bubble, BUBBLE)
        kit.canvas.icon(Room.FRIENDS.picture("tail"), (bubble.left + 64, bubble.bottom - 1), 40)
        kit.canvas.paragraph(self.words, theme.BODY, inset(bubble, 14, 4))

    def _draw_hearts(self, buttons: FRect) -> None:
        stage, kit, friend, gauge = self._stage, self._kit, self.friend, self._gauge
        world = stage.game.world
        if not any(flight.picture == HEART for flight in kit.effects.flights):
            self._share = kit.motion.approach(self._share, closeness(world, friend))
        kit.controls.add(Control("hearts", gauge, tooltip=standing(stage, friend)))
        if row := next_level(world, friend):
            hearts = friendship_with(world, friend).hearts
            bar(kit, gauge, self._share, f"{hearts} / {row.hearts}", HEART_FILL)
            self._draw_buttons(buttons)
        else:
            bar(kit, gauge, 1, kit.say("friend.full"), theme.GOLD_FILL)
            kit.canvas.plate(buttons, theme.MARKED_WELL)
            label = Icon("icons/crown"), kit.say("friend.top")
            label_row(kit, label, theme.HEADING, inset(buttons, 12, 0))
        draw_level_heart(kit, gauge.midleft, 40, level_with(world, friend))

    def _draw_buttons(self, rect: FRect) -> None:
        stage, kit, friend = self._stage, self._kit, self.friend
        settings = stage.game.content.tables.friends
        self._treat, talk = split(rect, 2, 10)
        treat = Icon(reward_picture(stage.game.content, settings.treat)), kit.say("friend.give")
        command_button(stage, "treat", self._treat, treat, GiveTreat(friend), theme.ORANGE)
        tag(kit, self._treat.move(-22, -1).topright, (Icon(HEART), f"+{settings.treat_hearts}"))
        label, begin = (Icon(TALK), kit.say("friend.talk")), partial(hold_talk, stage, friend)
        command_button(stage, "talk", talk, label, Talk(friend), on_click=begin, beckons=True)
