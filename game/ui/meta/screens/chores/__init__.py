from game.ui.meta.screens.chores.screen import ChoresScreen

__all__ = ["ChoresScreen"]
