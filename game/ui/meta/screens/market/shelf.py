"""A row of cards that are dealt one after another, and turned by the page if they are many."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.base.units import ceil_div
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, centred_row
from game.ui.kit.motion import Tween, overshoot
from game.ui.kit.widgets import button
from game.ui.meta.screens.market.booth import Booth
from game.ui.meta.screens.market.till import Till
from game.ui.stage import Stage

T = TypeVar("T")

_GAP = 10
_ARROW = 40
_GOODS_WIDTH = 190
_DEAL, _STAGGER = 0.24, 0.04


class Shelf:
    def __init__(self, kit: Kit, most: int, card_width: float) -> None:
        self._kit, self._most, self._card_width = kit, most, card_width
        self._page = 0
        self._arrivals: list[Tween] = []
        self.deal()

    def deal(self, showing: int = 0) -> None:
        """From the page that has the card of this index."""
        tween, self._page = self._kit.motion.tween, showing // self._most
        self._arrivals = [tween(_DEAL, overshoot, n * _STAGGER) for n in range(self._most)]

    def draw(self, rect: FRect, cards: Sequence[T], draw_card: Callable[[FRect, T], None]) -> None:
        inside, last = Cutter(rect), max(0, ceil_div(len(cards), self._most) - 1)
        self._page = min(self._page, last)
        if last:
            self._kit.controls.add(Control("shelf", rect, on_step=lambda n: self._turn(last, -n)))
            self._draw_arrow("shelf.back", inside.left(_ARROW, _GAP), last, -1)
            self._draw_arrow("shelf.on", inside.right(_ARROW, _GAP), last, 1)
        shown = cards[self._page * self._most :][: self._most]
        places = centred_row(inside.rest, len(shown), self._card_width, _GAP)
        for place, card, arrival in zip(places, shown, self._arrivals, strict=False):
            zoom, alpha = 0.7 + 0.3 * arrival.value, 2 * arrival.progress
            with self._kit.canvas.group(place.inflate(36, 40), zoom, alpha):
                draw_card(place, card)

    def _draw_arrow(self, name: str, column: FRect, last: int, step: int) -> None:
        kit, rect = self._kit, centred(column.center, _ARROW, 84)
        if 0 <= self._page + step <= last:
            turn, tip = partial(self._turn, last, step), kit.say("market.more")
            button(kit, name, rect, (), turn, theme.CREAM, tooltip=tip)
            kit.canvas.turned_icon("icons/arrow", rect.move(0, -2).center, 32, 90 - 90 * step)

    def _turn(self, last: int, step: int) -> None:
        if 0 <= self._page + step <= last:
            self._kit.sound.play("page")
            self.deal((self._page + step) * self._most)


class ShelvedBooth(Booth):
    """One whose page is a strip above a shelf of goods."""

    in_a_row = 6

    def __init__(self, stage: Stage, till: Till) -> None:
        super().__init__(stage, till)
        self.shelf = Shelf(stage.kit, self.in_a_row, _GOODS_WIDTH)

    def arrive(self) -> None:
        self.shelf.deal()
