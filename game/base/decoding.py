"""Reads text and JSON as people's editors really save them."""

import codecs
import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import Any

from game.base.errors import InputError

MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_TOKEN = re.compile(_STRING + r"\s*:?|[\[\]{}]")
_NOT_A_BRACKET = re.compile(rf'(?:{_STRING}|[^\[\]{{}}"]+)++')
_TRAILING_COMMA = re.compile(r",\s*[\]}]")
_ESCAPE = re.compile(
    r"\\(?:ud[89ab]\w\w\\ud[c-f]\w\w|(u0000|ud[89a-f][0-9a-f]{2})|.)", re.IGNORECASE
)
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_WESTERN_ACCENT = re.compile(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")


def decode(raw: bytes, most: int = MAX_FILE_BYTES) -> str:
    """UTF-8, UTF-16, UTF-32, GBK or Windows-1252, with any line ending."""
    if len(raw) > most:
        raise InputError(f"the file is over the limit of {most // 2**20} MB")
    for encoding in _likely_encodings(raw):
        try:
            return raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError("the file is not text; save it as UTF-8")


def _likely_encodings(raw: bytes) -> Iterator[str]:
    if marked := next((encoding for mark, encoding in _MARKS if raw.startswith(mark)), None):
        yield marked
    elif b"\0" in raw[:2]:
        yield "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        yield "utf-8"
        # Western accents stand alone between ASCII letters; Chinese characters come as pairs.
        western = 2 * len(_WESTERN_ACCENT.findall(raw)) > len(_HIGH_BYTE.findall(raw))
        yield "cp1252" if western else "gb18030"


def parse_json(text: str) -> Any:
    """Like json.loads, but a repeated key is an error and every error gives its line."""
    brackets = _NOT_A_BRACKET.sub("", text)
    if max(accumulate(map(_NESTING.__getitem__, brackets)), default=0) > MAX_DEPTH:
        _locate_fault(text)
    _refuse_what_is_no_text(text)
    try:
        return json.loads(text, object_pairs_hook=partial(_without_repeats, text))
    except json.JSONDecodeError as error:
        if not text.strip():
            raise InputError("the file is empty") from None
        if text.startswith(("//", "/*", "#"), error.pos):
            raise InputError(f"line {error.lineno}: JSON has no comments; remove it") from None
        if text.startswith("```", error.pos):
            raise InputError(f"line {error.lineno}: ``` is no part of JSON; remove it") from None
        # Older Pythons point at the bracket after a trailing comma, and newer ones at the comma.
        comma = text.rfind(",", 0, error.pos + 1)
        if (found := _TRAILING_COMMA.match(text, max(0, comma))) and error.pos < found.end():
            raise InputError(f"line {_line(text, comma)}: a trailing comma; remove it") from None
        raise InputError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except ValueError:
        raise InputError("a number has too many digits") from None


def _refuse_what_is_no_text(text: str) -> None:
    """JSON can spell a null and half a character, which no font draws and no file can hold."""
    if "\\u" in text:
        for found in _ESCAPE.finditer(text):
            if found[1]:
                raise InputError(f"line {_line(text, found.start())}: {found[0]} is no character")


def _without_repeats(text: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(set(map(str.strip, fields))) < len(pairs):
        _locate_fault(text)
        raise InputError("a key stands twice")
    return fields


def _locate_fault(text: str) -> None:
    """The slow way through, which knows on what line it is."""
    keys_by_depth: list[set[str]] = []
    for match in _TOKEN.finditer(text):
        token = match.group()
        if token in ("[", "{"):
            keys_by_depth.append(set())
            if len(keys_by_depth) > MAX_DEPTH:
                line = _line(text, match.start())
                raise InputError(f"line {line}: nested deeper than the limit of {MAX_DEPTH}")
        elif token in ("]", "}"):
            del keys_by_depth[-1:]
        elif token.endswith(":") and keys_by_depth:
            key = token[:-1].rstrip().strip('"').strip()
            if key in keys_by_depth[-1]:
                raise InputError(f"line {_line(text, match.start())}, {key}: the key stands twice")
            keys_by_depth[-1].add(key)


def _line(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
