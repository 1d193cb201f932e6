"""The three pieces of a pick-one chest."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.core.chests.choosing import Choose
from game.core.chests.events import ChoicesOffered
from game.core.orders.demand import lacking
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, key_hint, rays
from game.ui.pictures import piece_picture
from game.ui.popups.popup import Popup
from game.ui.stage import Stage


class ChoicePopup(Popup):
    ways_on = ("choose.1",)
    size = (720, 450)
    sound = "chest"

    def __init__(self, stage: Stage, offer: ChoicesOffered) -> None:
        super().__init__(stage)
        self._offer = offer

    @property
    def title(self) -> str:
        return self.stage.name_of(self._offer.piece)

    def key_down(self, key: InputEvent) -> None:
        if 1 <= (number := key.key - pygame.K_0) <= len(self._offer.choices):
            self._choose(number)
        else:
            super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        kit.canvas.text(kit.say("choice.prompt"), theme.HEADING, inside.top(32, 10))
        kit.canvas.text(kit.say("choice.later"), theme.NOTE, inside.bottom(24, 6))
        for number, card in enumerate(split(inside.rest, len(self._offer.choices), 16), 1):
            self._draw_card(card, number, self._offer.choices[number - 1])

    def _draw_card(self, rect: FRect, number: int, piece: str) -> None:
        kit, content = self.kit, self.game.content
        needed = piece in self.stage.ask(lacking)
        kit.canvas.plate(rect, theme.READY_PANEL if needed else theme.PANEL)
        inside = Cutter(inset(rect, 12).move(0, -2))
        well = inside.top(140, 2)
        with kit.canvas.clipped(well):
            rays(kit, well.center, 170)
        bob = 3 * kit.motion.wave(1.8, number / 3)
        kit.canvas.icon(piece_picture(piece), (well.centerx, well.centery + bob), 120)
        if needed:
            tag(kit, rect.midtop, [Icon("icons/order"), kit.say("choice.needed")], theme.BOOST_TAG)
        key_hint(kit, (rect.left + 20, rect.top + 20), number)
        kit.canvas.text(self.stage.name_of(piece), theme.LABEL, inside.top(28))
        level = kit.say(
            "info.level", level=content.pieces[piece].level, top=len(content.chain_of(piece))
        )
        kit.canvas.text(level, theme.NOTE, inside.top(22))
        place = centred(inside.bottom(theme.BUTTON_HEIGHT).center, 160, theme.BUTTON_HEIGHT)
        button(
            kit, f"choose.{number}", place, kit.say("choice.take"), partial(self._choose, number)
        )

    def _choose(self, number: int) -> None:
        self.close()
        self.stage.attempt(Choose(self._offer.cell, number, self._offer.board))
