"""An endless chain."""

from typing import Any

from game.ui.events.screen import EventScreen


class EndlessScreen(EventScreen[Any]):
    pass
