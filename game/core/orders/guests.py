"""Guests arrive with an order, and now and then leave without it."""

from game.core.orders.events import OrderOpened, OrderWithdrawn
from game.core.orders.notes import explain
from game.core.orders.state import Order
from game.core.world import World


def open_order(
    world: World,
    pieces: tuple[str, ...],
    strategy: str,
    tray: int | None = None,
    script_row: int | None = None,
) -> None:
    book = world.state.orders
    book.last_id += 1
    coins = sum(world.content.pieces[piece].price for piece in pieces)
    customer = _next_customer(world)
    book.open.append(Order(book.last_id, pieces, coins, customer, strategy, tray, script_row))
    explain(world, book.open[-1])
    world.emit(OrderOpened(book.last_id, pieces, coins, strategy))


def withdraw(world: World, order: Order) -> None:
    world.state.orders.open.remove(order)
    world.emit(OrderWithdrawn(order.id))


def _next_customer(world: World) -> str:
    """Nobody stands in the queue twice while someone else is at home."""
    everyone = [row.id for row in world.content.tables.customers]
    waiting = {order.customer for order in world.state.orders.open}
    at_home = [customer for customer in everyone if customer not in waiting]
    return world.state.chance.choice("customers", at_home or everyone)
