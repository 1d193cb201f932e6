"""What a cohort made of each activity."""

from collections import Counter
from typing import NamedTuple

from game.content.content import Content
from game.lab.report.maths import percent, pooled
from game.lab.report.study import Cohort, Study
from game.lab.simulation.diary import Diary, Histogram

DONE = 100
FIRST = 1


class Tally(NamedTuple):
    activity: str
    is_untimed: bool
    """It lasts until it is finished, so its ended runs are no fair sample."""
    players: list[Diary]
    """Those who met it."""
    runs: int
    completions: Histogram
    """For an untimed activity, with the runs that are still going."""
    places: Counter[int]
    rounds_lost: int
    prizes: int
    purchases: int
    cents_spent: int

    @property
    def contests(self) -> int:
        """Rankings and rounds that were decided."""
        return self.places.total() + self.rounds_lost

    @property
    def finished_percent(self) -> float | None:
        return percent(self.completions[DONE], self.completions.total())

    @property
    def first_percent(self) -> float | None:
        return percent(self.places[FIRST], self.contests)


def tallies(study: Study, cohort: Cohort) -> list[Tally]:
    """A tally of every enabled activity, met or not, in the order of their table."""
    contents = [study.rulebook.for_seed(diary.seed) for diary in cohort.diaries]
    enabled = {
        row.id: content
        for content in dict.fromkeys(contents)
        for row in content.tables.activities
        if row.enabled
    }
    return [_tally(name, _is_untimed(content, name), cohort) for name, content in enabled.items()]


def _is_untimed(content: Content, activity: str) -> bool:
    windows = [row for row in content.liveops.windows.values() if row.activity == activity]
    return bool(windows) and not any(row.length for row in windows)


def _tally(activity: str, is_untimed: bool, cohort: Cohort) -> Tally:
    players = [diary for diary in cohort.diaries if activity in diary.events]
    records = [diary.events[activity] for diary in players]
    running = [record.still_running for record in records if record.still_running is not None]
    completions = pooled(record.completions for record in records)
    # A diary cannot tell a run at 0% from one that has no end, unless another has got further.
    if is_untimed and (completions or any(running)):
        completions.update(running)
    return Tally(
        activity,
        is_untimed,
        players,
        sum(record.runs for record in records),
        completions,
        pooled(record.places for record in records),
        sum(record.rounds_lost for record in records),
        sum(record.prizes for record in records),
        sum(record.purchases for record in records),
        sum(record.cents_spent for record in records),
    )
