"""Rounds to a goal. Finishing in a place with a prize leads on, and a lost round is run again."""

from functools import cached_property
from typing import Any

from game.base.refusal import Reason, Refusal
from game.base.rows import nth_or_last
from game.content.liveops.contests import RoundRow
from game.liveops.events import RoundEnded
from game.liveops.mechanics.contests.rivals import Contest, Standing
from game.liveops.terms import Gauge


class Race(Contest):
    @cached_property
    def rounds(self) -> list[RoundRow]:
        return self.index.rounds[self.id]

    @cached_property
    def round(self) -> RoundRow:
        return nth_or_last(self.rounds, len(self.progress.places))

    @property
    def terms(self) -> tuple[int, int]:
        return self.round.goal, self.round.rival_percent

    @property
    def gauge(self) -> Gauge | None:
        return None if self.complete else Gauge(self.progress.heat.points, self.round.goal)

    @property
    def complete(self) -> bool:
        return len(self.progress.places) >= len(self.rounds)

    @property
    def completion(self) -> Gauge:
        return Gauge.capped(len(self.progress.places), len(self.rounds))

    @property
    def lost(self) -> bool:
        finished = sum(rival.score >= self.round.goal for rival in self.rival_scores())
        return not self.complete and finished >= len(self.round.prizes)

    def heat_on_show(self) -> tuple[RoundRow, list[Standing]]:
        """The round just won stays on show, as it finished, until its prize is claimed."""
        won, number = self.progress.last_won, len(self.progress.places)
        stays = self.complete or self.is_unclaimed(f"round.{number}")
        if won and number <= len(self.rounds) and stays:
            return self.rounds[number - 1], self.lineup_of(won, won.rivals)
        return self.round, self.lineup()

    def summary(self) -> dict[str, Any]:
        places = list(self.progress.places)
        return super().summary() | {"round": self.round.round, "lost": self.lost, "places": places}

    def obstacle_to_joining(self, choice: str | None) -> Refusal | None:
        return None if self.lost else Refusal(Reason.ALREADY_JOINED)

    def join(self, choice: str | None) -> None:
        self.world.emit(RoundEnded(self.id, self.round.round, None))
        self.next_heat()

    def score(self, points: int) -> None:
        row, finished = self.round, 0
        self.catch_rivals_up()
        for rival in self.progress.heat.rivals:
            finished += rival.score >= row.goal
        if finished and finished >= len(row.prizes):
            self.join(None)
            self.catch_rivals_up()
            finished = 0
        heat = self.progress.heat
        heat.points += points
        if heat.points >= row.goal:
            heat.points = row.goal
            self._win(row, finished + 1)

    def _win(self, row: RoundRow, place: int) -> None:
        self.progress.places.append(place)
        self.progress.last_won = self.progress.heat
        self.world.emit(RoundEnded(self.id, row.round, place))
        self.award(f"round.{row.round}", row.prizes[place - 1])
        self.award(f"milestone.{row.round}", row.milestone)
        if self.complete:
            self.award_grand_prize()
        else:
            del self.round
            self.next_heat()
