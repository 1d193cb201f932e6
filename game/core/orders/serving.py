"""Handing pieces over for coins."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import earn
from game.core.orders.demand import difficulty_of
from game.core.orders.events import OrderServed
from game.core.orders.state import Order
from game.core.orders.trays import start_cooldown
from game.core.warehouse.state import WAREHOUSE
from game.core.world import World


def gather(world: World) -> dict[int, list[Cell | None]]:
    """For each open order, what would supply each of its pieces."""
    return {order.id: _supplies_for(world, order) for order in world.state.orders.open}


def _supplies_for(world: World, order: Order) -> list[Cell | None]:
    """The board in reading order, and then the warehouse."""
    board, places = world.main_board, {piece: list[Cell]() for piece in order.pieces}
    for cell, piece in board.pieces.items():
        if piece.id in places and piece.is_free:
            places[piece.id].append(cell)
    for cells in places.values():
        cells.sort(key=board.grid.cells.index)
    for piece in world.state.warehouse.pieces:
        if piece.id in places:
            places[piece.id].append(WAREHOUSE)
    return [places[piece].pop(0) if places[piece] else None for piece in order.pieces]


@record
class Serving:
    order: Order
    cells: tuple[Cell, ...]

    def apply(self, world: World) -> None:
        order, stored = self.order, world.state.warehouse.pieces
        for piece, cell in zip(order.pieces, self.cells, strict=True):
            if cell == WAREHOUSE:
                del stored[[one.id for one in stored].index(piece)]
            else:
                del world.main_board.pieces[cell]
        world.state.orders.open.remove(order)
        start_cooldown(world, order.strategy)
        score = difficulty_of(world.content, order.pieces)
        world.emit(
            OrderServed(
                order.id,
                order.pieces,
                self.cells,
                order.coins,
                score,
                order.strategy,
                order.tray,
                order.customer,
            )
        )
        earn(world, Currency.COIN, order.coins, Cause.ORDER)
        packs = world.content.tables.order_packs
        grant(
            world,
            {row.id: 1 for row in packs if row.min_score <= score <= row.max_score},
            Cause.ORDER,
        )


@record
class Deliver:
    order: int | None = None
    """None for the ready order with the lowest id."""

    def check(self, world: World) -> Refusal | Serving:
        orders = [order for order in world.state.orders.open if self.order in (None, order.id)]
        if not orders:
            return Refusal(Reason.NO_SUCH_ORDER)
        for order in orders:
            cells = tuple(cell for cell in _supplies_for(world, order) if cell)
            if len(cells) == len(order.pieces):
                return Serving(order, cells)
        return Refusal(Reason.ORDER_NOT_READY)
