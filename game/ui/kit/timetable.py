"""The clock of a show that reveals something. It can be hurried."""

from typing import NamedTuple

from game.ui.kit.motion import Motion

_HURRIED = 6


class Beat(NamedTuple):
    start: float
    seconds: float

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Timetable:
    length: float

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._time, self._speed = 0.0, 1

    @property
    def done(self) -> bool:
        return self._time >= self.length

    def progress(self, beat: Beat) -> float:
        if self._time >= beat.end:
            return 1
        return max(0, self._time - beat.start) / (beat.seconds or 1)

    def has_reached(self, moment: float) -> bool:
        return self._time >= moment

    def advance(self) -> None:
        self._time += self.length if self._motion.reduced else self._motion.step * self._speed

    def hurry(self) -> None:
        """The second time, to the end."""
        if self._speed == _HURRIED:
            self.skip()
        self._speed = _HURRIED

    def skip(self) -> None:
        self._time = max(self._time, self.length)
