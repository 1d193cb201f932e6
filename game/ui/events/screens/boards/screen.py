"""An event's board."""

from typing import Any

from game.ui.events.screen import EventScreen


class BoardsScreen(EventScreen[Any]):
    pass
