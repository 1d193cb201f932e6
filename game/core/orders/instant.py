"""No ordinary order asks for the highest pieces, so a guest comes for each of them at once."""

from game.content.orders import INSTANT, OVER_LIMIT
from game.core.board.events import BoardEvent, Transformation
from game.core.orders.demand import held, wanted
from game.core.orders.events import OrderServed
from game.core.orders.guests import open_order, withdraw
from game.core.orders.notes import note
from game.core.orders.terms import Stage, Verdict
from game.core.world import World


def follow_piece(world: World, event: BoardEvent) -> None:
    if event.piece in world.content.unorderable:
        _match_order_to_stock(world, event.piece)


def follow_parent(world: World, event: Transformation) -> None:
    if event.parent in world.content.unorderable:
        _match_order_to_stock(world, event.parent)


def follow_serving(world: World, event: OrderServed) -> None:
    """A second piece of the same kind gets its guest when the first has gone."""
    for piece in event.pieces:
        if piece in world.content.unorderable:
            _match_order_to_stock(world, piece)


def _match_order_to_stock(world: World, piece: str) -> None:
    if not held(world)[piece]:
        for order in list(world.state.orders.open):
            if order.strategy in (INSTANT, OVER_LIMIT) and piece in order.pieces:
                withdraw(world, order)
    elif not wanted(world)[piece]:
        if world.content.pieces[piece].instant_order:
            note(world, Stage.INSTANT, piece, verdict=Verdict.TOP_PIECE)
            open_order(world, (piece,), INSTANT)
        elif world.content.tables.switches.over_limit_orders:
            note(world, Stage.INSTANT, piece, verdict=Verdict.OVER_LIMIT)
            open_order(world, (piece,), OVER_LIMIT)
