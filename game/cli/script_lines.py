"""The lines of a script, from a file, a pipe or standard input."""

import codecs
import sys
from collections.abc import Iterator
from pathlib import Path

from game.base.decoding import MAX_FILE_BYTES, decode
from game.base.errors import InputError
from game.content.loader import read_bytes

MAX_LINES = 500_000
STANDARD_INPUT = "standard input"


def lines_of_file(name: str) -> Iterator[str]:
    """One that is too long is refused before its first line has run."""
    try:
        lines = _lines_in(read_bytes(Path(name), or_pipe=True))
        _refuse_too_many(len(lines))
    except InputError as error:
        hint = "; to type a script, give - as FILE" * Path(name).is_char_device()
        raise InputError(f"{name}: {error}{hint}") from None
    return iter(lines)


def lines_of_standard_input() -> Iterator[str]:
    """One by one, so that a person or a program can answer what it reads."""
    if sys.stdin is None:
        raise InputError("this build has no console; use hearthvale-console")
    source, room, count = sys.stdin.buffer, MAX_FILE_BYTES, 0
    at_prompt = source.isatty()
    while True:
        if at_prompt:
            print("> ", end="", file=sys.stderr, flush=True)
        if not (raw := source.readline(room + 1)):
            return
        if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raw += source.read(room)  # Its line ends are not single bytes.
        try:
            if (room := room - len(raw)) < 0:
                raise InputError(f"it is over the limit of {MAX_FILE_BYTES // 2**20} MB")
            lines = _lines_in(raw)
            _refuse_too_many(count := count + len(lines))
        except InputError as error:
            raise InputError(f"{STANDARD_INPUT}: {error}") from None
        yield from lines


def _lines_in(raw: bytes) -> list[str]:
    return decode(raw).removesuffix("\n").split("\n")


def _refuse_too_many(lines: int) -> None:
    if lines > MAX_LINES:
        raise InputError(f"it is over the limit of {MAX_LINES:,} lines")
