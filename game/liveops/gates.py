"""An activity runs while three gates are open: its switch, the player's level and a window."""

from collections.abc import Iterator

from game.base.units import HOUR, SECOND, Millis
from game.content.content import for_level
from game.content.economy import Currency
from game.content.liveops.activities import ActivityRow
from game.content.liveops.schedules import PermanentRow, WindowRow
from game.core.activities.state import Edition, Status
from game.core.story.route import builds_made
from game.core.unlocks import is_unlocked
from game.core.world import World
from game.liveops.calendar import CYCLE, Window, next_opening, timetable, window_at


def admits(world: World, row: ActivityRow) -> bool:
    """The first two gates."""
    return row.enabled and is_unlocked(world, row.unlock)


def edition_on_offer(world: World, row: ActivityRow) -> Edition | None:
    """One that has been played to its end is not offered again."""
    finished = world.state.activities.finished
    editions = _editions(world, row) if admits(world, row) else ()
    return next((one for one in editions if finished.get(one.window) != one.key), None)


def next_offer(world: World, row: ActivityRow) -> Millis | None:
    """A time by which to look again, as the clock alone may have opened a window."""
    state, index, times = world.state, world.content.liveops, list[Millis]()
    if row.id in index.loops or row.id in index.calendar:
        window = next_opening(world.content, row.id, state.utc)
        times.append(window.starts - state.epoch if window else state.now + CYCLE)
        if present := window_at(world.content, row.id, state.utc):
            times.append(present.ends - state.epoch)
    if (permanent := index.permanent.get(row.id)) and _repeats(permanent):
        times.append(_round_start(world, permanent) + _period(permanent))
    return min(times, default=None)


def scheduled_edition(world: World, window: Window) -> Edition:
    row, epoch = window.row, world.state.epoch
    key = f"{row.id}@{window.starts // HOUR}"
    return Edition(
        row.id, row.theme, key, window.starts - epoch, window.ends - epoch, window.ordinal
    )


def triggered_edition(world: World, row: PermanentRow) -> Edition | None:
    """For a window that waits for energy to be spent. Only a tap opens it, never the clock."""
    state, memory = world.state, world.state.activities
    spent = memory.energy_spent.get(row.id, 0) >= row.energy_spent
    low = row.energy_left is None or state.wallet[Currency.ENERGY] <= row.energy_left
    if spent and low and state.now >= memory.rounds_from.get(row.id, 0):
        return _personal(row, f"{row.id}+{state.now}", state.now, row.duration_s)
    return None


def _editions(world: World, row: ActivityRow) -> Iterator[Edition]:
    state, index = world.state, world.content.liveops
    permanent = index.permanent.get(row.id)
    if row.follows and permanent:
        yield from _of_leaders(world, row, permanent)
        return
    if window := window_at(world.content, row.id, state.utc):
        yield scheduled_edition(world, window)
    for once in index.lifetimes.get(row.id, ()):
        if state.story.level >= once.level and builds_made(world) >= once.builds:
            yield _personal(once, once.id, state.now, once.duration_s)
    if permanent and _repeats(permanent):
        start = _round_start(world, permanent)
        if state.now < start + permanent.duration_s * SECOND:
            yield _personal(permanent, f"{permanent.id}+{start}", start, permanent.duration_s)
    elif permanent and not permanent.duration_s:
        yield _personal(permanent, f"{permanent.id}+{state.now}", state.now, 0)


def _of_leaders(world: World, row: ActivityRow, window: PermanentRow) -> Iterator[Edition]:
    for leader in filter(None, map(world.state.activities.runs.get, row.follows)):
        if leader.status is not Status.SETTLING:
            led = leader.edition
            yield Edition(window.id, window.theme, led.key, led.starts_at, led.ends_at, led.ordinal)


def _personal(row: WindowRow, key: str, start: Millis, seconds: int) -> Edition:
    return Edition(row.id, row.theme, key, start, start + seconds * SECOND if seconds else None)


def _repeats(row: PermanentRow) -> bool:
    return bool(row.duration_s) and not row.energy_spent


def _period(row: PermanentRow) -> Millis:
    return (row.duration_s + row.cooldown_s) * SECOND


def _round_start(world: World, row: PermanentRow) -> Millis:
    """Rounds follow on from the player's first, whether they are played or not."""
    now = world.state.now
    return now - (now - world.state.activities.rounds_from.get(row.id, now)) % _period(row)


def coming_themes(world: World) -> list[str]:
    """Of all that may open soon, for a player who levels up at the usual pace."""
    content, state, settings = world.content, world.state, world.content.tables.liveops
    if state.story.level < settings.ahead_from_level:
        return []
    ahead, index = settings.ahead_s * SECOND, content.liveops
    rows = [
        window.row
        for window in sorted(
            timetable(content, state.utc, state.utc + ahead), key=lambda one: one.starts
        )
    ]
    rows += (*content.tables.permanent, *content.tables.lifetimes)
    return list(
        dict.fromkeys(
            row.theme
            for row in rows
            if (activity := index.activities.get(row.activity))
            and activity.enabled
            and state.activities.finished.get(row.id) != row.id
            and _time_to_level(world, content.unlocks[activity.unlock]) <= ahead
        )
    )


def _time_to_level(world: World, level: int) -> Millis:
    etas = world.content.tables.level_etas
    rows = (for_level(etas, passed) for passed in range(world.state.story.level, level))
    return sum(row.hours for row in rows if row) * HOUR
