"""Reads a replay, alone or from a bug bundle."""

import io
import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_type_hints
from zipfile import ZipFile

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game.base.decoding import decode, parse_json
from game.base.errors import InputError, suggestion
from game.base.units import LAST_MOMENT
from game.content.loader import read_bytes
from game.core.command import AnyCommand
from game.engine.commands import commands_by_name
from game.persistence.replays.bundle import REPLAY, ZIP_FAULTS
from game.persistence.replays.recording import FORMAT
from game.persistence.save_format import first_fault, from_bytes

MOST_BYTES = 32 * 2**20
"""Of a bundle, and of a replay once it is unpacked."""
MOST_LINES = 200_000
MOST_LEGS = 1000

_NO_REPLAY = "it is neither a replay nor a bug bundle"
_Duration = Annotated[int, Field(ge=0, le=LAST_MOMENT)]


class _Line(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class _Start(_Line):
    tables: str
    overlays: list[Annotated[tuple[str, dict[str, Any]], Field(strict=False)]]
    start: dict[str, Any]


class _Step(_Line):
    wait: _Duration | None = None
    away: _Duration | None = None
    do: str | None = None
    fields: dict[str, Any] = Field(default={}, alias="with")
    refused: str | None = None
    sum: str | None = None
    crash: str | None = None


class Step(NamedTuple):
    """Time passes with the game open, and then with it closed, and then the command runs."""

    line: int
    wait: int | None
    away: int | None
    command: AnyCommand | None
    refused: str | None
    checksum: str | None
    crash: str | None


class Leg(NamedTuple):
    line: int
    save: bytes
    table_hash: str
    overlays: list[tuple[str, dict[str, Any]]]
    steps: list[Step]


class Replay(NamedTuple):
    game_version: str
    legs: list[Leg]
    is_torn: bool
    """Its last line is cut short, as a kill or a power cut may leave it."""


def read_replay(path: Path) -> Replay:
    """The path may also be the folder of an unpacked bundle."""
    try:
        with suppress(OSError):
            path = path / REPLAY if (path / REPLAY).is_file() else path
        return parse_replay(_text_of(_unpacked(path)))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _text_of(raw: bytes) -> str:
    try:
        return decode(raw, MOST_BYTES)
    except InputError:
        if len(raw) > MOST_BYTES or raw.startswith(b"{"):
            raise
        raise InputError(_NO_REPLAY) from None


def _unpacked(path: Path) -> bytes:
    raw = read_bytes(path, MOST_BYTES)
    if not raw.startswith(b"PK"):
        return raw
    if len(raw) > MOST_BYTES:
        raise InputError(f"the bundle is over the limit of {MOST_BYTES // 2**20} MB")
    try:
        with ZipFile(io.BytesIO(raw)) as bundle:
            # Someone who has unpacked and packed it again may have put it in a folder.
            names = [name for name in bundle.namelist() if name.rpartition("/")[2] == REPLAY]
            if not names:
                raise InputError(f"it holds no {REPLAY}, so there is nothing to play")
            with bundle.open(names[0]) as replay:
                return replay.read(MOST_BYTES + 1)
    except ZIP_FAULTS as error:
        raise InputError(f"the bundle is damaged ({error}); ask for it again") from None


def parse_replay(text: str) -> Replay:
    if text.count("\n") > MOST_LINES:
        raise InputError(f"it is over the limit of {MOST_LINES:,} lines")
    first, *lines = text.split("\n")
    replay = Replay(_version_in(first), [], is_torn=bool(lines) and not _is_whole(lines[-1]))
    for number, line in enumerate(lines[:-1] if replay.is_torn else lines, 2):
        try:
            if line.strip():
                _add(replay.legs, number, parse_json(line))
        except ValidationError as error:
            raise InputError(f"line {number}: {first_fault(error).removeprefix(': ')}") from None
        except InputError as error:
            fault = str(error).removeprefix("line 1").lstrip(",: ")
            raise InputError(f"line {number}: {fault}") from None
    if not replay.legs:
        raise InputError("it has no starting save")
    return replay


def _is_whole(line: str) -> bool:
    return line.count("{") == line.count("}") and "\0" not in line


def _version_in(line: str) -> str:
    try:
        header = parse_json(line)
    except InputError:
        header = None
    if not isinstance(header, dict) or type(header.get("replay")) is not int:
        raise InputError(_NO_REPLAY)
    if header["replay"] > FORMAT:
        raise InputError("it was recorded by a newer Hearthvale. Update the game to play it")
    return str(header.get("game_version"))[:40]


def _add(legs: list[Leg], number: int, document: Any) -> None:
    if isinstance(document, dict) and "start" in document:
        if len(legs) == MOST_LEGS:
            raise InputError(f"over the limit of {MOST_LEGS} starting saves")
        start = _Start.model_validate(document)
        save = json.dumps(start.start).encode()
        from_bytes(save)
        legs.append(Leg(number, save, start.tables, start.overlays, []))
        return
    step = _Step.model_validate(document)
    if not legs:
        raise InputError("a step comes before the starting save")
    command = None if step.do is None else _command(step.do, step.fields)
    legs[-1].steps.append(
        Step(number, step.wait, step.away, command, step.refused, step.sum, step.crash)
    )


def _command(name: str, fields: dict[str, Any]) -> AnyCommand:
    """A field that a later version has added takes its default."""
    kinds = commands_by_name()
    if name not in kinds:
        raise InputError(f"there is no command {name[:80]}{suggestion(name, kinds)}")
    readers, values = _readers(name), {}
    for field, value in fields.items():
        if field not in readers:
            raise InputError(f"{name} has no field {field[:80]}{suggestion(field, readers)}")
        try:
            values[field] = readers[field].validate_json(json.dumps(value))
        except ValidationError as error:
            raise InputError(f"{name}.{field}: {error.errors()[0]['msg']}") from None
    try:
        return kinds[name](**values)
    except TypeError:
        raise InputError(f"{name} needs {', '.join(readers)}") from None


@cache
def _readers(command: str) -> dict[str, TypeAdapter[Any]]:
    hints = get_type_hints(commands_by_name()[command], include_extras=True)
    return {field: TypeAdapter(hint) for field, hint in hints.items()}
