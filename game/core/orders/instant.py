"""A top piece cannot merge further, so a guest comes for it at once."""

from game.content.orders import INSTANT
from game.core.board.events import BoardEvent
from game.core.orders.demand import wanted
from game.core.orders.events import OrderServed
from game.core.orders.guests import open_order, withdraw
from game.core.world import World


def follow_piece(world: World, event: BoardEvent) -> None:
    _match_order_to_stock(world, event.piece)


def follow_serving(world: World, event: OrderServed) -> None:
    """A second top piece of the same kind gets its guest when the first has gone."""
    for piece in event.pieces:
        _match_order_to_stock(world, piece)


def _match_order_to_stock(world: World, piece: str) -> None:
    if not world.content.pieces[piece].instant_order:
        return
    if not world.main_board.stock()[piece]:
        for order in list(world.state.orders.open):
            if order.strategy == INSTANT and piece in order.pieces:
                withdraw(world, order)
    elif not wanted(world)[piece]:
        open_order(world, (piece,), INSTANT)
