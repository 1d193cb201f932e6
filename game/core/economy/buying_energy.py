"""Energy for gems, at a price that climbs with each purchase of the day."""

from game.base.record import record
from game.base.refusal import Refusal
from game.base.rows import nth_or_last
from game.content.economy import Currency, EnergyPriceRow
from game.core.economy.events import Cause
from game.core.economy.wallet import earn, shortfall, spend
from game.core.world import World


def energy_offer(world: World) -> EnergyPriceRow:
    ladder = sorted(world.content.tables.energy_prices, key=lambda row: row.purchase)
    return nth_or_last(ladder, world.state.today.energy_purchases)


@record
class EnergyPurchase:
    gems: int
    energy: int

    def apply(self, world: World) -> None:
        world.state.today.energy_purchases += 1
        spend(world, Currency.GEM, self.gems, Cause.ENERGY_PURCHASE)
        earn(world, Currency.ENERGY, self.energy, Cause.ENERGY_PURCHASE)


@record
class BuyEnergy:
    def check(self, world: World) -> Refusal | EnergyPurchase:
        offer = energy_offer(world)
        purchase = EnergyPurchase(offer.gems, offer.energy)
        return shortfall(world, Currency.GEM, offer.gems) or purchase
