"""The collection book."""

from game.ui.popups.book.spread import BookPopup

__all__ = ["BookPopup"]
