"""The album."""

from typing import Any

from game.ui.events.screen import EventScreen


class AlbumScreen(EventScreen[Any]):
    pass
