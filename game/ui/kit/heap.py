"""Has the C library keep the memory of a large surface for the next one."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGEST_KEPT, _MOST_KEPT = 32 * 2**20, 128 * 2**20


def keep_large_blocks() -> None:
    """glibc would give it back, and touching fresh pages doubles the time to open a screen."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Another C library has no mallopt.
            from ctypes import CDLL

            mallopt = CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGEST_KEPT)
            mallopt(_M_TRIM_THRESHOLD, _MOST_KEPT)
