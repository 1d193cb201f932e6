"""What every warning says: what was seen, for whom, where to look, and who shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.lab.report.study import Cohort, Study
from game.lab.report.words import Words
from game.lab.simulation.diary import Diary

TABLES_TO_SEE = {
    "stuck": ("ranges", "strategies", "generators"),
    "wall": ("levels", "build_prices", "ranges"),
    "first_wall": ("levels", "build_prices", "tutorial_orders"),
    "story_over": ("build_points", "build_prices"),
    "long_visits": ("wallet", "generators", "personas"),
    "short_visits": ("wallet", "generators"),
    "cut_short": ("wallet", "generators", "personas"),
    "crowded": ("generators", "warehouse", "ranges"),
    "stale": ("ranges", "strategies"),
}


class Alert(NamedTuple):
    kind: str
    subject: str
    """A level or an activity, if it is about one."""
    cohorts: list[str]
    title: str
    text: str
    tables: Sequence[str]
    seed: int
    replay: str


class Watch:
    """The base of the classes that look through a study for warnings."""

    def __init__(self, study: Study, words: Words) -> None:
        self._study, self._say, self._limits = study, words, study.limits

    def _alert(
        self, kind: str, cohorts: list[Cohort], shown: Diary, subject: str = "", /, **facts: object
    ) -> Alert:
        title = self._say(f"alert.{kind}.title", subject=subject, **facts)
        text = self._say(f"alert.{kind}", subject=subject, **facts)
        names, tables = [cohort.name for cohort in cohorts], TABLES_TO_SEE.get(kind, ())
        replay = self._study.replay(shown)
        return Alert(kind, subject, names, title, text, tables, shown.seed, replay)
