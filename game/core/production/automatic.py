"""Some generators need no tap: while they have drops left, they fill the cells around them."""

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.base.units import SECOND, Millis
from game.core.board.state import Board, Charge
from game.core.production.pipeline import plan_production
from game.core.world import World


def next_automatic_drop(world: World) -> Millis | None:
    """When one next drops: on a fixed beat, so nothing is stored and a reload cannot move it."""
    if not _able_to_drop(world):
        return None
    beat = world.content.tables.draw.automatic_interval_s * SECOND
    return (world.state.now // beat + 1) * beat


def drop_automatically(world: World) -> None:
    for board, cell, charge in sorted(_able_to_drop(world), key=lambda one: (one[0].id, one[1])):
        while landing := board.first_empty(board.grid.around[cell]):
            plan = plan_production(world, board, cell, charge, landing)
            if isinstance(plan, Refusal):
                break
            plan.apply(world)


def _able_to_drop(world: World) -> list[tuple[Board, Cell, Charge]]:
    """This runs after every merge, and mostly finds that they are all resting."""
    automatic, found = world.content.automatic, []
    for board in world.state.boards.values():
        for cell, piece in board.pieces.items():
            if piece.id not in automatic or not (piece.charge and piece.charge.taps):
                continue
            if piece.is_free and board.first_empty(board.grid.around[cell]):
                found.append((board, cell, piece.charge))
    return found
