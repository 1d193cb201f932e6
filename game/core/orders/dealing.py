"""An empty tray is dealt an order by the first of its strategies that is available."""

from game.base.units import SECOND, Millis, ceil_div
from game.content.orders import INVITED, TUTORIAL, StrategyRow, TrayRow
from game.core.orders.generation import generate
from game.core.orders.guests import seat
from game.core.orders.models import compose_order
from game.core.orders.notes import forget_notes, note
from game.core.orders.phases import note_phase, take_guest
from game.core.orders.terms import Figure, Stage, Verdict
from game.core.orders.trays import empty_trays, guest_time, next_refill, ready_at
from game.core.orders.tutorial import next_scripted, script_is_over
from game.core.world import World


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


def _deal(world: World, tray: TrayRow, *, in_a_batch: bool = False) -> bool:
    """True if the tray got an order. Any but an invited one must wait for a guest."""
    arrival = 0 if in_a_batch else guest_time(world, tray)
    has_guest = arrival is not None and arrival <= world.state.now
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
        seat(world, tray.id, name, compose_order(world, strategy))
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
