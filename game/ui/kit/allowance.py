"""The time that one frame may spend on making sprites while a screen opens."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

MOST_SHORT_FRAMES = 60
"""In a row. Then one frame makes all that is left, so that no screen can be held back for ever."""


class Allowance:
    """What it does not permit is left out of the frame, and asks again in the next."""

    def __init__(self) -> None:
        self.seconds: float | None = None
        """None permits all, so that a run does not depend on the speed of the machine."""
        self.refusals = 0
        self._applies = False
        self._deadline: float | None = None
        self._short_frames = self._earlier_refusals = 0

    def renew(self) -> None:
        was_short, self._earlier_refusals = self.refusals != self._earlier_refusals, self.refusals
        self._short_frames = self._short_frames + 1 if was_short else 0
        self._deadline = None

    def use_up(self) -> None:
        self._deadline = 0

    @contextmanager
    def applying(self, applies: bool) -> Iterator[None]:
        before, self._applies = self._applies, applies
        try:
            yield
        finally:
            self._applies = before

    def permits(self) -> bool:
        """The first to ask in a frame is always permitted."""
        if not self._applies or self.seconds is None or self._short_frames >= MOST_SHORT_FRAMES:
            return True
        if self._deadline is None:
            self._deadline = perf_counter() + self.seconds
        elif perf_counter() >= self._deadline:
            self.refusals += 1
            return False
        return True
