"""Bringing rewards onto the board: from the queue, or at once if there is room."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.core.board.events import Awarded, GiftPlaced
from game.core.board.state import MAIN, new_piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.world import World


def award(world: World, piece: str, cell: Cell | None, cause: Cause) -> None:
    """Puts a piece into that empty cell of the main board, or with none, into the gift queue."""
    if cell is None:
        grant(world, {piece: 1}, cause)
        return
    world.main_board.pieces[cell] = new_piece(world.content, piece)
    world.emit(Awarded(MAIN, cell, piece, cause))


@record
class GiftPlacing:
    index: int
    cell: Cell

    def apply(self, world: World) -> None:
        piece = world.main_board.pieces[self.cell] = world.state.gifts.pop(self.index)
        world.emit(GiftPlaced(MAIN, self.cell, piece.id))


@record
class PlaceGift:
    number: int = 1
    """Its place in the queue, from the oldest."""

    def check(self, world: World) -> Refusal | GiftPlacing:
        if not 1 <= self.number <= len(world.state.gifts):
            return Refusal(Reason.NO_GIFT)
        cell = world.main_board.first_empty()
        return GiftPlacing(self.number - 1, cell) if cell else Refusal(Reason.BOARD_FULL)
