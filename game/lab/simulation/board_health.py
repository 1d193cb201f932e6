"""How much room a board leaves, and how much is tied up on it."""

from statistics import pstdev
from typing import NamedTuple

from game.core.orders.demand import energy_in, held, wanted
from game.core.world import World


class BoardHealth(NamedTuple):
    """As in a diary's Day."""

    free_cells: int
    level_spread: float
    unfinished_stock: int
    gifts_waiting: int


def board_health(world: World) -> BoardHealth:
    content, board = world.content, world.main_board
    products = [piece for piece in board.stock().elements() if piece in content.products]
    levels = [content.pieces[piece].level for piece in products]
    unasked = (held(world) - wanted(world)).elements()
    stock = energy_in(content, (piece for piece in unasked if piece in content.products))
    return BoardHealth(board.room, pstdev(levels) if levels else 0, stock, len(world.state.gifts))
