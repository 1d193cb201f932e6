"""Timed stages whose places fill with rivals. The last place is kept, so only time can defeat."""

from functools import cached_property
from typing import Any

from game.base.refusal import Reason, Refusal
from game.base.rows import grouped, nth_or_last
from game.base.units import CERTAIN, MINUTE, SECOND, Millis
from game.content.liveops.contests import ChamberRow, Difficulty
from game.core.activities.progress import EscapeProgress, Stopwatch
from game.core.activities.state import Edition, Status
from game.liveops.events import RoundEnded
from game.liveops.live import Live
from game.liveops.mechanics.contests.faces import Face, draw_faces
from game.liveops.terms import Gauge


class Escape(Live[EscapeProgress]):
    needs_signup = True
    tells_of_its_end = True

    @staticmethod
    def begin(edition: Edition) -> EscapeProgress:
        return EscapeProgress()

    @cached_property
    def routes(self) -> dict[Difficulty, list[ChamberRow]]:
        routes = grouped(self.index.chambers[self.id], lambda row: row.difficulty)
        return {difficulty: routes[difficulty] for difficulty in Difficulty if difficulty in routes}

    @property
    def difficulty(self) -> Difficulty:
        """The easiest, until another is chosen."""
        chosen = self.progress.difficulty
        return chosen if chosen in self.routes else next(iter(self.routes))

    @cached_property
    def route(self) -> list[ChamberRow]:
        return self.routes[self.difficulty]

    @property
    def chamber(self) -> ChamberRow:
        return nth_or_last(self.route, self.progress.cleared)

    @property
    def gauge(self) -> Gauge | None:
        return Gauge(self.progress.points, self.chamber.goal) if self.deadline else None

    @property
    def complete(self) -> bool:
        return self.progress.cleared >= len(self.route)

    @property
    def completion(self) -> Gauge:
        return Gauge.capped(self.progress.cleared, len(self.route))

    @property
    def stage_time(self) -> Millis:
        return self.index.escapes[self.id].stage_s * SECOND

    @property
    def deadline(self) -> Millis | None:
        started = self.progress.clock.started_at
        return None if started is None else started + self.stage_time

    @property
    def speed(self) -> int:
        row = self.index.escapes[self.id]
        speeds = range(row.speed_min, row.speed_max + 1)
        return self.chance_for(self.progress.attempts).choice("speed", speeds)

    @property
    def places_taken(self) -> int:
        row, clock, winners = self.index.escapes[self.id], self.progress.clock, self.chamber.winners
        if clock.started_at is None:
            return 0
        active = self.now - clock.started_at - clock.away
        pressure = (active * row.active_ppm + clock.away * row.offline_ppm) * self.speed
        return min(winners - 1, winners * pressure // (100 * MINUTE * CERTAIN))

    def crowd(self, count: int) -> list[Face]:
        return draw_faces(self.world.content, self.chance_for(self.progress.attempts), count)

    def summary(self) -> dict[str, Any]:
        progress = self.progress
        return {
            "difficulty": progress.difficulty,
            "stage": progress.cleared,
            "points": progress.points,
            "places": self.chamber.winners,
            "places_taken": self.places_taken,
        }

    def obstacle_to_joining(self, choice: str | None) -> Refusal | None:
        if choice is not None and choice not in self.routes:
            return Refusal(Reason.NO_SUCH_DIFFICULTY)
        if refusal := super().obstacle_to_joining(choice):
            return refusal
        changing = self.progress.cleared and choice not in (None, self.difficulty)
        return Refusal(Reason.DIFFICULTY_FIXED) if changing else None

    def join(self, choice: str | None) -> None:
        self.progress.difficulty = Difficulty(choice or self.difficulty)
        self.route = self.routes[self.difficulty]
        self._start_stage()

    def score(self, points: int) -> None:
        progress, chamber = self.progress, self.chamber
        progress.points += points
        if progress.points < chamber.goal:
            return
        self.world.emit(RoundEnded(self.id, chamber.stage, self.places_taken + 1))
        self.award(f"stage.{chamber.stage}", chamber.rewards)
        progress.cleared += 1
        self._start_stage()
        if self.complete:
            progress.clock = Stopwatch()
            self.award_grand_prize()

    def time_up(self) -> None:
        self.progress.points, self.progress.clock = 0, Stopwatch()
        if not self.complete:
            self.world.emit(RoundEnded(self.id, self.chamber.stage, None))
            self.set_status(Status.SIGNUP)

    def pass_time_away(self, duration: Millis) -> None:
        if self.progress.clock.started_at is not None:
            self.progress.clock.away += duration

    def _start_stage(self) -> None:
        progress = self.progress
        progress.points, progress.clock = 0, Stopwatch(self.now)
        progress.attempts += 1
