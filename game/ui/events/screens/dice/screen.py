"""The ring and the die."""

from typing import Any

from game.ui.events.screen import EventScreen


class DiceScreen(EventScreen[Any]):
    pass
