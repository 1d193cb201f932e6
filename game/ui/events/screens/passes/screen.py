"""A pass."""

from typing import Any

from game.ui.events.screen import EventScreen


class PassScreen(EventScreen[Any]):
    pass
