"""What the writer and the readers of a log agree on. docs/saves.md describes each line."""

import json
from enum import StrEnum, auto

from game.base.units import MINUTE, SECOND, Millis

FORMAT = 1
SUFFIX = ".jsonl"
PULSE: Millis = 30 * SECOND
IDLE: Millis = 5 * MINUTE
"""A sitting is over once the player has done nothing for this long."""
CRASH = "crash"
"""The id of an `end` line. The others are quit, idle and away."""


class Kind(StrEnum):
    START = auto()
    BEGIN = auto()
    PULSE = auto()
    END = auto()
    GUIDE = auto()
    GUIDE_SKIPPED = auto()
    LEVEL = auto()
    BUILD = auto()
    ORDER = auto()
    BLOCKED = auto()
    SCREEN = auto()
    USED = auto()
    SHOWN = auto()
    PURCHASE = auto()
    AID = auto()
    THIN = auto()
    WHOLE = auto()


class Origin(StrEnum):
    """Where the game stood when its log began."""

    NEW = auto()
    PRESET = auto()
    SAVE = auto()


class Aid(StrEnum):
    """What an ordinary player does not have."""

    CHEAT = auto()
    BOT = auto()
    REWIND = auto()
    TABLES = auto()
    CLOCK = auto()


def encode(kind: Kind, wall: Millis, game: Millis, /, **facts: object) -> bytes:
    """In ASCII, so that no kill can tear a character."""
    line = {"v": FORMAT, "wall": wall, "game": game, "event": kind, **facts}
    return json.dumps(line, separators=(",", ":")).encode() + b"\n"
