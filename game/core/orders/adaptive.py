"""Batches of tiers that answer how the last orders cost against a target."""

from game.content.order_models import Tier
from game.content.orders import OrderModel
from game.core.orders.cost import cost_in_energy
from game.core.orders.events import OrderServed
from game.core.orders.notes import note
from game.core.orders.terms import Figure, Stage, Verdict
from game.core.orders.tiers import hard_orders_open, would_leave_nothing_easier
from game.core.world import World


def next_tier(world: World) -> Tier:
    memory = world.state.orders.adaptation
    if not memory.batch:
        memory.batch = list(_next_batch(world))
        memory.batches += 1
    tier, verdict = _guarded(world, memory.batch[0])
    if world.explanations:
        _note_tier(world, tier, verdict)
    del memory.batch[0]
    memory.easy_streak = memory.easy_streak + 1 if tier is Tier.EASY else 0
    if tier is Tier.BOSS:
        memory.since_boss = 0
    elif memory.since_boss is not None:
        memory.since_boss += 1
    return tier


def follow_serving(world: World, event: OrderServed) -> None:
    tables, costs = world.content.tables, world.state.orders.adaptation.costs
    if tables.orders.model is OrderModel.ADAPTIVE and event.tray is not None:
        costs.append(cost_in_energy(world, event.pieces))
        del costs[: -tables.adaptive.recent_orders]


def _next_batch(world: World) -> tuple[Tier, ...]:
    tables, memory = world.content.tables, world.state.orders.adaptation
    for soft in tables.soft_batches:
        if soft.batch == memory.batches + 1:
            batch = " ".join(soft.tiers)
            note(
                world, Stage.BATCH, batch, verdict=Verdict.SOFT_START, batches_dealt=memory.batches
            )
            return soft.tiers
    target = tables.adaptive.target_cost
    costs = memory.costs[-tables.adaptive.recent_orders :] or [target]
    on_target = target * len(costs)
    ratio = (100 * sum(costs) + on_target // 2) // on_target
    reached = (row for row in tables.batches if row.from_ratio_percent <= ratio)
    tiers = max(reached, key=lambda row: row.from_ratio_percent).tiers
    note(
        world,
        Stage.BATCH,
        " ".join(tiers),
        recent_costs=" ".join(map(str, costs)),
        target_cost=target,
        ratio_percent=ratio,
    )
    return tiers


def _guarded(world: World, tier: Tier) -> tuple[Tier, Verdict]:
    settings, memory = world.content.tables.adaptive, world.state.orders.adaptation
    verdict = Verdict.AS_PLANNED
    boss_is_near = memory.since_boss is not None and memory.since_boss < settings.boss_cooldown
    if tier is Tier.BOSS and boss_is_near:
        tier, verdict = Tier.HARD, Verdict.BOSS_COOLING_DOWN
    if would_leave_nothing_easier(world, tier):
        tier, verdict = Tier.EASY, Verdict.TOO_MANY_HARD
    if tier is Tier.EASY and memory.easy_streak >= settings.most_easy_in_a_row:
        tier, verdict = Tier.MEDIUM, Verdict.TOO_MANY_EASY
    return tier, verdict


def _note_tier(world: World, tier: Tier, verdict: Verdict) -> None:
    memory = world.state.orders.adaptation
    boss = [] if memory.since_boss is None else [(Figure.SINCE_BOSS, memory.since_boss)]
    note(
        world,
        Stage.TIER,
        tier,
        counters=boss,
        verdict=verdict,
        planned=" ".join(memory.batch),
        easy_streak=memory.easy_streak,
        hard_open=hard_orders_open(world),
    )
