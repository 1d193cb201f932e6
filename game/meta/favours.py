"""The friends' shop, which sells levels of lasting perks. Its levels are not the friendships'."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.content.meta.friends import FavourRow
from game.content.meta.perks import Perk
from game.content.meta.pouch import Cost
from game.core.economy.costs import charge, shortfall_of
from game.core.economy.events import Cause
from game.core.unlocks import bar_on
from game.core.world import World
from game.meta.events import FavourBought


def favours_today(world: World) -> list[FavourRow]:
    rows, state = world.content.meta.favours, world.state
    chance = state.chance.keyed_by(f"favours/{state.day}")
    weights = {perk: row.weight for perk, row in rows.items()}
    return [
        rows[one]
        for one in chance.distinct("favours", weights, world.content.tables.friends.favours)
    ]


def favour_price(world: World, row: FavourRow) -> Cost:
    level = world.state.meta.favours.get(row.id, 0)
    return {world.content.tables.friends.thanks: row.price + row.price_step * level}


@record
class FavourPurchase:
    perk: Perk
    cost: Cost

    def apply(self, world: World) -> None:
        levels = world.state.meta.favours
        levels[self.perk] = levels.get(self.perk, 0) + 1
        world.state.today.favours.append(self.perk)
        charge(world, self.cost, Cause.FRIENDSHIP, self.perk)
        world.emit(FavourBought(self.perk, levels[self.perk]))


@record
class BuyFavour:
    perk: Perk

    def check(self, world: World) -> Refusal | FavourPurchase:
        if barred := bar_on(world, Feature.FRIENDSHIP):
            return barred
        row = next((row for row in favours_today(world) if row.id is self.perk), None)
        if row is None:
            return Refusal(Reason.NO_SUCH_OFFER)
        if row.top_level and world.state.meta.favours.get(row.id, 0) >= row.top_level:
            return Refusal(Reason.TOP_LEVEL)
        if row.id in world.state.today.favours:
            return Refusal(Reason.SOLD_OUT)
        cost = favour_price(world, row)
        return shortfall_of(world, cost) or FavourPurchase(row.id, cost)
