"""A track on which each day of play is a point. A missed day does not set it back."""

from game.core.activities.progress import LoginProgress
from game.core.activities.state import Edition
from game.liveops.stages import Climber


class Login(Climber[LoginProgress]):
    @staticmethod
    def begin(edition: Edition) -> LoginProgress:
        return LoginProgress()

    @property
    def awaits_a_visit(self) -> bool:
        return self.progress.last_visit != self.state.day and not self.complete

    @property
    def pays_for_a_visit(self) -> bool:
        gauge = self.gauge
        return self.awaits_a_visit and gauge is not None and gauge.have + 1 >= gauge.need

    def visit(self) -> None:
        if self.awaits_a_visit:
            self.progress.last_visit = self.state.day
            self.earn(1)
