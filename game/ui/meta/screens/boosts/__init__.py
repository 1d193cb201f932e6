from game.ui.meta.screens.boosts.screen import BoostsScreen

__all__ = ["BoostsScreen"]
