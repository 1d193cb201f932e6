"""Finds a merge worth suggesting."""

from collections.abc import Container, Iterator
from itertools import permutations

from game.base.grid import Cell
from game.content.content import Content
from game.core.board.merging import can_merge, loses_its_buyers
from game.core.board.state import Board
from game.core.orders.demand import spoken_for
from game.core.world import World


def possible_merges(
    content: Content, board: Board, leave: Container[Cell] = ()
) -> Iterator[tuple[Cell, Cell]]:
    twins: dict[str, list[Cell]] = {}
    for cell, piece in board.occupied():
        if cell not in leave and not loses_its_buyers(content, piece.id):
            twins.setdefault(piece.id, []).append(cell)
    for cells in twins.values():
        for source, target in permutations(cells, 2):
            if can_merge(content, board.pieces[source], board.pieces[target]):
                yield source, target


def hint(world: World) -> tuple[Cell, Cell] | None:
    """Source and target. Freeing a frozen piece comes first; what an order needs is left."""
    board = world.main_board
    merges = possible_merges(world.content, board, leave=spoken_for(world))
    return min(merges, key=lambda pair: board.pieces[pair[1]].is_free, default=None)
