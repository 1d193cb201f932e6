from game.ui.meta.screens.wardrobe.screen import WardrobeScreen

__all__ = ["WardrobeScreen"]
