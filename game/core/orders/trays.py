"""Each tray holds one order: how many trays there are, and when an empty one refills."""

from dataclasses import replace

from game.base.units import SECOND, Millis, earliest
from game.content.orders import StrategyRow, TrayRow
from game.core.orders.demand import in_trays
from game.core.orders.phases import Phase, next_guest_at, phase
from game.core.unlocks import is_unlocked
from game.core.world import World


def empty_trays(world: World) -> list[TrayRow]:
    """Unlocked and empty, heaviest first; none while the limit of orders is reached."""
    taken = {order.tray for order in world.state.orders.open} - {None}
    limit = 1 if phase(world) is Phase.GUIDED else world.content.tables.orders.max_trays
    if len(taken) >= limit:
        return []
    trays = world.content.event_trays if world.state.orders.by_event_weight else world.content.trays
    return [t for t in trays if t.id not in taken and is_unlocked(world, t.unlock)]


def tray_count(world: World) -> int:
    """How many orders the trays can hold at this level."""
    unlocked = sum(is_unlocked(world, tray.unlock) for tray in world.content.trays)
    return min(unlocked, world.content.tables.orders.max_trays)


def next_tray_level(world: World) -> int | None:
    """The level at which one more order fits. Trays past the limit are spares."""
    content = world.content
    if awaits_a_batch(world) or (phase(world) is Phase.GUIDED and tray_count(world) > 1):
        return None  # A tray is unlocked already, and waits for something else.
    levels = sorted(content.unlocks[tray.unlock] for tray in content.trays)
    ahead = range(world.state.story.level + 1, len(content.story.levels) + 1)
    return next((n for n in levels[: content.tables.orders.max_trays] if n in ahead), None)


def awaits_a_batch(world: World) -> bool:
    """True while a tray stays empty until an activity deals its next batch."""
    return any(guest_time(world, tray) is None for tray in empty_trays(world))


def refill_time(world: World, tray: TrayRow) -> Millis | None:
    """When this empty tray can deal. None for one that only the script or activities feed."""
    strategies, arrival = world.content.strategies, guest_time(world, tray)
    times = [ready_at(world, strategies[name]) for name in tray.strategies if name in strategies]
    return max(arrival, min(times)) if times and arrival is not None else None


def guest_time(world: World, tray: TrayRow) -> Millis | None:
    """From when there is a guest for it, or None until a batch. The last tray never waits."""
    holds, runs = world.state.orders.steady_trays, world.state.activities.runs
    if not (holds or world.content.tables.phases.enabled) or not in_trays(world):
        return 0
    steady = min((count for name, count in holds.items() if name in runs), default=None)
    return next_guest_at(world) if tray in world.content.trays[:steady] else None


def next_refill(world: World) -> Millis | None:
    return earliest(refill_time(world, tray) for tray in empty_trays(world))


def start_cooldown(world: World, strategy: str) -> None:
    if (row := world.content.strategies.get(strategy)) and row.cooldown_s:
        world.state.orders.ready_at[strategy] = world.state.now + row.cooldown_s * SECOND


def ready_at(world: World, strategy: StrategyRow) -> Millis:
    """When the strategy may deal again: after its cooldown, and after midnight if it is used up."""
    state = world.state
    cooled = state.orders.ready_at.get(strategy.id, 0)
    dealt_today = state.today.dealt.get(strategy.id, 0)
    used_up = 0 < strategy.daily_limit <= dealt_today
    return max(cooled, state.next_midnight) if used_up else cooled


def surplus_due(world: World) -> Millis | None:
    """Now, if a game from other tables has more orders in trays than these allow."""
    orders, limit = world.state.orders.open, world.content.tables.orders.max_trays
    return world.state.now if len(orders) > limit and len(in_trays(world)) > limit else None


def move_surplus_aside(world: World) -> None:
    """The surplus orders stand beside the trays until they are served, so no work is lost."""
    book, limit = world.state.orders, world.content.tables.orders.max_trays
    surplus = sorted(in_trays(world), key=lambda order: order.tray or 0)[limit:]
    book.open = [replace(one, tray=None) if one in surplus else one for one in book.open]
