"""Shrinks a log that has reached its cap, and keeps what a report can least do without."""

import json
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from game.base.units import DAY, Millis
from game.persistence.analytics.lines import Kind, encode

_NEVER_LANDMARKS = (Kind.BEGIN, Kind.PULSE, Kind.END, Kind.BUILD, Kind.ORDER, Kind.PURCHASE)
_LATEST_LINES = 200


class Worth(IntEnum):
    """The most precious first."""

    LANDMARK = auto()
    """The first line of its kind and id, such as a lesson or a level; and the latest lines."""
    FIRST_DAY = auto()
    OUTLINE = auto()
    """The two ends of a sitting, and purchases."""
    DETAIL = auto()


class _Line(NamedTuple):
    raw: bytes
    kind: str
    subject: str
    wall: Millis
    game: Millis


def thinned(log: bytes, budget: int) -> bytes:
    """The stretch that has lost lines is put between a `thin` line and a `whole` line."""
    lines = list(_readable(log))
    worths = list(_worths(lines))

    def turn(index: int) -> tuple[Worth, int]:
        return worths[index], -index if worths[index] is Worth.DETAIL else index

    marks = {index for index, line in enumerate(lines) if line.kind in (Kind.THIN, Kind.WHOLE)}
    lost = set(marks)
    for index in sorted(set(range(len(lines))) - marks, key=turn):
        if (budget := budget - len(lines[index].raw)) < 0:
            lost.add(index)
    kept = [b"" if index in lost else line.raw for index, line in enumerate(lines)]
    if lost:
        for kind, index in ((Kind.THIN, min(lost)), (Kind.WHOLE, max(lost))):
            kept[index] += encode(kind, lines[index].wall, lines[index].game)
    return b"".join(kept)


def _readable(log: bytes) -> Iterator[_Line]:
    for raw in log.splitlines():
        try:
            line = json.loads(raw)
            times = int(line["wall"]), int(line["game"])
            yield _Line(raw + b"\n", str(line["event"]), str(line.get("id", "")), *times)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            continue


def _worths(lines: list[_Line]) -> Iterator[Worth]:
    seen, first_day = set[tuple[str, str]](), True
    for index, line in enumerate(lines):
        first_day = first_day and line.wall < lines[0].wall + DAY
        is_first = line.kind not in _NEVER_LANDMARKS and (line.kind, line.subject) not in seen
        seen.add((line.kind, line.subject))
        if is_first or index >= len(lines) - _LATEST_LINES:
            yield Worth.LANDMARK
        elif first_day:
            yield Worth.FIRST_DAY
        elif line.kind in (Kind.BEGIN, Kind.END, Kind.PURCHASE):
            yield Worth.OUTLINE
        else:  # A sitting that was killed ends with the line before the next begins.
            yield Worth.OUTLINE if lines[index + 1].kind == Kind.BEGIN else Worth.DETAIL
