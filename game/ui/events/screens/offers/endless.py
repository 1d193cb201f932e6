"""A chain by itself, endless or not."""

from pygame import FRect

from game.liveops.mechanics.offers.endless import Endless
from game.ui.events.screen import EventScreen
from game.ui.events.screens.offers.chain import ChainPanel
from game.ui.kit import theme
from game.ui.kit.widgets import button
from game.ui.stage import Stage


class EndlessScreen(EventScreen[Endless]):
    def __init__(self, stage: Stage, live: Endless) -> None:
        super().__init__(stage, live)
        self._panel = ChainPanel(stage)

    def accept(self) -> None:
        if not self._panel.take(self.live.chain):
            super().accept()

    def draw_action(self, rect: FRect) -> None:
        if self.is_over or self.live.complete:
            super().draw_action(rect)
        else:
            label = self.kit.say("offer.decline")
            button(self.kit, "decline", rect, label, self.close, theme.CREAM)

    def draw_field(self, rect: FRect) -> None:
        self._panel.draw(rect, self.live.chain)
