"""Wishes. Each of ten counts towards pity by itself, as does a free one."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import ceil_div
from game.content.economy import Currency, Rewards
from game.content.features import Feature
from game.content.meta.pouch import Cost
from game.content.meta.well import Rarity, WishPoolRow
from game.content.store import Placement
from game.core.economy.costs import balance_of, charge, shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant, total_of
from game.core.meta.events import Wished, WishPrize
from game.core.store.adverts import Viewing, plan_viewing
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.meta.wish_odds import is_missing, item_odds, row_odds, wishes_to_pity

TEN = 10

_STREAM = "well"


def open_pools(world: World) -> list[WishPoolRow]:
    rows = world.content.tables.wish_pools if is_open(world, Feature.WISHING_WELL) else ()
    return [row for row in rows if is_open(world, row.unlock)]


def free_wishes_left(world: World) -> int:
    return max(0, world.content.tables.well.free_wishes - world.state.today.free_wishes)


def price_of(world: World, pool: WishPoolRow, *, ten: bool) -> Cost:
    """The cost of one wish or ten: tickets first, and gems for the rest."""
    settings, gems = world.content.tables.well, pool.ten_gems if ten else pool.gems
    tickets = min(balance_of(world, settings.ticket), ceil_div(gems, settings.ticket_gems))
    cost = {settings.ticket: tickets, Currency.GEM.value: gems - tickets * settings.ticket_gems}
    return {item: amount for item, amount in cost.items() if amount > 0}


def _in_place_of(world: World, item: str) -> Rewards | None:
    """What is given for a look or a pet that the player has already. None for any other item."""
    if item in world.content.looks:
        return world.content.tables.well.duplicate_look
    companion = world.content.meta.companions.get(item)
    return companion.duplicate if companion else None


def _draw(world: World, pool: WishPoolRow) -> WishPrize:
    chance, pity = world.state.chance, world.state.meta.pity
    by_pity = wishes_to_pity(world, pool) == 1
    rows = world.content.meta.wishes[pool.id]
    row = rows[chance.weighted(_STREAM, row_odds(world, pool, by_pity=by_pity))]
    starts_again = by_pity or (row.rarity is Rarity.GRAND and pool.pity_resets)
    pity[pool.id] = 0 if starts_again else pity.get(pool.id, 0) + 1
    item = chance.weighted(_STREAM, item_odds(world, pool, row))
    spare = _in_place_of(world, item)
    is_new = spare is not None and is_missing(world, item)
    instead = tuple(spare.items()) if spare and not is_new else ()
    return WishPrize(item, row.amount, row.rarity, by_pity, is_new, instead)


@record
class Wishing:
    pool: WishPoolRow
    count: int
    cost: Cost
    is_free: bool = False

    def apply(self, world: World) -> None:
        world.state.today.free_wishes += self.is_free
        charge(world, self.cost, Cause.WISH, self.pool.id)
        prizes, paid = list[WishPrize](), list[Rewards]()
        for _ in range(self.count):  # Each is granted at once, so that the next knows of it.
            prizes.append(prize := _draw(world, self.pool))
            paid.append(dict(prize.instead) or {prize.item: prize.amount})
            grant(world, paid[-1], Cause.WISH, self.pool.id)
        world.emit(Wished(tuple(total_of(paid).items()), self.pool.id, tuple(prizes)))


def _pool(world: World, name: str) -> Refusal | WishPoolRow:
    row = world.content.meta.pools.get(name)
    if row is None:
        return Refusal(Reason.NO_SUCH_CHOICE)
    return bar_on(world, Feature.WISHING_WELL) or (row.unlock and bar_on(world, row.unlock)) or row


@record
class Wish:
    pool: str
    ten: bool = False

    def check(self, world: World) -> Refusal | Wishing:
        pool = _pool(world, self.pool)
        if isinstance(pool, Refusal):
            return pool
        cost = price_of(world, pool, ten=self.ten)
        return shortfall_of(world, cost) or Wishing(pool, TEN if self.ten else 1, cost)


@record
class FreeWish:
    pool: str

    def check(self, world: World) -> Refusal | Wishing:
        pool = _pool(world, self.pool)
        if isinstance(pool, Refusal):
            return pool
        if not free_wishes_left(world):
            return Refusal(Reason.USED_UP_TODAY, world.state.time_to_midnight)
        return Wishing(pool, 1, {}, is_free=True)


@record
class WatchForWish:
    pool: str

    def check(self, world: World) -> Refusal | Viewing:
        pool = _pool(world, self.pool)
        if isinstance(pool, Refusal):
            return pool
        return plan_viewing(world, Placement.WISH, Wishing(pool, 1, {}))
