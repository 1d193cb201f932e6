"""Takes an activity's pieces from wherever the player keeps them."""

from collections.abc import Callable, Container

from game.core.board.state import Piece
from game.core.warehouse.state import WAREHOUSE
from game.core.world import World

GIFTS = "gifts"


def sweep(world: World, pieces: Container[str], cash: Callable[[Piece, str], None]) -> None:
    """`cash` is told of each, and of its place: a cell, the warehouse or the gifts."""
    state, board = world.state, world.main_board
    for cell, piece in list(board.occupied()):
        if piece.id in pieces and not piece.is_covered:
            cash(board.pieces.pop(cell), cell)
    for place, kept in ((WAREHOUSE, state.warehouse.pieces), (GIFTS, state.gifts)):
        swept = [piece for piece in kept if piece.id in pieces]
        kept[:] = [piece for piece in kept if piece.id not in pieces]
        for piece in swept:
            cash(piece, place)
    if state.last_sale and state.last_sale.sold.piece.id in pieces:
        state.last_sale = None
