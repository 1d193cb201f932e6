"""The lanes of a pass, and the tiers on sale."""

from typing import Any

from pygame import FRect

from game.liveops.lanes import Lanes
from game.ui.events.screen import EventScreen


class LanesPanel:
    def __init__(self, screen: EventScreen[Any]) -> None:
        self._screen = screen

    def draw(self, rect: FRect, lanes: Lanes) -> None:
        pass
