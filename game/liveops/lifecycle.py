"""Signup, running, settling, expired: one lifecycle for every mechanic.

The clock stops only for runs that the player has entered. The others come and go with the calendar
in one step, and leave no trace.
"""

from game.base.units import NEVER, SECOND, Millis, earliest
from game.content.flows import PopupKind
from game.content.liveops.activities import ActivityRow
from game.core.activities.state import Edition, Prize, Run, Schedule, Status
from game.core.economy.events import Cause
from game.core.economy.rewards import grant, total_of
from game.core.production.events import Produced
from game.core.state import DuePopup
from game.core.story.events import Built, LevelReached
from game.core.story.route import builds_made
from game.core.unlocks import next_unlock_day
from game.core.world import World
from game.liveops.events import PrizesPaid
from game.liveops.gates import (
    LED_BY,
    admits,
    edition_on_offer,
    has_finished,
    next_offer,
    triggered_edition,
)
from game.liveops.live import AnyLive
from game.liveops.roster import MECHANICS, forget_roster, live_over, note_visit, roster


def follow_calendar(world: World) -> None:
    if world.state.now >= roster(world).valid_until:
        synchronise(world)


def follow_progress(world: World, cause: Built | LevelReached) -> None:
    """A level or a build may have opened a gate, with the player here to see it."""
    if isinstance(cause, LevelReached) or builds_made(world) >= roster(world).next_gate_at_builds:
        synchronise(world)
    note_visit(world)


def follow_spending(world: World, event: Produced) -> None:
    memory = world.state.activities
    for row in roster(world).awaiting_energy if event.energy else ():
        spent = memory.energy_spent.get(row.activity, 0) + event.energy
        memory.energy_spent[row.activity] = min(row.energy_spent, spent)
        if edition := triggered_edition(world, row):
            del memory.energy_spent[row.activity]
            _open(world, world.content.liveops.activities[row.activity], edition).enter()
            synchronise(world)


def next_deadline(world: World) -> Millis | None:
    lives = roster(world).lives.values()
    return earliest([live.next_moment for live in lives if live.run.entered])


def synchronise(world: World) -> None:
    """Ends what is over, and opens what the gates let in."""
    rows = world.content.liveops.activities.values()
    for row in rows:
        if run := world.state.activities.runs.get(row.id):
            _follow_clock(live_over(world, run))
        open_if_on_offer(world, row)
    forget_roster(world)
    present = roster(world)
    offers = (next_offer(world, row) for row in rows if admits(world, row))
    times = (
        next_unlock_day(world),
        *offers,
        *(live.next_moment for live in present.lives.values()),
    )
    present.valid_until = min((time for time in times if time is not None), default=NEVER)
    builds = builds_made(world)
    gates = (row.builds for row in world.content.tables.lifetimes if row.builds > builds)
    present.next_gate_at_builds = min(gates, default=NEVER)


def open_if_on_offer(world: World, row: ActivityRow) -> None:
    if row.id not in world.state.activities.runs and (edition := edition_on_offer(world, row)):
        _open(world, row, edition)


def _open(world: World, row: ActivityRow, edition: Edition) -> AnyLive:
    mechanic, memory = MECHANICS[row.mechanic], world.state.activities
    status = Status.SIGNUP if mechanic.needs_signup else Status.RUNNING
    progress, level = mechanic.begin(edition), world.state.story.level
    run = Run(row.id, row.mechanic, edition, level, status, progress, edition.ends_at)
    memory.runs[row.id] = run
    live = live_over(world, run)
    live.set_status(status)
    live.set_up()
    if edition.schedule is Schedule.LIFETIME:
        live.enter()
    elif edition.schedule is Schedule.PERMANENT and edition.ends_at and not row.follows:
        memory.rounds_from.setdefault(row.id, edition.starts_at)
    return live


def _follow_clock(live: AnyLive) -> None:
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
    run, edition = live.run, live.run.edition
    if run.entered:
        return bool(live.row.follows) and has_finished(live.world, edition.key.partition(LED_BY)[2])
    if edition.schedule is Schedule.PERMANENT and not live.row.follows:
        return False
    offer = edition_on_offer(live.world, live.row)
    return offer is None or offer.key != edition.key


def end(live: AnyLive) -> None:
    """Ends play. The run settles for as long as its row says, but never into its next window."""
    world, run, now = live.world, live.run, live.state.now
    run.ends_at = live.now
    live.clear_away()
    live.close()
    if run.entered:
        _remember(live)
    lingers = run.unclaimed and not edition_on_offer(world, live.row)
    wait = live.row.settling_s * SECOND if lingers else 0
    run.expires_at = min(now + wait, next_offer(world, live.row) or NEVER)
    live.set_status(Status.SETTLING)
    if wait:
        live.pop_up()


def _remember(live: AnyLive) -> None:
    memory, edition = live.state.activities, live.run.edition
    once = edition.schedule is Schedule.LIFETIME
    memory.finished[edition.key] = None if once else edition.ends_at
    memory.finished = {
        key: until for key, until in memory.finished.items() if has_finished(live.world, key)
    }
    row = live.index.permanent.get(live.id)
    if row and row.energy_spent and edition.schedule is Schedule.PERMANENT:
        memory.rounds_from[live.id] = live.now + row.cooldown_s * SECOND


def expire(live: AnyLive, *, unasked: bool = True) -> None:
    """Pays what is unclaimed and removes the run in one step, so nothing can be paid twice."""
    state, run = live.state, live.run
    paid = pay(live, list(run.unclaimed), claimed=False) if run.unclaimed else ()
    del state.activities.runs[live.id]
    live.withdraw_popup()
    if unasked and (paid or (live.tells_of_its_end and run.entered)):
        payout = DuePopup(PopupKind.EVENT_PAYOUT, run.edition.theme, paid, live.final_place)
        state.popups.append(payout)
    live.set_status(Status.EXPIRED)


def pay(
    live: AnyLive, prizes: list[Prize], *, claimed: bool, times: int = 1
) -> tuple[tuple[str, int], ...]:
    for prize in prizes:
        live.run.unclaimed.remove(prize)
    rewards = total_of(prize.rewards for prize in prizes * times)
    live.world.emit(PrizesPaid(live.id, tuple(rewards.items()), claimed))
    grant(live.world, rewards, Cause.ACTIVITY, live.run.edition.theme)
    return tuple(rewards.items())


def retire_if_done(live: AnyLive) -> None:
    """With all claimed, nothing keeps a run that is settling, or a finished once-in-a-game one."""
    run = live.run
    once = run.edition.schedule is Schedule.LIFETIME
    if run.status is Status.RUNNING and once and live.complete and not run.unclaimed:
        end(live)
    if run.status is Status.SETTLING and not run.unclaimed:
        expire(live, unasked=False)
