from game.ui.meta.screens.companions.screen import CompanionsScreen

__all__ = ["CompanionsScreen"]
