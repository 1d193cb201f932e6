"""Random points to aim at."""

from collections.abc import Sequence
from random import Random

from pygame import FRect, Vector2

from game.ui.kit.controls import Control
from game.ui.monkey.curiosity import Curiosity
from game.ui.monkey.paws import Paws


class Spots:
    def __init__(self, paws: Paws, chance: Random, curiosity: Curiosity) -> None:
        self._paws, self._chance, self._curiosity = paws, chance, curiosity

    def likely(self) -> Vector2:
        """On a cell, on a control, or anywhere."""
        table, buttons = self._paws.table, self._paws.buttons
        if table and self._chance.random() < 0.6:
            return self.within(table.cells().rect)
        if buttons and self._chance.random() < 0.8:
            return self.within(self._curiosity.choose(self._paws.scene, buttons).rect)
        return self.anywhere()

    def piece(self) -> Vector2:
        table = self._paws.table
        if table and (cells := sorted(cell for cell, _ in table.board.free_pieces())):
            return self.within(table.cells().tiles[self._chance.choice(cells)])
        return self.likely()

    def on_one_of(self, controls: Sequence[Control]) -> Vector2:
        return self.within(self._chance.choice(controls).rect) if controls else self.anywhere()

    def anywhere(self) -> Vector2:
        return self.within(self._paws.kit.canvas.bounds)

    def within(self, rect: FRect) -> Vector2:
        across, down = self._chance.random(), self._chance.random()
        return Vector2(rect.x + across * rect.width, rect.y + down * rect.height)
