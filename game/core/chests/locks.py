"""A locked chest starts its countdown when it is tapped, and opens at the end of it."""

from game.base.grid import Cell
from game.base.record import record
from game.base.units import SECOND, Millis
from game.core.board.state import Board, Chest
from game.core.chests.events import ChestUnlocked, UnlockStarted
from game.core.world import World


@record
class Unlocking:
    board: Board
    cell: Cell
    chest: Chest

    def apply(self, world: World) -> None:
        row = world.content.chests[self.board.pieces[self.cell].id]
        self.chest.opens_at = world.state.now + row.unlock_s * SECOND
        world.emit(UnlockStarted(self.board.id, self.cell, row.id, row.unlock_s))


def unlock(world: World, board: Board, cell: Cell, chest: Chest) -> None:
    chest.locked, chest.opens_at = False, None
    world.emit(ChestUnlocked(board.id, cell, board.pieces[cell].id))


def next_unlock(world: World) -> Millis | None:
    return min((opens_at for opens_at, *_ in _counting_down(world)), default=None)


def unlock_due(world: World) -> None:
    for opens_at, board, cell, chest in sorted(_counting_down(world), key=lambda one: one[2]):
        if opens_at <= world.state.now:
            unlock(world, board, cell, chest)


def _counting_down(world: World) -> list[tuple[Millis, Board, Cell, Chest]]:
    return [
        (piece.chest.opens_at, board, cell, piece.chest)
        for board in world.state.boards.values()
        for cell, piece in board.pieces.items()
        if piece.chest and piece.chest.opens_at is not None
    ]
