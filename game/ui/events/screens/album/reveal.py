"""Opening a pack."""

from game.ui.popups.queued import QueuedPopup


class RevealPopup(QueuedPopup):
    pass
