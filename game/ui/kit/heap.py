"""Keeps the memory of a long game flat, and its frames from waiting for more."""

import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST_KEPT, _MOST_KEPT = 32 * 2**20, 128 * 2**20
SECONDS_BETWEEN_SWEEPS = 20


def keep_large_blocks() -> None:
    """glibc would give it back, and touching fresh pages doubles the time to open a screen."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Another C library has no mallopt.
            from ctypes import CDLL

            mallopt = CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGEST_KEPT)
            mallopt(_M_TRIM_THRESHOLD, _MOST_KEPT)


class Sweeper:
    """Frees closed screens, which Python would leave for hours: it counts objects, not pixels."""

    def __init__(self) -> None:
        gc.freeze()  # The code and the tables stay, so a sweep need not look at them.
        self._due = float(SECONDS_BETWEEN_SWEEPS)

    def update(self, now: float) -> None:
        if now >= self._due:
            self._due = now + SECONDS_BETWEEN_SWEEPS
            gc.collect()
