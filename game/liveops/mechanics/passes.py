"""A pass, which advances by points, by tasks that repeat, or by discoveries on a leader's board."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from game.content.liveops.activities import Deed
from game.content.liveops.index import Deeds
from game.content.liveops.passes import PassTaskRow
from game.core.activities.progress import BoardsProgress, PassProgress
from game.core.activities.state import Edition
from game.liveops.events import PieceFound
from game.liveops.gates import leader_of
from game.liveops.lanes import Lanes
from game.liveops.live import Live
from game.liveops.roles import change_theme, recycle_prizes
from game.liveops.terms import Gauge, Ware


class Pass(Live[PassProgress]):
    watches = (PieceFound,)

    @staticmethod
    def begin(edition: Edition) -> PassProgress:
        return PassProgress()

    @cached_property
    def lanes(self) -> Lanes:
        return Lanes(self, self.progress)

    @cached_property
    def tasks(self) -> dict[Deed, PassTaskRow]:
        return {row.deed: row for row in self.index.pass_tasks.get(self.id, ())}

    @property
    def deeds(self) -> Collection[Deed]:
        return (*self.row.sources, *self.tasks)

    @property
    def gauge(self) -> Gauge | None:
        return self.lanes.gauge

    @property
    def complete(self) -> bool:
        return self.lanes.next is None

    @property
    def completion(self) -> Gauge:
        return self.lanes.completion

    @property
    def awaits_a_visit(self) -> bool:
        return self.progress.last_visit != self.state.day and Deed.VISITS in self.tasks

    @property
    def pays_for_a_visit(self) -> bool:
        if not self.awaits_a_visit or (row := self.lanes.next) is None or row.repeats:
            return False
        task = self.tasks[Deed.VISITS]
        gain = task.points * (self.progress.counts.get(task.deed, 0) + 1 >= task.amount)
        return bool(row.free and gain) and self.progress.points + gain >= row.points

    def summary(self) -> dict[str, Any]:
        return self.lanes.summary()

    def wares(self) -> list[Ware]:
        return self.lanes.wares()

    def sold(self, item: str) -> None:
        self.lanes.sold(item)

    def visit(self) -> None:
        if self.awaits_a_visit:
            self.progress.last_visit = self.state.day
            self._count(self.tasks[Deed.VISITS], 1)

    def hear(self, deeds: Deeds) -> None:
        self.visit()
        for deed, amount in deeds.items():
            if deed in self.tasks:
                self._count(self.tasks[deed], amount)
        super().hear(deeds)

    def earn(self, points: int) -> None:
        super().earn(self.lanes.boosted(points))

    def score(self, points: int) -> None:
        self.lanes.add(points)

    def notice(self, event: PieceFound) -> None:
        if event.activity == self.progress.leader:
            self._follow_leader()

    def set_up(self) -> None:
        self._follow_leader()
        if self.progress.points:
            self.lanes.add(0)  # A stage may have become cheaper.

    def close(self) -> None:
        self.lanes.close()
        recycle_prizes(self)

    def _count(self, task: PassTaskRow, amount: int) -> None:
        self.enter()
        counts = self.progress.counts
        times, counts[task.deed] = divmod(counts.get(task.deed, 0) + amount, task.amount)
        if times:
            self.earn(times * task.points)

    def _follow_leader(self) -> None:
        if leader := self.state.activities.runs.get(leader_of(self.run.edition)):
            self.progress.leader = leader.activity
            change_theme(self.world, self.run, leader.edition.theme)
            if isinstance(leader.progress, BoardsProgress):
                self.lanes.discover(leader.progress.found)
