"""Points that climb a row of stages, for any mechanic that has them."""

from functools import cached_property
from typing import Any, TypeVar

from game.base.rows import for_level
from game.content.liveops.tracks import StageRow
from game.core.activities.progress import Climb, DiceProgress, LoginProgress, TrackProgress
from game.core.economy.rewards import total_of
from game.liveops.bundles import compose
from game.liveops.live import AnyLive, Live
from game.liveops.terms import Gauge

MOST_REPEATS = 1000
"""Of a stage at one go, or of a pass's last one in all, so that no figure can hang the game."""


def stage_key(row: StageRow) -> str:
    return f"stage.{row.stage}"


class Stages:
    def __init__(self, live: AnyLive, climb: Climb, *, ends_the_run: bool = True) -> None:
        self._live, self.climb, self._ends_the_run = live, climb, ends_the_run
        rows = live.index.stages.get(live.id, [])
        band = for_level(rows, live.run.level)
        self.rows = [row for row in rows if band and row.from_level == band.from_level]
        self.next = self._next()

    @property
    def gauge(self) -> Gauge | None:
        if self.next is None:
            return None
        return Gauge.capped(self.climb.points, self.next.points)

    @property
    def total(self) -> int:
        climb, rows = self.climb, self.rows
        repeated = max(0, climb.reached - len(rows)) * rows[-1].points if rows else 0
        return sum(row.points for row in rows[: climb.reached]) + repeated + climb.points

    def add(self, points: int) -> None:
        climb = self.climb
        climb.points += points
        if self.rows and self.rows[-1].repeats:
            ahead = sum(row.points for row in self.rows[climb.reached : -1])
            climb.points = min(climb.points, ahead + MOST_REPEATS * self.rows[-1].points)
        while self.next and climb.points >= self.next.points:
            climb.points -= self.next.points
            climb.reached += 1
            self._pay(self.next)
            self.next = self._next()

    def _next(self) -> StageRow | None:
        if self.climb.reached < len(self.rows):
            return self.rows[self.climb.reached]
        return self.rows[-1] if self.rows and self.rows[-1].repeats else None

    def _pay(self, row: StageRow) -> None:
        live = self._live
        bundle = compose(live.world, row.pool, row.budget) if row.pool and row.budget else {}
        live.award(stage_key(row), total_of((row.rewards, bundle)))
        if self.climb.reached == len(self.rows) and self._ends_the_run:
            live.award_grand_prize()


C = TypeVar("C", bound=TrackProgress | LoginProgress | DiceProgress)


class Climber(Live[C]):
    """A mechanic whose prizes are its stages."""

    @cached_property
    def stages(self) -> Stages:
        return Stages(self, self.progress.climb)

    @property
    def gauge(self) -> Gauge | None:
        return self.stages.gauge

    @property
    def complete(self) -> bool:
        return self.stages.next is None

    @property
    def completion(self) -> Gauge:
        stages = len(self.stages.rows)
        return Gauge.capped(self.progress.climb.reached, stages)

    def summary(self) -> dict[str, Any]:
        return {"points": self.stages.total, "stage": self.progress.climb.reached}

    def score(self, points: int) -> None:
        self.stages.add(points)

    def set_up(self) -> None:
        self.stages.add(0)  # A stage may have become cheaper.
