"""Every activity has a window, and every window an activity and a theme."""

from itertools import combinations
from math import gcd

from game.base.units import DAY
from game.content.checks.report import Report
from game.content.content import Content
from game.content.liveops.activities import ActivityRow, Mechanic
from game.content.liveops.schedules import (
    CYCLE_DAYS,
    IGNORED,
    CalendarRow,
    LifetimeRow,
    LoopRow,
    PermanentRow,
    WindowRow,
)

_CYCLE_HOURS = CYCLE_DAYS * 24


def check_activities(content: Content, report: Report) -> None:
    tables = content.tables
    for theme in tables.themes:
        report.require_field(theme, "host", content.story.cast, "one of the cast called")
    for ticket in tables.tickets:
        report.require_pieces(ticket, "id")
    _check_windows(content, report)
    for activity in tables.activities:
        report.require_rewards(activity, activity.grand_prize, "grand_prize")
        _check_schedule(content, report, activity)
    _check_pools(content, report)


def _check_windows(content: Content, report: Report) -> None:
    tables, index = content.tables, content.liveops
    rows: tuple[WindowRow, ...]
    rows = (*tables.loops, *tables.calendar, *tables.lifetimes, *tables.permanent)
    for row in rows:
        activity = row.activity.removesuffix(IGNORED)
        report.require(row, "activity", [activity], index.activities, "activity")
        report.require(row, "id", [row.theme], index.themes, "theme")
        if index.windows[row.id] is not row:
            report.add(row, "id", "is the id of a window in another schedule")
    for dated in tables.calendar:
        if dated.last_day < dated.first_day:
            report.add(dated, "last_day", "is before first_day")
        if 0 < dated.every_days * DAY < dated.length:
            report.add(dated, "every_days", "is fewer than the window lasts")
    for permanent in tables.permanent:
        _check_rounds(report, permanent)


def _check_rounds(report: Report, row: PermanentRow) -> None:
    if not row.duration_s and (row.cooldown_s or row.energy_spent):
        report.add(row, "duration_s", "must be above zero for one that comes in rounds")
    if row.energy_left is not None and not row.energy_spent:
        report.add(row, "energy_left", "needs energy_spent")


def _overlap(first: LoopRow, second: LoopRow) -> bool:
    gap = (second.day - first.day) * 24 + second.hour - first.hour
    return gap < first.hours or _CYCLE_HOURS - gap < second.hours


def _meets_a_return(earlier: CalendarRow, later: CalendarRow) -> bool:
    """Over the years, two that repeat stand apart by every multiple of what divides both."""
    if not earlier.every_days:
        return False
    period = gcd(earlier.every_days, later.every_days) * DAY
    gap = (later.first_day - earlier.first_day).days * DAY % period
    return gap < earlier.length or period - gap < later.length


def _check_schedule(content: Content, report: Report, row: ActivityRow) -> None:
    index = content.liveops
    if row.id not in index.windows_of:
        report.add(row, "id", "has no row in any table of data/schedules")
    for first, second in combinations(index.loops.get(row.id, ()), 2):
        if _overlap(first, second):
            report.add(second, "day", f"overlaps {first.id}")
    for earlier, later in combinations(index.calendar.get(row.id, ()), 2):
        if later.first_day <= earlier.last_day:
            report.add(later, "first_day", f"overlaps {earlier.id}")
        elif _meets_a_return(earlier, later):
            report.add(later, "first_day", f"overlaps a return of {earlier.id}, by its every_days")
    leaders = [one.id for one in index.activities.values() if not one.follows]
    report.require(row, "follows", row.follows, leaders, "activity that follows no other, called")
    has_others = any(row.id in table for table in (index.loops, index.calendar, index.lifetimes))
    if row.follows and (has_others or row.id not in index.permanent):
        report.add(row, "follows", "a follower needs a row of permanent.json, and no other window")
    personal: tuple[LifetimeRow | PermanentRow, ...]
    personal = (*index.lifetimes.get(row.id, ()), *filter(None, [index.permanent.get(row.id)]))
    if row.mechanic is Mechanic.RANKING and not row.follows:
        for endless in (window for window in personal if not window.duration_s):
            report.add(endless, "duration_s", "must be above zero, as a ranking pays at its end")


def _check_pools(content: Content, report: Report) -> None:
    for pool in content.tables.pools:
        report.require_pieces(pool, "fallback")
        report.require_range(pool, "fewest", "most")
        report.require_range(pool, "fewest_kinds", "most_kinds")
    for row in content.tables.pool_pieces:
        report.require_pieces(row, "id")
        report.require(row, "pools", row.pools, content.liveops.pools, "pool")
