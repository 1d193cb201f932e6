"""The wall clock and the system's chance, which the rules never see."""

import os
import time
from collections.abc import Callable

from game.base.units import Millis

Clock = Callable[[], Millis]


def system_clock() -> Millis:
    return time.time_ns() // 1_000_000


def random_seed() -> int:
    return int.from_bytes(os.urandom(6))


class ManualClock:
    """A wall clock that moves only when told to."""

    def __init__(self, now: Millis) -> None:
        self.now = now

    def __call__(self) -> Millis:
        return self.now
