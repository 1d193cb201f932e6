"""One table for the whole window, with prizes by the final place."""

from game.base.rows import nth_or_last
from game.base.units import DAY
from game.content.economy import Rewards
from game.liveops.mechanics.contests.rivals import Contest

PLACE_PRIZE = "place"


class Ranking(Contest):
    @property
    def terms(self) -> tuple[int, int]:
        row, edition = self.index.rankings[self.id], self.run.edition
        # The moment of the end still belongs to the last day.
        day = max(0, self.now - (self.now == self.run.ends_at) - edition.starts_at) // DAY
        percents = row.rival_percents
        return nth_or_last(row.caps, day), percents[edition.ordinal % len(percents)]

    @property
    def final_place(self) -> int:
        return self.progress.places[0] if self.progress.places else 0

    def prize_for(self, place: int) -> Rewards:
        rows = self.index.places[self.id]
        return next((row.rewards for row in rows if place <= row.last_place), {})

    def score(self, points: int) -> None:
        self.catch_rivals_up()
        self.progress.heat.points += points

    def close(self) -> None:
        if self.progress.heat.points:
            self.progress.places = [self.place]
            self.award(PLACE_PRIZE, self.prize_for(self.place))
