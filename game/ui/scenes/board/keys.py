"""Plays the board from the keyboard."""

from collections.abc import Callable

import pygame
from pygame import Vector2
from pygame.event import Event

from game.base.grid import Cell, position
from game.core.board.merging import partners
from game.ui.kit.controls import Repeater
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.layout import CellMap
from game.ui.stage import Stage

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_CARRY_OFFSET = Vector2(0, -10)


class Keys:
    """The cursor and merging. A page adds its own keys to `on_selection` and `anywhere`."""

    def __init__(self, stage: Stage, actions: BoardActions, cells: Callable[[], CellMap]) -> None:
        self._game, self._cells = stage.game, cells
        self._actions, self._hand = actions, actions.hand
        self._held: int | None = None
        self._repeater = Repeater(stage.kit.motion)
        self.on_selection: dict[int, Callable[[Cell], object]] = {
            pygame.K_RETURN: self._lift_or_drop,
            pygame.K_KP_ENTER: self._lift_or_drop,
            pygame.K_m: self._merge_with_nearest,
        }
        self.anywhere: dict[int, Callable[[], object]] = {}
        self.while_held: dict[int, Callable[[], bool]] = {pygame.K_SPACE: self._tap}
        """Each is repeated until it returns False."""

    def down(self, event: Event) -> None:
        key = event.key
        if key not in _ARROWS and self.on_selection.get(key) != self._lift_or_drop:
            self._actions.drop(None)
        if key in _ARROWS or key in self.while_held:
            self._held = key
            self._repeater.start()
            self._repeat(key)
        elif key in self.on_selection and self._hand.selected:
            self.on_selection[key](self._hand.selected)
        elif key in self.anywhere:
            self.anywhere[key]()

    def up(self, event: Event) -> None:
        if event.key == self._held:
            self._held = None

    def cancel(self) -> None:
        self._held = None
        if self._hand.by_keyboard:
            self._actions.drop(None)

    def update(self) -> None:
        if self._held is not None and self._repeater.fires():
            self._repeat(self._held)

    def _repeat(self, key: int) -> None:
        if key in _ARROWS:
            self._step(*_ARROWS[key])
        elif not self.while_held[key]():
            self._held = None

    def _tap(self) -> bool:
        cell = self._hand.selected
        return bool(cell and self._actions.tap(cell) and cell in self._actions.board.pieces)

    def _step(self, across: int, down: int) -> None:
        hand, grid = self._hand, self._actions.board.grid
        if hand.selected:
            column, row = position(hand.selected)
            self._actions.select(grid.at(column + across, row + down) or hand.selected)
        else:
            self._actions.select(grid.at(grid.columns // 2, grid.rows // 2))
        self._carry()

    def _carry(self) -> None:
        self._hand.by_keyboard = True
        if self._hand.selected:
            self._hand.at = self._cells().centres[self._hand.selected] + _CARRY_OFFSET

    def _lift_or_drop(self, cell: Cell) -> None:
        self._carry()
        if self._hand.lifted:
            self._actions.drop(cell)
        else:
            self._actions.lift(cell)

    def _merge_with_nearest(self, cell: Cell) -> None:
        self._carry()
        if self._actions.lift(cell):
            matches = partners(self._game.content, self._actions.board, cell)
            self._actions.drop(matches[0] if matches else None)
