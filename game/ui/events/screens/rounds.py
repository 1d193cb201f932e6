"""What the screens of a race and a duel share."""

from pygame import FRect

from game.content.economy import Rewards
from game.content.liveops.contests import RoundRow
from game.core.economy.rewards import total_of
from game.liveops.mechanics.contests.race import Race
from game.liveops.mechanics.contests.rivals import Standing
from game.ui.events.screen import EventScreen
from game.ui.kit.kit import ordinal
from game.ui.stage import Stage


class RoundsScreen(EventScreen[Race]):
    sound = "overtake"

    def __init__(self, stage: Stage, live: Race) -> None:
        super().__init__(stage, live)
        self._shares: dict[int, float] = {}

    @property
    def heat(self) -> tuple[RoundRow, list[Standing]]:
        return self.stage.recall(self.live.id, self.live.heat_on_show)

    @property
    def shows_a_finish(self) -> bool:
        return self.heat[0].round <= len(self.live.progress.places)

    @property
    def remark(self) -> str:
        live, say, number = self.live, self.kit.say, self.heat[0].round
        if self.shows_a_finish and self.due:
            key = "event.round_placed" if len(live.rivals) > 1 else "event.round_won"
            return say(key, number=number, place=ordinal(say, live.progress.places[-1]))
        if live.complete:
            return super().remark
        if live.lost:
            return say("event.round_lost", number=number)
        return say("event.round", number=number, goal=live.round.goal)

    @property
    def next_prize(self) -> Rewards:
        row = self.live.round
        return {} if self.live.complete else total_of((row.first, row.milestone))

    def draw_gauge(self, rect: FRect) -> None:
        if not self.shows_a_finish:
            super().draw_gauge(rect)

    def draw_action(self, rect: FRect) -> None:
        if self.live.lost and not self.is_over:
            self.draw_retry(rect)
        else:
            super().draw_action(rect)

    def share_of(self, lane: int, score: int) -> float:
        """It glides, and from the start when the screen opens."""
        goal = min(1, score / self.heat[0].goal)
        self._shares[lane] = self.kit.motion.approach(self._shares.get(lane, 0), goal, 3)
        return self._shares[lane]
