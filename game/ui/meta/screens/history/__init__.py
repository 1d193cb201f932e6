from game.ui.meta.screens.history.screen import HistoryScreen

__all__ = ["HistoryScreen"]
