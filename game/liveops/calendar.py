"""The windows that every player shares: the 28-day loop and the dated ones. All in UTC."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from game.base.units import DAY, HOUR, Millis
from game.content.content import Content
from game.content.liveops.schedules import CYCLE_DAYS, CalendarRow, WindowRow

CYCLE = CYCLE_DAYS * DAY


class Window(NamedTuple):
    row: WindowRow
    starts: Millis
    ends: Millis
    ordinal: int
    """Among the activity's rows of its table."""


def midnight_before(day: date) -> Millis:
    return (day - date(1970, 1, 1)).days * DAY


def cycle_start(content: Content, utc: Millis) -> Millis:
    return utc - (utc - midnight_before(content.tables.liveops.anchor)) % CYCLE


def cycle_day(content: Content, utc: Millis) -> int:
    """The day of the loop, from 1 to 28."""
    return (utc - cycle_start(content, utc)) // DAY + 1


def windows_between(
    content: Content, activity: str, start: Millis, end: Millis
) -> Iterator[Window]:
    """The windows open at some time from `start` until before `end`, the dated ones first."""
    for ordinal, dated in enumerate(content.liveops.calendar.get(activity, ())):
        for opens in _openings(dated, start, end):
            if opens < end and start < opens + dated.length:
                yield Window(dated, opens, opens + dated.length, ordinal)
    rows = content.liveops.loops.get(activity, ())
    for cycle in range(cycle_start(content, start) - CYCLE, end, CYCLE) if rows else ():
        for ordinal, row in enumerate(rows):
            opens = cycle + (row.day - 1) * DAY + row.hour * HOUR
            if opens < end and start < (closes := opens + row.hours * HOUR):
                yield Window(row, opens, closes, ordinal)


def _openings(row: CalendarRow, start: Millis, end: Millis) -> Iterable[Millis]:
    """When a dated window opens, from the last time before `start`."""
    first, period = midnight_before(row.first_day), row.every_days * DAY
    return range(max(first, start - (start - first) % period), end, period) if period else [first]


def window_at(content: Content, activity: str, utc: Millis) -> Window | None:
    """The window that is open at this moment. A dated one takes the place of the loop's."""
    return next(windows_between(content, activity, utc, utc + 1), None)


def next_opening(content: Content, activity: str, utc: Millis) -> Window | None:
    """The first to start after this moment, if that is within a cycle."""
    ahead = windows_between(content, activity, utc, utc + CYCLE + 1)
    return min((one for one in ahead if one.starts > utc), key=lambda one: one.starts, default=None)


def timetable(content: Content, start: Millis, end: Millis) -> list[Window]:
    """The windows of all the enabled activities, without those that a dated window hides."""
    return [
        window
        for activity in content.liveops.activities.values()
        if activity.enabled
        for window in windows_between(content, activity.id, start, end)
        if _shows(content, activity.id, window)
    ]


def _shows(content: Content, activity: str, window: Window) -> bool:
    """True if no other window hides this one at its first moment, or at its last."""
    moments = window.starts, window.ends - 1
    return any(window_at(content, activity, moment) == window for moment in moments)
