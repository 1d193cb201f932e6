"""The rival model.

Each rival is updated on a fixed grid of time. While it is not ahead, an update takes it to a share
of the player's score plus an offset. Once ahead, it only adds small steps, which are mostly zero.
Between two of the player's scores all of this is one sum, so waiting changes nothing in the state.
"""

from abc import abstractmethod
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from game.base.chance import Chance, scatter
from game.base.units import SECOND, Millis
from game.content.liveops.contests import RivalRow
from game.core.activities.progress import ContestProgress, Heat, RivalScore
from game.core.activities.state import Edition
from game.liveops.live import Live
from game.liveops.mechanics.contests.faces import Face, draw_faces


class Rival:
    def __init__(self, tier: RivalRow, chance: Chance) -> None:
        self.tier, self._seed = tier, chance.below("offsets", 1 << 62)
        self.ratio = chance.choice("ratio", range(tier.ratio_min, tier.ratio_max + 1))
        self._interval = tier.interval_s * SECOND
        self._head_start = chance.below("grid", self._interval)
        self._first_step = chance.below("steps", len(tier.ahead_steps))
        self.initial = tier.initial and tier.initial + self._offset(0)
        self._sums = (0, *accumulate(tier.ahead_steps))

    def updates_by(self, heat: Heat, now: Millis) -> int:
        tier, started, away = self.tier, heat.clock.started_at, heat.clock.away
        started = now if started is None else started
        idle = (started - heat.opened_at) * tier.idle_percent
        weighted = idle + (now - started - away) * 100 + away * tier.standby_percent
        return (weighted // 100 + self._head_start) // self._interval

    def score_after(self, last: RivalScore, updates: int, player: int, percent: int) -> int:
        score, done = last.score, last.updates
        if updates <= done:
            return score
        if score <= player:
            done += 1
            score = max(score, self._target(done, player, percent))
        return score + self._crept(updates) - self._crept(done) if score > player else score

    def _target(self, update: int, player: int, percent: int) -> int:
        tier = self.tier
        target = ((player * self.ratio + 100 * self._offset(update)) * percent + 5000) // 10_000
        return target if tier.lead is None else min(target, player + tier.lead)

    def _offset(self, update: int) -> int:
        least, most = self.tier.offset_min, self.tier.offset_max
        return least + scatter(self._seed + update, most - least + 1)

    def _crept(self, updates: int) -> int:
        """It takes the steps in turn, from one drawn at random."""
        laps, steps = divmod(self._first_step + updates, len(self._sums) - 1)
        return laps * self._sums[-1] + self._sums[steps]


class Standing(NamedTuple):
    face: Face | None
    """None for the player."""
    score: int


def _summary_of(face: Face, score: int) -> dict[str, Any]:
    return {"name": "_".join(face.name), "avatar": face.avatar, "frame": face.frame, "score": score}


class Contest(Live[ContestProgress]):
    tells_of_its_end = True

    @staticmethod
    def begin(edition: Edition) -> ContestProgress:
        return ContestProgress(Heat(edition.starts_at))

    @property
    @abstractmethod
    def terms(self) -> tuple[int, int]:
        """The most that a rival may score now, and the percentage that scales what it aims at."""

    @cached_property
    def rivals(self) -> list[Rival]:
        chance = self.chance_for(self.progress.heat.number)
        tiers = self.index.rivals[self.id]
        return [Rival(tier, chance) for tier in tiers for _ in range(tier.count)]

    def lineup(self) -> list[Standing]:
        """The player, then the rivals in an order that never changes."""
        return self.lineup_of(self.progress.heat, self.rival_scores())

    def lineup_of(self, heat: Heat, rivals: list[RivalScore]) -> list[Standing]:
        faces = draw_faces(self.world.content, self.chance_for(heat.number), len(rivals))
        return [Standing(None, heat.points), *map(Standing, faces, (one.score for one in rivals))]

    def standings(self) -> list[Standing]:
        """The player wins a tie."""
        return sorted(self.lineup(), key=lambda one: -one.score)

    @property
    def place(self) -> int:
        return 1 + sum(rival.score > self.progress.heat.points for rival in self.rival_scores())

    def summary(self) -> dict[str, Any]:
        rivals = [_summary_of(face, score) for face, score in self.standings() if face]
        return {"points": self.progress.heat.points, "place": self.place, "rivals": rivals}

    def rival_scores(self) -> list[RivalScore]:
        heat, now = self.progress.heat, self.now
        cap, percent = self.terms
        scores = []
        for number, rival in enumerate(self.rivals):
            last = heat.rivals[number] if number < len(heat.rivals) else RivalScore(rival.initial)
            updates = max(0, rival.updates_by(heat, now))
            if updates != last.updates or last.score > cap:
                score = rival.score_after(last, updates, heat.points, percent)
                last = RivalScore(min(score, cap), updates)
            scores.append(last)
        return scores

    def catch_rivals_up(self) -> None:
        """Stores the rivals' scores. Call it before the player's changes, as they chase that."""
        heat = self.progress.heat
        heat.rivals = self.rival_scores()
        if heat.clock.started_at is None:
            heat.clock.started_at = self.now

    def next_heat(self) -> None:
        self.progress.heat = Heat(self.now, self.progress.heat.number + 1)
        del self.rivals

    def pass_time_away(self, duration: Millis) -> None:
        if (clock := self.progress.heat.clock).started_at is not None:
            clock.away += duration
