"""Points climb a track, and each stage has a prize."""

from game.core.activities.progress import TrackProgress
from game.core.activities.state import Edition
from game.liveops.stages import Climber


class Track(Climber[TrackProgress]):
    @staticmethod
    def begin(edition: Edition) -> TrackProgress:
        return TrackProgress()
