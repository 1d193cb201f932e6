"""Reads a log as it arrives from a tester, who may have opened it in any editor."""

import re
from itertools import accumulate
from pathlib import Path
from typing import Annotated, NamedTuple

from annotated_types import Interval, MaxLen
from pydantic import BaseModel, ConfigDict, ValidationError

from game.base.decoding import decode
from game.base.errors import InputError
from game.base.units import LAST_MOMENT, Millis
from game.content.loader import read_bytes
from game.persistence.analytics.lines import FORMAT
from game.persistence.save_format import first_fault

MAX_LINE_LENGTH = 4000
MAX_NESTING = 4
MAX_TORN_LINES = 1000

_PADDING = " \t\ufeff\0"
"""Joined files have byte-order marks inside, and a power cut can leave zeros."""
_OPENING = re.compile(r'\{\s*(?:"v"|"v?$|$)')
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+')
_VERSION = re.compile(r'\{\s*"v"\s*:\s*(\d{1,9})')
_NO_LOG = "this is no line of a Hearthvale log"

Moment = Annotated[Millis, Interval(ge=0, le=LAST_MOMENT)]
Amount = Annotated[int, Interval(ge=0, le=10**12)]
Name = Annotated[str, MaxLen(200)]


class Entry(BaseModel):
    """Events and keys that it does not know are from a later version, and are passed over."""

    model_config = ConfigDict(strict=True, frozen=True)

    v: Annotated[int, Interval(ge=1, le=FORMAT)]
    wall: Moment
    game: Moment
    event: Name
    id: Name = ""
    origin: Name = ""
    seed: int = 1
    version: Name = ""
    level: Amount | None = None
    builds: Amount | None = None
    energy: Amount | None = None
    room: Amount | None = None
    lesson: Name = ""
    screen: Name = ""
    refused: dict[Name, Amount] | None = None
    number: Amount = 0
    step: Name = ""
    cents: Amount = 0


class Log(NamedTuple):
    entries: list[Entry]
    torn: list[int]
    """The numbers of the lines that were cut short."""


def read_log(path: Path) -> Log:
    try:
        text = decode(read_bytes(path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    log = Log([], [])
    for number, raw in enumerate(text.split("\n"), 1):
        if not (line := raw.strip(_PADDING)):
            continue
        try:
            if entry := _entry(line):
                log.entries.append(entry)
            elif len(log.torn) < MAX_TORN_LINES:
                log.torn.append(number)
            else:
                raise InputError(f"over the limit of {MAX_TORN_LINES} torn lines")
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
    if not log.entries:
        why = f", line {log.torn[0]}: it is cut short, and no line is whole" if log.torn else ""
        raise InputError(f"{path}{why or ': the file is empty'}")
    return log


def _entry(line: str) -> Entry | None:
    """None for a line that was cut short."""
    if _is_too_deep(line[:MAX_LINE_LENGTH]):
        raise InputError(f"nested deeper than the limit of {MAX_NESTING}")
    if len(line) > MAX_LINE_LENGTH:
        raise InputError(f"{_NO_LOG}: it is over the limit of {MAX_LINE_LENGTH} characters")
    try:
        return Entry.model_validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        if (version := _VERSION.match(line)) and int(version[1]) > FORMAT:
            raise InputError(
                f"it was written by a newer Hearthvale (format {version[1]}; this one reads up to "
                f"{FORMAT}). Update the game to read it"
            ) from None
        if first["type"] == "json_invalid" and _OPENING.match(line):
            if "EOF" in first["msg"]:
                return None
            raise InputError(first["msg"].replace("line 1 ", "")) from None
        if first["loc"] in ((), ("v",)):
            raise InputError(f"{_NO_LOG}; those are in analytics/ in the user folder") from None
        raise InputError(first_fault(error)) from None


def _is_too_deep(line: str) -> bool:
    if line.count("{") + line.count("[") <= MAX_NESTING:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", line))
    return max(accumulate(steps), default=0) > MAX_NESTING
