"""What orders want, and what the player can make."""

from collections import Counter
from collections.abc import Iterable

from game.base.grid import Cell
from game.content.content import Content
from game.core.world import World


def wanted(world: World) -> Counter[str]:
    return Counter(piece for order in world.state.orders.open for piece in order.pieces)


def spoken_for(world: World) -> set[Cell]:
    """The pieces that open orders are counting on. Further copies are spare."""
    unmet, cells = wanted(world), set()
    for cell, piece in world.main_board.free_pieces():
        if unmet[piece.id]:
            unmet[piece.id] -= 1
            cells.add(cell)
    return cells


def makeable_with(content: Content, pieces: Iterable[str]) -> set[str]:
    """All that the generators among these pieces can lead to."""
    return {made for piece in pieces for made in content.makes.get(piece, ())}


def makeable(world: World) -> set[str]:
    """The fallback always counts, as the fragments of its generator can never be sold."""
    made = makeable_with(world.content, world.main_board.stock())
    return made | {world.content.tables.orders.fallback_piece}
