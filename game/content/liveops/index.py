"""The activities' tables, indexed. Like Content, it tolerates broken references."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol, TypeVar

from game.content.liveops.activities import Deed, TicketRow
from game.content.liveops.schedules import IGNORED, WindowRow
from game.content.story_index import grouped
from game.content.tables import Tables

Deeds = dict[Deed, int]


class _OfAnActivity(Protocol):
    @property
    def activity(self) -> str: ...


R = TypeVar("R", bound=_OfAnActivity)


def _by_activity(rows: Iterable[R], order: str = "activity") -> dict[str, list[R]]:
    return grouped(sorted(rows, key=attrgetter(order)), lambda row: row.activity)


class LiveOpsIndex:
    def __init__(self, tables: Tables) -> None:
        self.activities = {
            row.id: row for row in sorted(tables.activities, key=lambda row: bool(row.follows))
        }
        """Followers last, as they depend on the others."""
        self.themes = {row.id: row for row in tables.themes}
        self.tickets: dict[str, TicketRow] = {row.id: row for row in tables.tickets}

        self.loops = grouped(
            sorted(tables.loops, key=lambda row: (row.day, row.hour)), lambda row: row.activity
        )
        self.calendar = _by_activity(tables.calendar, "first_day")
        self.lifetimes = _by_activity(tables.lifetimes)
        self.permanent = {row.activity: row for row in tables.permanent}
        rows: tuple[WindowRow, ...]
        rows = (*tables.loops, *tables.calendar, *tables.lifetimes, *tables.permanent)
        self.windows = {row.id: row for row in rows}
        self.windows_of = grouped(rows, lambda row: row.activity.removesuffix(IGNORED))
        """By activity, those that are ignored too."""

        self.stages = _by_activity((row for row in tables.stages if row.enabled), "stage")
        self.token_tracks = {row.id: row for row in tables.token_tracks}
        self.tokens = {row.id: row for row in tables.tokens}
        self.tasks = {row.id: row for row in tables.tasks}
        self.task_groups = _by_activity(tables.task_groups, "group")

        self.rivals = _by_activity(tables.rivals)
        self.rankings = {row.id: row for row in tables.rankings}
        self.places = _by_activity(tables.places, "last_place")
        self.rounds = _by_activity(tables.rounds, "round")
        self.escapes = {row.id: row for row in tables.escapes}
        self.chambers = _by_activity(tables.chambers, "stage")

        self.smiles = {row.id: row for row in tables.smiles}
        self.hoards = {row.id: row for row in tables.hoards}
        self.hoard_orders = _by_activity(tables.hoard_orders)
        self.ladders = {row.id: row for row in tables.ladders}
        self.rungs = _by_activity(tables.rungs, "rung")
        self.pools = {row.id: row for row in tables.pools}
