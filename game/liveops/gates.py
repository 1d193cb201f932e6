"""An activity runs while three gates are open: its switch, the player's level and a window."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.base.units import HOUR, SECOND, Millis
from game.content.economy import Currency
from game.content.liveops.activities import ActivityRow
from game.content.liveops.schedules import PermanentRow
from game.core.activities.state import Edition, Schedule, Status
from game.core.story.route import builds_made
from game.core.unlocks import is_open
from game.core.world import World
from game.liveops.calendar import CYCLE, Window, next_opening, window_at, windows_between
from game.liveops.pricing import in_segment

LED_BY = "<"
"""In a follower's key, before its leader's."""


def admits(world: World, row: ActivityRow) -> bool:
    """True if the first two gates are open: the switch and the player's level."""
    return row.enabled and is_open(world, row.unlock)


def edition_on_offer(world: World, row: ActivityRow) -> Edition | None:
    """The edition that the player could start now. One that they have finished is left out."""
    editions = editions_now(world, row) if admits(world, row) else ()
    fresh = (one for one in editions if not has_finished(world, one.key))
    return next((one for one in fresh if in_segment(world, row.segment, one.starts_at)), None)


def has_finished(world: World, key: str) -> bool:
    until = world.state.activities.finished.get(key, 0)
    return until is None or until > world.state.now


def next_offer(world: World, row: ActivityRow) -> Millis | None:
    """A time by which to look again, as the clock alone may have opened a window."""
    state, index = world.state, world.content.liveops
    times: list[Millis] = []
    if row.id in index.loops or row.id in index.calendar:
        window = next_opening(world.content, row.id, state.utc)
        times.append(window.starts - state.epoch if window else state.now + CYCLE)
        if present := window_at(world.content, row.id, state.utc):
            times.append(present.ends - state.epoch)
    if (permanent := index.permanent.get(row.id)) and _repeats(permanent):
        times.append(_round_start(world, permanent) + _period(permanent))
    return min(times, default=None)


def shared_edition(world: World, window: Window) -> Edition:
    row, epoch = window.row, world.state.epoch
    key = f"{row.activity}@{window.starts // HOUR}"
    starts, ends = window.starts - epoch, window.ends - epoch
    return Edition(Schedule.SHARED, row.id, row.theme, key, starts, ends, window.ordinal)


def triggered_edition(world: World, row: PermanentRow) -> Edition | None:
    """The round that spent energy has set off, if it has. Only a tap opens one, never the clock."""
    state, memory = world.state, world.state.activities
    spent = memory.energy_spent.get(row.activity, 0) >= row.energy_spent
    low = row.energy_left is None or state.wallet[Currency.ENERGY] <= row.energy_left
    rested = state.now >= memory.rounds_from.get(row.activity, 0)
    return _permanent(row, state.now) if spent and low and rested else None


def editions_now(world: World, row: ActivityRow) -> Iterator[Edition]:
    """The third gate: the editions that are open. Each takes precedence over those after it."""
    state, index = world.state, world.content.liveops
    permanent = index.permanent.get(row.id)
    if row.follows and permanent:
        yield from _of_leaders(world, row, permanent)
        return
    for window in windows_between(world.content, row.id, state.utc, state.utc + 1):
        yield shared_edition(world, window)
    for ordinal, once in enumerate(index.lifetimes.get(row.id, ())):
        if state.story.level >= once.level and builds_made(world) >= once.builds:
            key, end = lifetime_key(row.id, ordinal), end_after(state.now, once.duration_s)
            yield Edition(Schedule.LIFETIME, once.id, once.theme, key, state.now, end, ordinal)
    if permanent and _repeats(permanent):
        start = _round_start(world, permanent)
        if state.now < start + permanent.duration_s * SECOND:
            yield _permanent(permanent, start)
    elif permanent and not permanent.duration_s:
        yield _permanent(permanent, state.now)


def _of_leaders(world: World, row: ActivityRow, window: PermanentRow) -> Iterator[Edition]:
    for leader in filter(None, map(world.state.activities.runs.get, row.follows)):
        if leader.status is not Status.SETTLING:
            key = f"{row.id}{LED_BY}{leader.edition.key}"
            yield replace(
                leader.edition,
                schedule=Schedule.PERMANENT,
                window=window.id,
                theme=window.theme,
                key=key,
            )


def leader_of(edition: Edition) -> str:
    """The activity that it follows, whose id begins the leader's key. Empty if there is none."""
    return re.split("[@#+]", edition.key.partition(LED_BY)[2])[0]


def lifetime_key(activity: str, ordinal: int) -> str:
    return f"{activity}#{ordinal + 1}"


def _permanent(row: PermanentRow, start: Millis) -> Edition:
    key = f"{row.activity}+{start}" if row.duration_s else row.activity
    end = end_after(start, row.duration_s)
    return Edition(Schedule.PERMANENT, row.id, row.theme, key, start, end)


def end_after(start: Millis, seconds: int) -> Millis | None:
    return start + seconds * SECOND if seconds else None


def _repeats(row: PermanentRow) -> bool:
    return bool(row.duration_s) and not row.energy_spent


def _period(row: PermanentRow) -> Millis:
    return (row.duration_s + row.cooldown_s) * SECOND


def _round_start(world: World, row: PermanentRow) -> Millis:
    """When the present round began. Rounds follow on from the player's first, played or not."""
    now = world.state.now
    return now - (now - world.state.activities.rounds_from.get(row.activity, now)) % _period(row)
