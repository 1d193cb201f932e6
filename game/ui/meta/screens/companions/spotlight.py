"""The chosen pet, large, with its name and a line about it."""

from pygame import FRect, Vector2

from game.meta.companions import level_of
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import CONFETTI, HEARTS, SPARKLES
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import hump
from game.ui.kit.widgets import rays
from game.ui.meta.pets import Figure, body_of, draw_cushion
from game.ui.stage import Stage

_SIZE = 230
_NEWS_SECONDS = 3.5


class Spotlight:
    def __init__(self, stage: Stage, livery: Livery) -> None:
        self._stage, self._kit, self._livery = stage, stage.kit, livery
        self._figure = Figure(stage.kit)
        self._middle = Vector2(stage.kit.canvas.bounds.center)
        self._news, self._fresh = "", stage.kit.motion.timer(0)

    def clear(self) -> None:
        self._figure.calm()
        self._fresh = self._kit.motion.timer(0)

    def celebrate(self, news: str, sound: str, *, is_great: bool = False) -> None:
        kit = self._kit
        self._news, self._fresh = news, kit.motion.timer(_NEWS_SECONDS)
        self._figure.cheer()
        kit.sound.play(sound)
        kit.effects.spray(SPARKLES, self._middle, 2)
        if is_great:
            kit.effects.spray(CONFETTI, self._middle)
            kit.effects.spray(HEARTS, self._middle - (0, 90), 2)

    def draw(self, rect: FRect, pet: str, *, asleep: bool) -> None:
        kit, inside = self._kit, Cutter(rect)
        words = inside.bottom(70, 12)
        plate = centred(inside.bottom(44).center, 210, 44)
        seat = Vector2(rect.centerx, plate.top - 34)
        body = body_of(seat, _SIZE)
        self._middle = Vector2(body.center)
        if not self._fresh.done:
            rays(kit, body.center, alpha=min(1, 3 * hump(self._fresh.progress)))
        draw_cushion(kit, seat, rect.width)
        self._figure.draw(pet, seat, _SIZE, asleep=asleep)
        kit.controls.add(Control("stroke", inset(body, 24, 8), self._stroke))
        self._draw_name(plate, pet)
        kit.canvas.plate(words, theme.LETTER_PAPER if self._fresh.done else theme.NOTICE)
        if self._fresh.done:
            kit.canvas.paragraph(kit.say(f"pet.{pet}.about"), theme.ADVICE, inset(words, 10, 2))
        else:
            kit.canvas.paragraph(self._news, theme.LABEL, inset(words, 10, 2))

    def _draw_name(self, rect: FRect, pet: str) -> None:
        canvas, level = self._kit.canvas, level_of(self._stage.game.world, pet)
        canvas.plate(rect, self._livery.ribbon)
        canvas.text(self._stage.name_of(pet), self._livery.heading, inset(rect, 30, 0).move(0, -3))
        if level:
            star = centred((rect.left, rect.centery - 3), 64)
            tooltip = self._kit.say("pet.at_level", name=self._stage.name_of(pet), level=level)
            self._kit.controls.add(Control("pet_level", star, tooltip=tooltip))
            canvas.icon("icons/star", star.center, star.width)
            canvas.text(str(level), theme.ON_STAR, inset(star, 12).move(0, 2))

    def _stroke(self) -> None:
        self._figure.cheer()
        self._kit.sound.play("heart")
        self._kit.effects.spray(HEARTS, self._middle - (0, 90), 1.6)
