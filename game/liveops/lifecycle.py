"""Signup, running, settling, expired: one lifecycle for every mechanic.

The clock stops only for runs that the player has entered. The others come and go with the calendar
in one step, and leave no trace.
"""

from game.base.units import SECOND, Millis
from game.content.flows import PopupKind
from game.content.liveops.activities import ActivityRow
from game.content.liveops.schedules import LifetimeRow, PermanentRow
from game.core.activities.state import Edition, Prize, Run, Status
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.production.events import Produced
from game.core.state import DuePopup
from game.core.world import World
from game.liveops.events import PrizesPaid
from game.liveops.gates import admits, edition_on_offer, next_offer, triggered_edition
from game.liveops.live import AnyLive, total_of
from game.liveops.roster import MECHANICS, forget_roster, live_over, note_visit, roster

_NEVER: Millis = 1 << 62


def follow_calendar(world: World) -> None:
    if world.state.now >= roster(world).valid_until:
        synchronise(world)


def follow_progress(world: World, _cause: object) -> None:
    """A level or a build may have opened a gate, with the player here to see it."""
    synchronise(world)
    note_visit(world)


def follow_spending(world: World, event: Produced) -> None:
    memory = world.state.activities
    for row in roster(world).awaiting_energy if event.energy else ():
        memory.energy_spent[row.id] = min(
            row.energy_spent, memory.energy_spent.get(row.id, 0) + event.energy
        )
        if edition := triggered_edition(world, row):
            del memory.energy_spent[row.id]
            _open(world, world.content.liveops.activities[row.activity], edition).enter()
            synchronise(world)


def next_deadline(world: World) -> Millis | None:
    entered = (live for live in roster(world).lives.values() if live.run.entered)
    return min((due for live in entered if (due := live.next_moment) is not None), default=None)


def synchronise(world: World) -> None:
    """Ends what is over, and opens what the gates let in."""
    rows = world.content.liveops.activities.values()
    for row in rows:
        if run := world.state.activities.runs.get(row.id):
            _move_on(live_over(world, run))
        if row.id not in world.state.activities.runs and (edition := edition_on_offer(world, row)):
            _open(world, row, edition)
    forget_roster(world)
    present = roster(world)
    offers = (next_offer(world, row) for row in rows if admits(world, row))
    times = (*offers, *(live.next_moment for live in present.lives.values()))
    present.valid_until = min((time for time in times if time is not None), default=_NEVER)


def _open(world: World, row: ActivityRow, edition: Edition) -> AnyLive:
    mechanic, memory = MECHANICS[row.mechanic], world.state.activities
    status = Status.SIGNUP if mechanic.needs_signup else Status.RUNNING
    progress, level = mechanic.begin(edition), world.state.story.level
    run = memory.runs[row.id] = Run(
        row.id, row.mechanic, edition, level, status, progress, edition.ends_at
    )
    live, window = live_over(world, run), world.content.liveops.windows[edition.window]
    live.set_status(status)
    live.open()
    if isinstance(window, LifetimeRow):
        live.enter()
    elif isinstance(window, PermanentRow) and window.duration_s and not row.follows:
        memory.rounds_from.setdefault(window.id, edition.starts_at)
    return live


def _move_on(live: AnyLive) -> None:
    run, now = live.run, live.state.now
    if run.status is not Status.SETTLING:
        if (run.ends_at is not None and run.ends_at <= now) or _has_lost_its_place(live):
            end(live)
        elif live.deadline is not None and live.deadline <= now:
            live.time_up()
    if run.status is Status.SETTLING and (run.expires_at or 0) <= now:
        expire(live)


def _has_lost_its_place(live: AnyLive) -> bool:
    """A follower has lost its leader, or another edition has opened over one that nobody played."""
    run, row = live.run, live.row
    if not admits(live.world, row):
        return True
    window = live.index.windows.get(run.edition.window)
    if not row.follows and (run.entered or isinstance(window, PermanentRow)):
        return False
    offer = edition_on_offer(live.world, row)
    return offer is None or offer.key != run.edition.key


def end(live: AnyLive) -> None:
    """It settles for as long as its row says, but never into the activity's next window."""
    run, state = live.run, live.state
    run.ends_at = live.now
    live.close()
    if run.entered:
        state.activities.finished[run.edition.window] = run.edition.key
    window = live.index.windows.get(run.edition.window)
    if isinstance(window, PermanentRow) and window.energy_spent:
        state.activities.rounds_from[window.id] = run.ends_at + window.cooldown_s * SECOND
    has_news = bool(run.unclaimed) and admits(live.world, live.row)
    wait = (
        live.row.settling_s * SECOND
        if has_news and not edition_on_offer(live.world, live.row)
        else 0
    )
    run.expires_at = min(state.now + wait, next_offer(live.world, live.row) or _NEVER)
    live.set_status(Status.SETTLING)
    if wait:
        live.pop_up()


def expire(live: AnyLive, *, unasked: bool = True) -> None:
    """The run leaves the state in the step that pays it, so nothing can be paid twice."""
    state, run = live.state, live.run
    paid = pay(live, list(run.unclaimed), claimed=False) if run.unclaimed else ()
    del state.activities.runs[live.id]
    result = DuePopup(PopupKind.EVENT_RESULT, live.id)
    state.popups = [popup for popup in state.popups if popup != result]
    if unasked and (paid or live.final_place):
        state.popups.append(
            DuePopup(PopupKind.EVENT_PAYOUT, run.edition.theme, paid, live.final_place)
        )
    live.set_status(Status.EXPIRED)


def pay(
    live: AnyLive, prizes: list[Prize], *, claimed: bool, times: int = 1
) -> tuple[tuple[str, int], ...]:
    for prize in prizes:
        live.run.unclaimed.remove(prize)
    rewards = total_of(prize.rewards for prize in prizes * times)
    live.world.emit(PrizesPaid(live.id, tuple(rewards.items()), claimed))
    grant(live.world, rewards, Cause.ACTIVITY)
    return tuple(rewards.items())


def retire_if_done(live: AnyLive) -> None:
    """With all claimed, nothing keeps a run that is settling, or a finished once-in-a-game one."""
    run = live.run
    once = isinstance(live.index.windows.get(run.edition.window), LifetimeRow)
    if run.status is Status.RUNNING and once and live.complete and not run.unclaimed:
        end(live)
    if run.status is Status.SETTLING and not run.unclaimed:
        expire(live, unasked=False)
        synchronise(live.world)
