"""The time that one frame may spend on making sprites while a screen opens."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter


class Allowance:
    """What it does not permit is left out of the frame, and asks again in the next."""

    def __init__(self) -> None:
        self.seconds: float | None = None
        """None permits all, so that a run does not depend on the speed of the machine."""
        self.refusals = 0
        self._applies = False
        self._deadline: float | None = None

    def renew(self) -> None:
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
        if not self._applies or self.seconds is None:
            return True
        if self._deadline is None:
            self._deadline = perf_counter() + self.seconds
        elif perf_counter() >= self._deadline:
            self.refusals += 1
            return False
        return True
