"""Preferences, the list of keys, the choice of save, and the way out."""

from game.ui.popups.settings.menu import SettingsPopup

__all__ = ["SettingsPopup"]
