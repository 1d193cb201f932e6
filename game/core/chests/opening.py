"""An unlocked chest gives one piece a tap: its fixed pieces first, then draws from its pool."""

from game.base.chance import Odds
from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.chests import ChestRow
from game.core.board.events import UsedUp
from game.core.board.state import Board, Chest, new_piece
from game.core.chests.events import Unpacked
from game.core.chests.locks import Unlocking
from game.core.world import World


@record
class Unpacking:
    board: Board
    cell: Cell
    chest: Chest
    landing: Cell

    def apply(self, world: World) -> None:
        board, row = self.board, world.content.chests[self.board.pieces[self.cell].id]
        piece = _fixed_piece(row, self.chest.taken)
        piece = piece or world.state.chance.weighted("chests", Odds(row.pool))
        board.pieces[self.landing] = new_piece(world.content, piece)
        world.emit(Unpacked(board.id, self.landing, piece, self.cell, row.id))
        self.chest.taken += 1
        if self.chest.taken >= row.taps:
            del board.pieces[self.cell]
            world.emit(UsedUp(board.id, self.cell, row.id))


def plan_opening(
    world: World, board: Board, cell: Cell, chest: Chest
) -> Refusal | Unlocking | Unpacking:
    if chest.opens_at is not None:
        return Refusal(Reason.UNLOCKING, chest.opens_at - world.state.now)
    if chest.locked:
        return Unlocking(board, cell, chest)
    landing = board.nearest_empty(cell)
    return Unpacking(board, cell, chest, landing) if landing else Refusal(Reason.BOARD_FULL)


def _fixed_piece(row: ChestRow, taken: int) -> str | None:
    for piece, count in row.fixed.items():
        if taken < count:
            return piece
        taken -= count
    return None
