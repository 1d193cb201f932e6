"""Lets the bot play on screen, a little in each frame."""

import time

from game.core.event import Event
from game.script.autoplay import Autoplay

SPEEDS = (1, 4, 20, None)
"""In commands a second. None is as many as leave the window smooth."""

_SECONDS_A_FRAME = 0.008
_MOST_OWED = 3


class Pilot:
    def __init__(self) -> None:
        self.speed: int | None = SPEEDS[1]
        self.spender = False
        self.autoplay: Autoplay | None = None
        self.limit: int | None = None
        """For `bot N`, which is played at full speed."""
        self._owed = 0.0

    def start(self, autoplay: Autoplay, limit: int | None = None) -> None:
        self.autoplay, self.limit, self._owed = autoplay, limit, 1

    def stop(self) -> None:
        self.autoplay = None

    @property
    def finished(self) -> bool:
        autoplay = self.autoplay
        return autoplay is None or autoplay.stuck or autoplay.played == self.limit

    @property
    def pace(self) -> int | None:
        return self.speed if self.limit is None else None

    def play(self, seconds: float) -> list[Event]:
        events, deadline = list[Event](), time.perf_counter() + _SECONDS_A_FRAME
        pace = self.pace
        self._owed = min(_MOST_OWED, self._owed + seconds * pace) if pace else 1
        while self.autoplay and self._owed >= 1 and not self.finished:
            events += self.autoplay.step()
            self._owed -= bool(pace)
            if time.perf_counter() >= deadline:
                break
        return events
