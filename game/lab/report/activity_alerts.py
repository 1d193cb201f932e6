"""Warnings of an event that nobody finishes, or that nearly everyone finishes or wins."""

from collections.abc import Callable
from itertools import product

from game.content.liveops.schedules import CYCLE_DAYS
from game.content.tables import TABLES
from game.lab.report.activities import DONE, FIRST, Tally, tallies
from game.lab.report.maths import median_of
from game.lab.report.study import Cohort
from game.lab.report.watch import Alert, Watch
from game.lab.report.words import share
from game.lab.simulation.diary import EventRecord

_OF_EVERY_MECHANIC = ("activities", "loops", "calendar", "lifetimes", "permanent")


class ActivityWatch(Watch):
    def alerts(self) -> list[Alert]:
        """One an activity. A group is named only if the warning does not hold for everyone."""
        study, found = self._study, dict[str, Alert]()
        cases = [
            (cohort, tally)
            for cohort in (study.everyone, *study.groups)
            for tally in tallies(study, cohort)
        ]
        for judge, case in product((self._unfinished, self._easy, self._easily_won), cases):
            if alert := judge(*case):
                found.setdefault(alert.subject, alert)
        return list(found.values())

    def _unfinished(self, cohort: Cohort, tally: Tally) -> Alert | None:
        done, days = tally.completions, self._study.days
        if done.total() < self._limits.fewest_runs or done[DONE]:
            return None
        if tally.is_untimed and days < CYCLE_DAYS:
            return None

        def furthest(record: EventRecord) -> int:
            so_far = record.still_running or 0
            return so_far if tally.is_untimed else max(record.completions, default=-1)

        kind = "unfinished_untimed" if tally.is_untimed else "unfinished"
        facts = {"best": share(max(done)), "usual": share(median_of(done)), "days": days}
        return self._about(tally, kind, cohort, furthest, runs=done.total(), **facts)

    def _easy(self, cohort: Cohort, tally: Tally) -> Alert | None:
        runs, finished = tally.completions.total(), tally.finished_percent
        if tally.is_untimed or not self._is_nearly_all(finished, runs):
            return None
        facts = {"runs": runs, "share": share(finished)}
        return self._about(tally, "easy", cohort, lambda one: one.completions[DONE], **facts)

    def _easily_won(self, cohort: Cohort, tally: Tally) -> Alert | None:
        if not self._is_nearly_all(tally.first_percent, min(tally.runs, tally.contests)):
            return None
        facts = {"runs": tally.contests, "share": share(tally.first_percent)}
        return self._about(tally, "easy_win", cohort, lambda one: one.places[FIRST], **facts)

    def _is_nearly_all(self, percent: float | None, runs: int) -> bool:
        return runs >= self._limits.fewest_runs and (percent or 0) >= self._limits.easy_percent

    def _about(
        self,
        tally: Tally,
        kind: str,
        cohort: Cohort,
        merit: Callable[[EventRecord], int],
        **facts: object,
    ) -> Alert:
        name, say = tally.activity, self._say
        shown = max(tally.players, key=lambda diary: merit(diary.events[name]))
        who, event = say.among(cohort), say.activity(name)
        alert = self._alert(kind, [cohort], shown, name, who=who, event=event, **facts)
        tables = self._study.rulebook.for_seed(shown.seed).tables
        naming = [table for table in TABLES if _has_row_for(getattr(tables, table), name)]
        own = [table for table in naming if table not in _OF_EVERY_MECHANIC]
        return alert._replace(tables=own or naming)


def _has_row_for(table: object, activity: str) -> bool:
    rows = table if isinstance(table, list) else []
    return any(getattr(row, "activity", getattr(row, "id", "")) == activity for row in rows)
