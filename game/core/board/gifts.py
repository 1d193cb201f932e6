"""Bringing waiting rewards onto the board, oldest first."""

from dataclasses import dataclass

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.core.board.events import GiftPlaced
from game.core.board.state import MAIN
from game.core.world import World


@dataclass(frozen=True, slots=True)
class Unwrapping:
    cell: Cell

    def apply(self, world: World) -> None:
        piece = world.main_board.pieces[self.cell] = world.state.gifts.pop(0)
        world.emit(GiftPlaced(MAIN, self.cell, piece.id))


@dataclass(frozen=True, slots=True)
class PlaceGift:
    def check(self, world: World) -> Refusal | Unwrapping:
        if not world.state.gifts:
            return Refusal(Reason.NO_GIFT)
        cell = world.main_board.first_empty()
        return Unwrapping(cell) if cell else Refusal(Reason.BOARD_FULL)
