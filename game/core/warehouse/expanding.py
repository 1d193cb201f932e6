"""Slots for gems, one at a time."""

from itertools import count

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.content.economy import Currency
from game.content.features import Feature
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.unlocks import lock_on
from game.core.warehouse.events import WarehouseExpanded
from game.core.world import World


def starting_slots(content: Content) -> int:
    """The slots before the first that has a price."""
    return next(slots for slots in count() if content.slot_prices.get(slots + 1) != 0)


def next_slot_price(world: World) -> int | None:
    return world.content.slot_prices.get(world.state.warehouse.slots + 1)


@record
class Expansion:
    gems: int

    def apply(self, world: World) -> None:
        spend(world, Currency.GEM, self.gems, Cause.WAREHOUSE)
        world.state.warehouse.slots += 1
        world.emit(WarehouseExpanded(world.state.warehouse.slots))


@record
class Expand:
    def check(self, world: World) -> Refusal | Expansion:
        gems = next_slot_price(world)
        if gems is None:
            return Refusal(Reason.FULLY_EXPANDED)
        refusal = lock_on(world, Feature.WAREHOUSE) or shortfall(world, Currency.GEM, gems)
        return refusal or Expansion(gems)
