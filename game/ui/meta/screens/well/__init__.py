from game.ui.meta.screens.well.screen import WellScreen

__all__ = ["WellScreen"]
