from game.ui.meta.screens.collections.screen import CollectionsScreen

__all__ = ["CollectionsScreen"]
