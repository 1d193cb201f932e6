"""A save as bytes, and back.

pydantic reads and checks it. msgspec writes the same bytes in a third of the time, which counts,
as a replay takes a checksum after every command.
"""

import json
import zlib

from msgspec.json import encode
from pydantic import BaseModel, ConfigDict, ValidationError

from game import __version__
from game.base.decoding import decode, parse_json
from game.base.errors import InputError
from game.base.units import Count, Millis
from game.core.state import GameState
from game.persistence.migrations import current_format, migrate


class DamagedSaveError(InputError):
    pass


class NewerSaveError(InputError):
    pass


class Save(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)

    format: int
    game_version: str
    saved_at: Count
    """The wall clock, in milliseconds since 1970. Time away is counted from here."""
    state: GameState


def to_bytes(state: GameState, saved_at: Millis) -> bytes:
    header = {"format": current_format(), "game_version": __version__, "saved_at": saved_at}
    return encode(header | {"state": state}) + b"\n"


def checksum(state: GameState) -> str:
    """Far quicker than `digest`, but the order of a dict's keys changes it."""
    return f"{zlib.crc32(encode(state)):08x}"


def verify(data: bytes) -> None:
    """Serialising checks nothing, so bytes are read back before they may replace a good save."""
    Save.model_validate_json(data)


def from_bytes(data: bytes) -> Save:
    try:
        document = parse_json(decode(data))
    except InputError as error:
        raise DamagedSaveError(str(error)) from None
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedSaveError("it has no format number")
    if version > current_format():
        raise NewerSaveError(
            f"it was saved by a newer Hearthvale (format {version}; this one reads up to "
            f"{current_format()}). Update the game to open it"
        )
    document = migrate(document)
    try:
        return Save.model_validate_json(json.dumps(document))
    except ValidationError as error:
        raise DamagedSaveError(first_fault(error)) from None


def first_fault(error: ValidationError) -> str:
    first = error.errors()[0]
    fault = "is missing" if first["type"] == "missing" else first["msg"]
    return f"{'.'.join(map(str, first['loc']))}: {fault}"
