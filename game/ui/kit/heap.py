"""Has the C library give the memory of a large surface back as soon as it is freed."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MEGABYTE = 2**20


def map_large_blocks() -> None:
    """glibc learns to keep them in its heap, where the gaps between them come to some 50 MB."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # Another C library has no mallopt.
            from ctypes import CDLL

            mallopt = CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
            mallopt(_M_TRIM_THRESHOLD, 8 * _MEGABYTE)
