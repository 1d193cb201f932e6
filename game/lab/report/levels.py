"""How long players stay at each level. A stay that the last day cut off is not a short one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from game.base.units import DAY, HOUR, SECOND
from game.lab.report.maths import censored_median
from game.lab.report.study import Cohort, Study
from game.lab.simulation.diary import Diary

_NEIGHBOURS = (-2, -1, 1, 2)


class Stay(NamedTuple):
    diary: Diary
    level: int
    seconds: int
    ended: bool
    usual_seconds: float | None
    """The mean of this player's ended stays at the levels around it."""


class LevelTime(NamedTuple):
    level: int
    seconds: float
    """The median, or the least that it can be."""
    is_known: bool
    reached: int
    left: int


class Wall(NamedTuple):
    level: int
    stopped: list[Stay]
    reached: int


def stays_of(study: Study, diary: Diary) -> Iterator[Stay]:
    reached = diary.level_seconds
    ended = {
        level: reached[level + 1] - at for level, at in reached.items() if level + 1 in reached
    }

    def usual(level: int) -> float | None:
        around = [ended[level + step] for step in _NEIGHBOURS if level + step in ended]
        # A new game has nothing to compare with, and should be at its quickest.
        return fmean(around) if around else 0 if level == 1 else None

    for level in sorted(ended):
        yield Stay(diary, level, ended[level], True, usual(level))
    last, rows = max(reached), study.rulebook.for_seed(diary.seed).tables.levels
    if diary.story_finished_s is None and last < max(row.level for row in rows):
        so_far = len(diary.days) * DAY // SECOND - reached[last]
        yield Stay(diary, last, so_far, False, usual(last))


def level_times(study: Study, cohort: Cohort) -> list[LevelTime]:
    return [_time_of(level, stays) for level, stays in _by_level(study, cohort)]


def walls(study: Study, cohort: Cohort) -> Iterator[Wall]:
    """Levels that stop most of those who reach them.

    Each player is measured against their own pace, as only the quick reach the late levels.
    """
    limits = study.limits

    def is_stopped(stay: Stay) -> bool:
        if stay.usual_seconds is None or stay.seconds < limits.wall_hours * HOUR // SECOND:
            return False
        return 100 * stay.seconds >= limits.wall_percent * stay.usual_seconds

    enough = min(limits.fewest_runs, len(cohort.diaries) / 2)
    for level, stays in _by_level(study, cohort):
        stopped = list(filter(is_stopped, stays))
        if len(stays) >= enough and 2 * len(stopped) > len(stays):
            yield Wall(level, stopped, len(stays))


def _by_level(study: Study, cohort: Cohort) -> list[tuple[int, list[Stay]]]:
    stays = defaultdict[int, list[Stay]](list)
    for diary in cohort.diaries:
        for stay in stays_of(study, diary):
            stays[stay.level].append(stay)
    return sorted(stays.items())


def _time_of(level: int, stays: Sequence[Stay]) -> LevelTime:
    ended = [stay.seconds for stay in stays if stay.ended]
    middle = censored_median(ended, [stay.seconds for stay in stays if not stay.ended])
    seconds = median(stay.seconds for stay in stays) if middle is None else middle
    return LevelTime(level, seconds, middle is not None, len(stays), len(ended))
