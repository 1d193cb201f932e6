from game.ui.meta.screens.share.screen import ShareScreen

__all__ = ["ShareScreen"]
