"""What chores and achievements share: each counts from a mark on the tally of its deed."""

from typing import NamedTuple

from game.content.meta.chores import AchievementRow, ChoreRow
from game.core.meta.state import Errand
from game.core.world import World

ErrandRow = ChoreRow | AchievementRow


class Task(NamedTuple):
    """A saved errand, beside its row and its count so far."""

    errand: Errand
    row: ErrandRow
    have: int

    @property
    def is_claimable(self) -> bool:
        return self.errand.done and not self.errand.claimed

    @property
    def has_just_finished(self) -> bool:
        return not self.errand.done and self.have == self.row.amount


def from_now(world: World, row: ErrandRow) -> Errand:
    """A new errand, which counts from the present tally."""
    return Errand(row.id, world.state.meta.tally.get(row.deed, 0), row.deed)


def task_of(world: World, errand: Errand, row: ErrandRow) -> Task:
    count = world.state.meta.tally.get(errand.deed, 0) - errand.start
    return Task(errand, row, row.amount if errand.done else max(0, min(row.amount, count)))


def follow_its_row(world: World, task: Task) -> Task:
    """If a designer has changed what it counts, it keeps its progress."""
    errand, row = task.errand, task.row
    if errand.deed is row.deed:
        return task
    errand.deed, errand.start = row.deed, max(0, from_now(world, row).start - task.have)
    return task_of(world, errand, row)
