"""Finds what an overlay means by a name or a key. Case and stray spaces are forgiven."""

from collections.abc import Collection, Sequence
from typing import Any

from game.base.errors import InputError

_ANY = "*"


def as_spelt(word: str, known: Collection[str]) -> str:
    """A word that is not known stays as it was written."""
    word = word.strip()
    alike = (one for one in known if one.casefold() == word.casefold())
    return word if word in known else next(alike, word)


def with_names_as_spelt(raw: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    """Two names that mean the same are refused, as one of their values would be lost."""
    spelt: dict[str, Any] = {}
    for written, value in raw.items():
        if (name := as_spelt(written, known)) in spelt:
            raise InputError(f"{name} stands twice")
        spelt[name] = value
    return spelt


def matching(pattern: str, keys: Sequence[str]) -> set[int]:
    """The indexes of the keys that it stands for."""
    if pattern in keys:
        return {keys.index(pattern)}
    wanted = [part.strip() for part in pattern.casefold().split("/")]
    return {index for index, key in enumerate(keys) if _fits(wanted, key.casefold().split("/"))}


def _fits(wanted: list[str], parts: list[str]) -> bool:
    if wanted[-1] == _ANY:
        wanted = wanted + [_ANY] * (len(parts) - len(wanted))
    pairs = zip(wanted, parts, strict=False)
    return len(wanted) == len(parts) and all(one in (_ANY, part) for one, part in pairs)
