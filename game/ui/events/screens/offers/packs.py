"""Packs on sale."""

from typing import Any

from game.ui.events.screen import EventScreen


class PacksScreen(EventScreen[Any]):
    pass
