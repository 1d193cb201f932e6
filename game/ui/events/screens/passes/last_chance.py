"""A pass that has ended."""

from game.ui.popups.queued import QueuedPopup


class LastChancePopup(QueuedPopup):
    pass
