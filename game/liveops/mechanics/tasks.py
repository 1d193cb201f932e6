"""Groups of tasks that open by the day or in turn. A task counts from when it opens."""

from collections.abc import Collection
from functools import cached_property
from typing import Any, NamedTuple

from game.base.units import DAY, Millis
from game.content.liveops.activities import Deed
from game.content.liveops.index import Deeds
from game.content.liveops.tracks import TaskGroupRow, TaskRow
from game.core.activities.progress import TasksProgress
from game.core.activities.state import Edition
from game.liveops.live import Live
from game.liveops.stages import Stages
from game.liveops.terms import Gauge


class Task(NamedTuple):
    key: str
    row: TaskRow
    group: TaskGroupRow


class TaskList(Live[TasksProgress]):
    _counting: list[tuple[str, Deed, int]]
    """The open tasks that are not done, laid out for speed."""
    _counting_until: Millis = 0

    @staticmethod
    def begin(edition: Edition) -> TasksProgress:
        return TasksProgress()

    @cached_property
    def stages(self) -> Stages:
        return Stages(self, self.progress.climb)

    @cached_property
    def groups(self) -> list[list[Task]]:
        rows, window = self.index.task_groups[self.id], self.run.edition.window
        chosen = {row.group: row for row in rows if row.window is None}
        chosen |= {row.group: row for row in rows if row.window == window}
        return [
            [Task(f"task.{number}.{id}", self.index.tasks[id], group) for id in group.tasks]
            for number, group in sorted(chosen.items())
        ]

    @cached_property
    def tasks(self) -> list[Task]:
        return [task for group in self.groups for task in group]

    @cached_property
    def deeds(self) -> Collection[Deed]:
        return {task.row.deed for task in self.tasks}

    @property
    def day(self) -> int:
        return (self.now - self.run.edition.starts_at) // DAY + 1

    @property
    def gauge(self) -> Gauge | None:
        if self.stages.rows:
            stage, total = self.stages.gauge, self.stages.total
            return stage and Gauge(total, total + stage.need - stage.have)
        return None if self.complete else Gauge(sum(map(self.is_done, self.tasks)), len(self.tasks))

    @property
    def complete(self) -> bool:
        return all(map(self.is_done, self.tasks))

    @property
    def completion(self) -> Gauge:
        if stages := len(self.stages.rows):
            return Gauge.capped(self.progress.climb.reached, stages)
        return Gauge(sum(map(self.is_done, self.tasks)), len(self.tasks))

    @property
    def awaits_a_visit(self) -> bool:
        return Deed.VISITS in self.deeds and self.progress.last_visit != self.day

    @property
    def pays_for_a_visit(self) -> bool:
        visits = self.progress.visits + self.awaits_a_visit
        rows = (task.row for task in self.waiting_tasks())
        return any(row.deed is Deed.VISITS and row.amount <= visits and row.rewards for row in rows)

    def summary(self) -> dict[str, Any]:
        tasks = [
            {"id": t.row.id, "have": self.count(t), "need": t.row.amount, "done": self.is_done(t)}
            for t in self.open_tasks()
        ]
        return {"points": self.stages.total, "stage": self.progress.climb.reached, "tasks": tasks}

    def is_done(self, task: Task) -> bool:
        return task.key in self.progress.done

    def count(self, task: Task) -> int:
        """Visits count from the start of the run, and not from the opening of the task."""
        row, progress = task.row, self.progress
        if self.is_done(task):
            return row.amount
        count = progress.visits if row.deed is Deed.VISITS else progress.counts.get(task.key, 0)
        return min(count, row.amount)

    def open_tasks(self) -> list[Task]:
        found: list[Task] = []
        today, before_is_done = self.day, True
        for group in self.groups:
            row = group[0].group
            if row.day <= today and (before_is_done or not row.waits):
                found += group
            before_is_done = all(map(self.is_done, group))
        return found

    def waiting_tasks(self) -> list[Task]:
        return [task for task in self.open_tasks() if not self.is_done(task)]

    def visit(self) -> None:
        if self.awaits_a_visit:
            self.enter()
            self.progress.visits += 1
            self.progress.last_visit = self.day
        self._review()

    def score(self, points: int) -> None:
        self.stages.add(points)

    def close(self) -> None:
        self._review()  # A task may have become cheaper.
        self.stages.add(0)

    def hear(self, deeds: Deeds) -> None:
        if self.state.now >= self._counting_until:
            self.visit()
        counts, reached = self.progress.counts, False
        for key, deed, need in self._counting:
            if amount := deeds.get(deed):
                count = counts[key] = counts.get(key, 0) + amount
                reached |= count >= need
        if counts and not self.run.entered:
            self.enter()
        if reached:
            self._review()

    def _review(self) -> None:
        """Finishing one task may open another that is as good as done."""
        while True:
            waiting = self.waiting_tasks()
            finished = [task for task in waiting if self.count(task) >= task.row.amount]
            if not finished:
                break
            for task in finished:
                self._finish(task)
        self._counting = [(t.key, t.row.deed, t.row.amount) for t in waiting]
        self._counting_until = self.run.edition.starts_at + self.day * DAY

    def _finish(self, task: Task) -> None:
        self.progress.counts.pop(task.key, None)
        self.progress.done.append(task.key)
        self.award(task.key, task.row.rewards)
        if self.stages.rows and task.row.points:
            self.earn(task.row.points)
        elif not self.stages.rows and self.complete:
            self.award_grand_prize()
