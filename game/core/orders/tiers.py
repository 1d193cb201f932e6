"""Easy, medium, hard and boss: what an order's cost makes it, and what it pays for that."""

from collections.abc import Iterable

from game.base.units import percent_of
from game.content.content import Content
from game.content.order_models import Tier, TierRow
from game.core.orders.cost import cost_in_energy
from game.core.orders.demand import in_trays
from game.core.orders.notes import note
from game.core.orders.terms import Stage
from game.core.world import World


def tier_rows(content: Content) -> dict[Tier, TierRow]:
    chosen = content.tables.orders.tier_limits
    return {row.tier: row for row in content.tables.tiers if row.limits == chosen}


def tier_at(content: Content, cost: int) -> Tier:
    rows = tier_rows(content)
    return next(tier for tier in Tier if (limit := rows[tier].limit) is None or cost <= limit)


def tier_of(world: World, pieces: Iterable[str]) -> Tier:
    """The tier with the generators of now, so an order can grow easier while it waits."""
    return tier_at(world.content, cost_in_energy(world, pieces))


def would_leave_nothing_easier(world: World, tier: Tier) -> bool:
    """True if with an order of this tier, every order in the trays would be a hard one."""
    return tier.is_hard and hard_orders_open(world) == len(in_trays(world))


def hard_orders_open(world: World) -> int:
    return sum(tier_of(world, order.pieces).is_hard for order in in_trays(world))


def reward_by_tier(world: World, pieces: tuple[str, ...]) -> int:
    content, tier = world.content, tier_of(world, pieces)
    bases = {row.level: row.coins for row in content.tables.reward_base}
    base = sum(bases[min(content.pieces[piece].level, len(bases))] for piece in pieces)
    percent = tier_rows(content)[tier].coin_percent
    coins = percent_of(base, percent)
    note(world, Stage.COINS, coins, verdict=tier, reward_base=base, reward_percent=percent)
    return coins
