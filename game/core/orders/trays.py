"""Each tray holds one order, dealt by the first of its strategies that is available."""

from game.base.units import SECOND, Millis, ceil_div
from game.content.orders import INVITED, TUTORIAL, StrategyRow, TrayRow
from game.core.orders.generation import generate
from game.core.orders.guests import in_trays, seat
from game.core.orders.models import make_up
from game.core.orders.notes import forget_notes, note
from game.core.orders.phases import Phase, next_guest_at, note_phase, phase, take_guest
from game.core.orders.terms import Figure, Stage, Verdict
from game.core.orders.tutorial import next_scripted, script_is_over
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


def slots(world: World) -> int:
    """How many orders the trays can hold at this level."""
    unlocked = sum(is_unlocked(world, tray.unlock) for tray in world.content.trays)
    return min(unlocked, world.content.tables.orders.max_trays)


def next_tray_level(world: World) -> int | None:
    """At which one more order fits. Trays past the limit are spares."""
    content = world.content
    if awaits_a_batch(world) or (phase(world) is Phase.GUIDED and slots(world) > 1):
        return None  # A tray is unlocked already, and waits for something else.
    levels = sorted(content.unlocks[tray.unlock] for tray in content.trays)
    ahead = range(world.state.story.level + 1, len(content.story.levels) + 1)
    return next((n for n in levels[: content.tables.orders.max_trays] if n in ahead), None)


def awaits_a_batch(world: World) -> bool:
    """True while a tray stays empty until an activity deals its next batch."""
    return any(_guest_time(world, tray) is None for tray in empty_trays(world))


def refill_time(world: World, tray: TrayRow) -> Millis | None:
    """None for a tray that only the script or activities feed."""
    strategies, guest_time = world.content.strategies, _guest_time(world, tray)
    times = [ready_at(world, strategies[name]) for name in tray.strategies if name in strategies]
    return max(guest_time, min(times)) if times and guest_time is not None else None


def _guest_time(world: World, tray: TrayRow) -> Millis | None:
    """From when there is a guest for it, or None until a batch. The last tray never waits."""
    holds, runs = world.state.orders.steady_trays, world.state.activities.runs
    if not (holds or world.content.tables.phases.enabled) or not in_trays(world):
        return 0
    steady = min((count for name, count in holds.items() if name in runs), default=None)
    return next_guest_at(world) if tray in world.content.trays[:steady] else None


def next_refill(world: World) -> Millis | None:
    times = (refill_time(world, tray) for tray in empty_trays(world))
    return min((time for time in times if time is not None), default=None)


def refill_due(world: World) -> None:
    if (due := next_refill(world)) is not None and due <= world.state.now:
        fill_trays(world)


def fill_trays(world: World, _cause: object = None) -> None:
    while any(_deal(world, tray) for tray in empty_trays(world)):
        pass


def deal_batch(world: World) -> None:
    """Fills the trays at once, with no wait for a cooldown or a guest."""
    for tray in empty_trays(world):
        for name in tray.strategies:
            world.state.orders.ready_at.pop(name, None)
    while any(_deal(world, tray, in_a_batch=True) for tray in empty_trays(world)):
        pass


def start_cooldown(world: World, strategy: str) -> None:
    if (row := world.content.strategies.get(strategy)) and row.cooldown_s:
        world.state.orders.ready_at[strategy] = world.state.now + row.cooldown_s * SECOND


def ready_at(world: World, strategy: StrategyRow) -> Millis:
    state = world.state
    cooled = state.orders.ready_at.get(strategy.id, 0)
    dealt_today = state.today.dealt.get(strategy.id, 0)
    used_up = 0 < strategy.daily_limit <= dealt_today
    return max(cooled, state.next_midnight) if used_up else cooled


def _deal(world: World, tray: TrayRow, *, in_a_batch: bool = False) -> bool:
    """An invited order brings its own guest."""
    guest_time = 0 if in_a_batch else _guest_time(world, tray)
    has_guest = guest_time is not None and guest_time <= world.state.now
    if world.explanations:
        _note_tray(world, tray, in_a_batch)
    for name in tray.strategies:
        dealer = _SPECIAL_DEALERS.get(name, _deal_generated)
        if (has_guest or name == INVITED) and dealer(world, tray, name):
            return True
    forget_notes(world)
    return False


def _deal_scripted(world: World, tray: TrayRow, name: str) -> bool:
    if (row := next_scripted(world)) is None:
        verdict = Verdict.SCRIPT_OVER if script_is_over(world) else Verdict.NO_SCRIPTED_ORDER
        note(world, Stage.STRATEGY, strategy=name, verdict=verdict)
        return False
    note(world, Stage.STRATEGY, name, script_row=row.id, from_level=row.level)
    world.state.orders.script_dealt.append(row.id)
    seat(world, tray.id, name, row.pieces, row.id)
    return True


def _deal_invited(world: World, tray: TrayRow, name: str) -> bool:
    invited = world.state.orders.invited
    if not invited:
        note(world, Stage.STRATEGY, strategy=name, verdict=Verdict.NOBODY_INVITED)
        return False
    note(world, Stage.STRATEGY, invited[0], strategy=name)
    strategy = world.content.strategies[invited.pop(0)]
    _count(world, strategy)
    seat(world, tray.id, strategy.id, generate(world, strategy))
    return True


def _deal_generated(world: World, tray: TrayRow, name: str) -> bool:
    strategy = world.content.strategies[name]
    wait = ready_at(world, strategy) - world.state.now
    if world.explanations:
        _note_availability(world, strategy, wait)
    if wait <= 0:
        take_guest(world)
        _count(world, strategy)
        seat(world, tray.id, name, make_up(world, strategy))
    return wait <= 0


_SPECIAL_DEALERS = {TUTORIAL: _deal_scripted, INVITED: _deal_invited}


def _note_tray(world: World, tray: TrayRow, in_a_batch: bool) -> None:
    occasion = [(Figure.VERDICT, Verdict.SMILE_BATCH)] if in_a_batch else []
    note(world, Stage.TRAY, tray.id, counters=occasion, level=world.state.story.level)
    note_phase(world)


def _note_availability(world: World, strategy: StrategyRow, wait: Millis) -> None:
    dealt, limit = world.state.today.dealt.get(strategy.id, 0), strategy.daily_limit
    quota = [(Figure.DEALT_TODAY, dealt), (Figure.DAILY_LIMIT, limit)] if limit else []
    if wait <= 0:
        note(world, Stage.STRATEGY, strategy.id, counters=quota, verdict=Verdict.AVAILABLE)
        return
    verdict = Verdict.USED_UP_TODAY if 0 < limit <= dealt else Verdict.COOLING_DOWN
    waiting = [(Figure.WAIT_S, ceil_div(wait, SECOND)), *quota]
    note(world, Stage.STRATEGY, counters=waiting, strategy=strategy.id, verdict=verdict)


def _count(world: World, strategy: StrategyRow) -> None:
    dealt = world.state.today.dealt
    dealt[strategy.id] = dealt.get(strategy.id, 0) + 1
