"""Picks from the rows of a table, and groups them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

K = TypeVar("K")
T = TypeVar("T")


class _FromLevel(Protocol):
    @property
    def from_level(self) -> int: ...


Banded = TypeVar("Banded", bound=_FromLevel)


def for_level(rows: Iterable[Banded], level: int) -> Banded | None:
    """The row with the highest from_level that this level has reached; the last of equals."""
    reached = [row for row in rows if row.from_level <= level]
    return max(reversed(reached), key=lambda row: row.from_level, default=None)


def grouped(rows: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def nth_or_last(rows: Sequence[T], index: int) -> T:
    """For a table whose last row repeats."""
    return rows[index] if index < len(rows) else rows[-1]
