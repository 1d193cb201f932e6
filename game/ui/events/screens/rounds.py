"""What the screens of a race and a duel share."""

from pygame import FRect

from game.content.economy import Rewards
from game.liveops.live import total_of
from game.liveops.mechanics.contests.race import Race
from game.ui.events.screen import EventScreen
from game.ui.kit.kit import ordinal
from game.ui.kit.widgets import (
    Icon,
    button,
)
from game.ui.stage import Stage


class RoundsScreen(EventScreen[Race]):
    def __init__(self, stage: Stage, live: Race) -> None:
        super().__init__(stage, live)
        self._shares: dict[int, float] = {}

    @property
    def remark(self) -> str:
        live, say = self.live, self.kit.say
        if live.lost:
            return say("event.round_lost", number=live.round.round)
        if live.run.unclaimed and live.progress.places:
            return say(
                "event.round_won",
                number=len(live.progress.places),
                place=ordinal(say, live.progress.places[-1]),
            )
        if live.complete:
            return super().remark
        return say(
            "event.round", number=live.round.round, count=len(live.rounds), goal=live.round.goal
        )

    @property
    def next_prize(self) -> Rewards:
        return (
            {}
            if self.live.complete
            else total_of((self.live.round.first, self.live.round.milestone))
        )

    def draw_action(self, rect: FRect) -> None:
        if self.live.lost and not self.is_over:
            label = Icon("icons/refresh"), self.kit.say("event.retry")
            button(self.kit, "join", rect, label, self.join, beckons=True)
        else:
            super().draw_action(rect)

    def share_of(self, lane: int, score: int) -> float:
        """It glides, and from the start when the screen opens."""
        share = self.kit.motion.approach(
            self._shares.get(lane, 0), min(1, score / self.live.round.goal), 3
        )
        self._shares[lane] = share
        return share
