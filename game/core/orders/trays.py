"""Each tray holds one order, dealt by the first of its strategies that is available."""

from game.base.units import SECOND, Millis, ceil_div
from game.content.orders import INVITED, TUTORIAL, StrategyRow, TrayRow
from game.core.orders.generation import generate
from game.core.orders.guests import open_order
from game.core.orders.notes import forget_notes, note
from game.core.orders.terms import Figure, Stage, Verdict
from game.core.orders.tutorial import next_scripted, script_is_over
from game.core.unlocks import is_unlocked
from game.core.world import World


def empty_trays(world: World) -> list[TrayRow]:
    """Unlocked and empty, heaviest first; none while the limit of orders is reached."""
    taken = {order.tray for order in world.state.orders.open} - {None}
    if len(taken) >= world.content.tables.orders.max_trays:
        return []
    trays = world.content.event_trays if world.state.orders.by_event_weight else world.content.trays
    return [t for t in trays if t.id not in taken and is_unlocked(world, t.unlock)]


def next_tray_level(world: World) -> int | None:
    """At which one more order fits. Trays past the limit are spares."""
    content = world.content
    levels = sorted(content.unlocks[tray.unlock] for tray in content.trays)
    ahead = range(world.state.story.level + 1, len(content.story.levels) + 1)
    return next((n for n in levels[: content.tables.orders.max_trays] if n in ahead), None)


def refill_time(world: World, tray: TrayRow) -> Millis | None:
    """None for a tray that only the script or activities feed."""
    strategies = world.content.strategies
    times = (ready_at(world, strategies[name]) for name in tray.strategies if name in strategies)
    return min(times, default=None)


def next_refill(world: World) -> Millis | None:
    times = (refill_time(world, tray) for tray in empty_trays(world))
    return min((time for time in times if time is not None), default=None)


def refill_due(world: World) -> None:
    if (due := next_refill(world)) is not None and due <= world.state.now:
        fill_trays(world)


def fill_trays(world: World, _cause: object = None) -> None:
    while any(_deal(world, tray) for tray in empty_trays(world)):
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


def _deal(world: World, tray: TrayRow) -> bool:
    note(world, Stage.TRAY, tray.id, level=world.state.story.level)
    for name in tray.strategies:
        if _SPECIAL_DEALERS.get(name, _deal_generated)(world, tray, name):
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
    _deal_from(world, tray, world.content.strategies[invited.pop(0)])
    return True


def _deal_generated(world: World, tray: TrayRow, name: str) -> bool:
    strategy = world.content.strategies[name]
    wait = ready_at(world, strategy) - world.state.now
    if world.explanations:
        _note_availability(world, strategy, wait)
    if wait <= 0:
        _deal_from(world, tray, strategy)
    return wait <= 0


_SPECIAL_DEALERS = {TUTORIAL: _deal_scripted, INVITED: _deal_invited}


def _note_availability(world: World, strategy: StrategyRow, wait: Millis) -> None:
    dealt, limit = world.state.today.dealt.get(strategy.id, 0), strategy.daily_limit
    quota = [(Figure.DEALT_TODAY, dealt), (Figure.DAILY_LIMIT, limit)] if limit else []
    if wait <= 0:
        note(world, Stage.STRATEGY, strategy.id, counters=quota, verdict=Verdict.AVAILABLE)
        return
    verdict = Verdict.USED_UP_TODAY if 0 < limit <= dealt else Verdict.COOLING_DOWN
    waiting = [(Figure.WAIT_S, ceil_div(wait, SECOND)), *quota]
    note(world, Stage.STRATEGY, counters=waiting, strategy=strategy.id, verdict=verdict)


def _deal_from(world: World, tray: TrayRow, strategy: StrategyRow) -> None:
    dealt = world.state.today.dealt
    dealt[strategy.id] = dealt.get(strategy.id, 0) + 1
    seat(world, tray.id, strategy.id, generate(world, strategy))


def seat(
    world: World, tray: int, strategy: str, pieces: tuple[str, ...], row: int | None = None
) -> None:
    world.state.orders.previous_chains = [world.content.pieces[piece].chain for piece in pieces]
    open_order(world, pieces, strategy, tray, row)
