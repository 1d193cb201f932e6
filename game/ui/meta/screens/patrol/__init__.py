from game.ui.meta.screens.patrol.screen import PatrolScreen

__all__ = ["PatrolScreen"]
