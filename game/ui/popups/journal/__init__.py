"""The story so far, chapter by chapter."""

from game.ui.popups.journal.album import JournalPopup

__all__ = ["JournalPopup"]
