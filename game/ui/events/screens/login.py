"""A window for each day."""

from typing import Any

from game.ui.events.screen import EventScreen


class LoginScreen(EventScreen[Any]):
    pass
