from game.ui.meta.screens.bundles.screen import BundlesScreen

__all__ = ["BundlesScreen"]
