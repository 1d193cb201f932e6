"""Keeps the day's counts."""

from game.content.economy import Currency
from game.core.board.events import Merged
from game.core.board.state import MAIN
from game.core.daily.state import Today
from game.core.economy.events import Cause, CurrencyChanged
from game.core.orders.events import OrderServed
from game.core.production.events import Produced
from game.core.world import World

# A sale can be undone and made again, which would count its coins without end.
_UNCOUNTED = (Cause.CHEAT, Cause.SELL, Cause.PRODUCE, Cause.MAIL, Cause.STORE)


def turn_the_day(world: World) -> None:
    if world.state.today.day != world.state.day:
        world.state.today = Today(world.state.day)


def count_currency(world: World, event: CurrencyChanged) -> None:
    if event.cause in _UNCOUNTED:
        return
    if event.currency is Currency.GEM:
        world.state.today.gems_spent += max(0, -event.amount)
    elif event.currency is Currency.COIN:
        world.state.today.coins_earned += max(0, event.amount)


def count_drop(world: World, event: Produced) -> None:
    world.state.today.energy_spent += event.energy


def count_merge(world: World, event: Merged) -> None:
    if event.board == MAIN:
        world.state.today.merges += 1


def count_order(world: World, event: OrderServed) -> None:
    today = world.state.today
    today.orders_served += 1
    today.difficulty += event.difficulty
