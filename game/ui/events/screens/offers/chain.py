"""The cells of an endless chain."""

from typing import Any

from pygame import FRect

from game.liveops.chain import Chain
from game.ui.events.screen import EventScreen


class ChainPanel:
    def __init__(self, screen: EventScreen[Any]) -> None:
        self._screen = screen

    def draw(self, rect: FRect, chain: Chain) -> None:
        pass
