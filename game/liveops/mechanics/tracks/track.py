"""Points climb a track, and each stage has a prize."""

from functools import cached_property
from typing import Any

from game.core.activities.progress import TrackProgress
from game.core.activities.state import Edition
from game.liveops.live import Gauge, Live
from game.liveops.stages import Stages


class Track(Live[TrackProgress]):
    @staticmethod
    def begin(edition: Edition) -> TrackProgress:
        return TrackProgress()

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
        return Gauge(min(self.progress.climb.reached, stages), stages)

    def summary(self) -> dict[str, Any]:
        return {"points": self.stages.total, "stage": self.progress.climb.reached}

    def score(self, points: int) -> None:
        self.stages.add(points)

    def settle_in(self) -> None:
        self.stages.add(0)  # A stage may have become cheaper.
