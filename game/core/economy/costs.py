"""Prices in any mix of currencies and supplies."""

from game.base.refusal import Reason, Refusal
from game.content.economy import CURRENCIES
from game.content.meta.pouch import Cost
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import shortfall
from game.core.world import World


def balance_of(world: World, item: str) -> int:
    state = world.state
    return state.wallet[CURRENCIES[item]] if item in CURRENCIES else state.meta.pouch.get(item, 0)


def shortfall_of(world: World, cost: Cost) -> Refusal | None:
    """The refusal for the first part of the cost that the player lacks, or None."""
    for item, price in cost.items():
        if (lacking := price - balance_of(world, item)) > 0:
            if item in CURRENCIES:
                return shortfall(world, CURRENCIES[item], price)
            return Refusal(Reason.NOT_ENOUGH_SUPPLIES, lacking)
    return None


def charge(world: World, cost: Cost, cause: Cause, reason: str) -> None:
    grant(world, {item: -price for item, price in cost.items() if price}, cause, reason)
