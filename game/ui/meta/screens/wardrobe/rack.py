"""What the tabs share: a showcase on the left, and a rack of looks to pick from beside it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import FRect

from game.content.player import LookKind, LookRow
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import split
from game.ui.kit.widgets import Scroller
from game.ui.meta.screens.wardrobe.fitting import Fitting

_GAP = 6
_PICKED = replace(theme.FOCUS_RING, edge="#ff3c9c", radius=16, edge_width=3.5)

Shelf = Sequence[LookRow]


class Rack(ABC):
    name: ClassVar[str]
    kinds: ClassVar[tuple[LookKind, ...]]
    shelves_in_view: ClassVar[int] = 4
    shows_names: ClassVar[bool] = True

    def __init__(self, fitting: Fitting) -> None:
        self.fitting, self.stage, self.kit = fitting, fitting.stage, fitting.stage.kit
        self._scroller = Scroller(self.kit, "rack")
        self._revealed = ""

    @property
    def looks(self) -> list[LookRow]:
        return [row for row in self.stage.game.content.tables.looks if row.kind in self.kinds]

    @property
    def picked(self) -> LookRow:
        look = self.stage.game.content.looks.get(self.fitting.picked)
        return look if look and look.kind in self.kinds else self.fitting.shown(self.kinds[0])

    @abstractmethod
    def shelves(self) -> Sequence[Shelf]: ...

    @abstractmethod
    def draw_showcase(self, rect: FRect, foot: FRect) -> None: ...

    @abstractmethod
    def draw_shelf(self, rect: FRect, shelf: Shelf) -> None: ...

    def draw(self, rect: FRect) -> None:
        shelves, pitch = self.shelves(), (rect.height + _GAP) / self.shelves_in_view
        if (picked := self.picked).id != self._revealed:
            self._revealed = picked.id
            row = next(n for n, shelf in enumerate(shelves) if picked in shelf)
            self._scroller.reveal(row * pitch, (row + 1) * pitch - _GAP, rect.height)
        with self._scroller.rows(rect, shelves, pitch, _GAP) as shown:
            for place, shelf in shown:
                self.draw_shelf(place, shelf)

    def draw_cards(
        self, rect: FRect, shelf: Shelf, columns: int, face: Callable[[FRect, LookRow], None]
    ) -> None:
        plates = theme.READY_CARD, theme.CARD, theme.SPENT_CARD
        for place, look in zip(split(rect, columns, _GAP), shelf, strict=False):
            self.draw_choice(place, look, plates, face)

    def draw_choice(
        self,
        rect: FRect,
        look: LookRow,
        plates: tuple[theme.Plate, theme.Plate, theme.Plate],
        face: Callable[[FRect, LookRow], None],
    ) -> None:
        """The plates are for a look that is worn, one that is owned and one that is not."""
        kit, fitting, name = self.kit, self.fitting, f"look.{look.id}"
        worn, owned = fitting.wears(look), fitting.owns(look)
        tip = "" if self.shows_names else kit.say(name)
        kit.controls.add(Control(name, rect, partial(fitting.try_on, look), tip))
        kit.canvas.plate(rect, plates[0 if worn else 1 if owned else 2])
        face(rect.move(0, -2 * kit.controls.is_hovered(name)), look)
        if look.id == self.picked.id:
            kit.canvas.plate(rect.inflate(5, 5), _PICKED)
        if worn or not owned:
            mark = "icons/tick" if worn else "icons/lock"
            kit.canvas.icon(mark, (rect.right - 12, rect.top + 13), 24)
