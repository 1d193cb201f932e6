"""Ways to spoil a file's bytes, and a JSON document's structure."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

Path = tuple[str | int, ...]

NUMBERS = (0, -1, 1, 2, 7, 99, 1001, 10**5, 10**9, -(10**9), 2**53, 2**63, 10**30, 10**400, 0.5)
TEXTS = (
    "",
    " ",
    "nothing",
    "策划",
    "a" * 300,
    "{x}",
    "../a",
    "a1",
    "z26",
    "²",
    "1/1",
    "\0",
    "\ud800",
)
_OTHER_TYPES: tuple[Any, ...] = (None, True, 1, "1", 1e308, float("nan"), [], {}, [[]], {"a": 1})
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "gb18030", "cp1252", "utf-7")
_SCRAPS = (b"\0", b"\xff\xfe", b'"', b",", b"}", b"[", b"\\", b"\r", b"-", b"9999", b"e9", b"#")
_FIELD = re.compile(r"[a-z_]+")
_TWIN = "\ue000"
"""Marks a key that is to stand twice, which no dict can hold."""


class Spoilt(NamedTuple):
    data: bytes
    how: str
    specimen: int = 0


def spoil_bytes(data: bytes, dice: Random) -> Spoilt:
    at = dice.randrange(len(data))
    head, tail, length = data[:at], data[at:], dice.choice((1, 2, 16, 512))
    encoding, scrap = dice.choice(_ENCODINGS), dice.choice(_SCRAPS)
    digit = re.compile(rb"\d").search(data, at)
    ways = {
        f"cut at {at}": lambda: head,
        f"zeros from {at}": lambda: head + bytes(len(tail)),
        f"a bit flipped at {at}": lambda: (
            head + bytes([tail[0] ^ 1 << dice.randrange(8)]) + tail[1:]
        ),
        f"{length} bytes lost at {at}": lambda: head + tail[length:],
        f"{length} bytes twice at {at}": lambda: head + tail[:length] + tail,
        f"{length} bytes of noise at {at}": lambda: head + dice.randbytes(length) + tail[length:],
        f"{scrap!r} put in at {at}": lambda: head + scrap + tail,
        f"saved as {encoding}": lambda: data.decode().encode(encoding, "replace"),
        f"a digit changed after {at}": lambda: (
            data[: digit.start()] + b"%d" % dice.randrange(10) + data[digit.end() :]
            if digit
            else b""
        ),
    }
    how = dice.choice(list(ways))
    return Spoilt(ways[how](), how)


class Documents:
    """Specimens of one kind of file. Each field gets as many turns as any other, however rare."""

    def __init__(self, specimens: Sequence[bytes], ids: Sequence[str]) -> None:
        """`ids` are those of every kind that the tables define."""
        self._specimens, self._ids = specimens, ids
        self._places = defaultdict[Path, list[tuple[int, Path, Any]]](list)
        for number, data in enumerate(specimens):
            for path, value in _walk(json.loads(data)):
                self._places[_shape_of(path)].append((number, path, value))

    def spoil(self, dice: Random, bytes_percent: int) -> Spoilt:
        places = dice.choice(list(self._places.values()) or [[]])
        if not places or dice.randrange(100) < bytes_percent:
            number = dice.randrange(len(self._specimens))
            return spoil_bytes(self._specimens[number], dice)._replace(specimen=number)
        (number, path, _), (_, other_path, other_value) = dice.choice(places), dice.choice(places)
        parent = document = json.loads(self._specimens[number])
        for step in path[:-1]:
            parent = parent[step]
        if dice.randrange(4) == 0:
            how = self._rearrange(parent, path[-1], other_path[-1], dice)
        else:
            parent[path[-1]] = self._in_place_of(parent[path[-1]], other_value, dice)
            how = f"= {parent[path[-1]]!a:.60}"
        text = json.dumps(document).replace(json.dumps(_TWIN)[1:-1], "")
        return Spoilt(text.encode(), f"{'.'.join(map(str, path))} {how}", number)

    def _in_place_of(self, value: Any, of_its_kind: Any, dice: Random) -> Any:
        """Mostly of the right type, as that is what gets past a schema and into the rules."""
        if (roll := dice.randrange(8)) < 2:
            return dice.choice(_OTHER_TYPES) if roll else of_its_kind
        match value:
            case bool():
                return not value
            case int() | float() | None:
                return dice.choice((*NUMBERS, (value or 0) + 1, (value or 0) - 1, (value or 0) * 3))
            case str():
                return dice.choice(self._ids if roll > 3 else TEXTS)
            case list():
                return dice.choice(
                    ([], value[:1], value[::-1], value * 2, [dice.choice(self._ids)])
                )
        return dice.choice(({}, value | {dice.choice(self._ids): dice.choice(NUMBERS)}))

    def _rearrange(self, parent: Any, key: Any, other_key: Any, dice: Random) -> str:
        way = dice.choice(("removed", "doubled", "renamed", "joined by"))
        if way == "removed":
            del parent[key]
        elif isinstance(parent, list):
            parent.insert(dice.randrange(len(parent)), parent[key])
            return "doubled"
        elif way == "doubled":
            parent[key + _TWIN] = parent[key]
        else:
            name = dice.choice((other_key, dice.choice(self._ids), dice.choice(TEXTS)))
            parent[name] = parent.pop(key) if way == "renamed" else parent[key]
            return f"{way} {name!a:.60}"
        return way


def _walk(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if path:
        yield path, value
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(inner, (*path, step))


def _shape_of(path: Path) -> Path:
    """With its indexes and ids left out."""
    return tuple(step if _FIELD.fullmatch(str(step)) else "*" for step in path)
