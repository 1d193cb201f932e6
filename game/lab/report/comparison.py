"""The same players under several sets of tables. Each is compared with their own other self."""

from collections.abc import Sequence
from enum import StrEnum, auto
from statistics import fmean
from typing import Any, NamedTuple

from game.lab.report.changes import TableChange, changes_between
from game.lab.report.folder import Rows
from game.lab.report.maths import Estimate, estimate, percent
from game.lab.report.measures import MEASURES
from game.lab.report.spreadsheets import PLAYER, WARNING, player, warning_row
from game.lab.report.study import Cohort, Study
from game.lab.report.watch import Alert

_FIGURES = ("players", "baseline", "mean", "difference", "low", "high", "percent", "verdict")
COMPARISON_SHEETS = {
    "differences.csv": ("side", "cohort", "measure", *_FIGURES),
    "measures.csv": ("side", *PLAYER, *MEASURES),
    "changes.csv": ("side", *TableChange._fields),
    "side_warnings.csv": ("side", *WARNING),
}


class Verdict(StrEnum):
    HIGHER = auto()
    LOWER = auto()
    UNCLEAR = auto()
    SAME = auto()
    """For every player."""
    TOO_FEW = auto()


class Side(NamedTuple):
    name: str
    study: Study
    alerts: Sequence[Alert]

    def matching(self, cohort: Cohort) -> Cohort:
        """The same seeds, on this side."""
        diaries = {diary.seed: diary for diary in self.study.diaries}
        return cohort._replace(diaries=[diaries[diary.seed] for diary in cohort.diaries])


class Difference(NamedTuple):
    """Over the players who have the measure on both sides."""

    players: int
    baseline: float | None
    mean: float | None
    change: Estimate | None
    verdict: Verdict

    def relative(self, amount: float | None) -> float | None:
        return None if amount is None else percent(amount, self.baseline or 0)

    def figures(self) -> dict[str, Any]:
        change = self.change
        amount, low, high = (change.mean, change.low, change.high) if change else (None,) * 3
        values = (*self[:3], amount, low, high, self.relative(amount), self.verdict)
        return dict(zip(_FIGURES, values, strict=True))


def difference(pairs: Sequence[tuple[float | None, float | None]]) -> Difference:
    both = [(old, new) for old, new in pairs if old is not None and new is not None]
    if not both:
        return Difference(0, None, None, None, Verdict.TOO_FEW)
    changes = [new - old for old, new in both]
    change = estimate(changes)
    if not any(changes):
        change, verdict = Estimate(0, 0), Verdict.SAME
    elif change.margin is None:
        verdict = Verdict.TOO_FEW
    elif abs(change.mean) <= change.margin:
        verdict = Verdict.UNCLEAR
    else:
        verdict = Verdict.HIGHER if change.mean > 0 else Verdict.LOWER
    old, new = (fmean(side) for side in zip(*both, strict=True))
    return Difference(len(both), old, new, change, verdict)


class Comparison(NamedTuple):
    sides: Sequence[Side]
    baseline: Side

    @property
    def cohorts(self) -> list[Cohort]:
        """With the groups of the last side, which is the one to have an A/B test if any does."""
        return [self.baseline.matching(cohort) for cohort in self.sides[-1].study.cohorts]

    def differences(self, side: Side, cohort: Cohort | None = None) -> dict[str, Difference]:
        cohort = cohort or self.baseline.study.everyone
        pairs = list(zip(cohort.diaries, side.matching(cohort).diaries, strict=True))
        return {
            name: difference([(measure(old), measure(new)) for old, new in pairs])
            for name, measure in MEASURES.items()
        }

    def changes(self, side: Side) -> list[TableChange]:
        seeds = [diary.seed for diary in side.study.diaries]
        return changes_between(self.baseline.study.rulebook, side.study.rulebook, seeds)

    def sheets(self) -> dict[str, Rows]:
        others = [side for side in self.sides if side is not self.baseline]
        return {
            "differences.csv": (
                (side.name, cohort.name, name, *found.figures().values())
                for side in others
                for cohort in self.cohorts
                for name, found in self.differences(side, cohort).items()
            ),
            "measures.csv": (
                (side.name, *player(diary), *(measure(diary) for measure in MEASURES.values()))
                for side in self.sides
                for diary in side.study.diaries
            ),
            "changes.csv": ((side.name, *one) for side in others for one in self.changes(side)),
            "side_warnings.csv": (
                (side.name, *warning_row(alert)) for side in self.sides for alert in side.alerts
            ),
        }
