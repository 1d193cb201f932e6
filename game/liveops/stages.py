"""Points that climb a row of stages, for any mechanic that has them."""

from game.content.content import for_level
from game.content.liveops.tracks import StageRow
from game.core.activities.progress import Climb
from game.liveops.bundles import compose
from game.liveops.live import AnyLive, Gauge, total_of


def stage_key(row: StageRow) -> str:
    return f"stage.{row.stage}"


class Stages:
    def __init__(self, live: AnyLive, climb: Climb) -> None:
        self._live, self.climb = live, climb
        rows = live.index.stages.get(live.id, [])
        band = for_level(rows, live.run.level)
        self.rows = [row for row in rows if band and row.from_level == band.from_level]
        self.next = self._next()

    @property
    def gauge(self) -> Gauge | None:
        if self.next is None:
            return None
        return Gauge(min(self.climb.points, self.next.points), self.next.points)

    @property
    def total(self) -> int:
        climb, rows = self.climb, self.rows
        repeated = max(0, climb.reached - len(rows)) * rows[-1].points if rows else 0
        return sum(row.points for row in rows[: climb.reached]) + repeated + climb.points

    def add(self, points: int) -> None:
        climb = self.climb
        climb.points += points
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
        if self.climb.reached == len(self.rows):
            live.award_grand_prize()
