"""The home screen."""

from game.ui.scenes.home.page import HomePage

__all__ = ["HomePage"]
