"""The values in which two sets of tables differ, by their addresses in an overlay."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from game.content.fields import Row
from game.content.patching import key_of
from game.content.rulebook import Rulebook
from game.content.tables import TABLES, Tables

_Change = tuple[str, Any, Any]


class TableChange(NamedTuple):
    address: str
    old: str
    """JSON, or empty for a row or an entry that is not there."""
    new: str
    groups: str
    """The A/B groups that it holds for, unless that is all of them."""


def changes_between(old: Rulebook, new: Rulebook, seeds: Iterable[int]) -> list[TableChange]:
    pairs = dict.fromkeys((old.for_seed(seed), new.for_seed(seed)) for seed in seeds)
    holders: dict[tuple[str, str, str], list[str]] = {}
    for before, after in pairs:
        groups = "+".join(f"{test}/{name}" for test, name in (before.groups | after.groups).items())
        for address, was, now in _in_tables(before.tables, after.tables):
            holders.setdefault((address, _shown(was), _shown(now)), []).append(groups)
    return [
        TableChange(*change, "" if len(groups) == len(pairs) else " ".join(sorted(groups)))
        for change, groups in holders.items()
    ]


def _in_tables(old: Tables, new: Tables) -> Iterator[_Change]:
    for name in TABLES:
        before, after = getattr(old, name), getattr(new, name)
        if before == after:
            continue
        plain = _plain(name, before), _plain(name, after)
        # Equal as dicts and yet not as tables: the rows are in another order.
        yield from list(_in_values(name, *plain)) or [(name, list(plain[0]), list(plain[1]))]


def _plain(name: str, table: Row | list[Row]) -> dict[str, Any]:
    if isinstance(table, Row):
        return table.model_dump(mode="json")
    return {key_of(name, row): row.model_dump(mode="json") for row in table}


def _in_values(address: str, old: Any, new: Any) -> Iterator[_Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _in_values(f"{address}.{key}", old.get(key), new.get(key))
    elif old != new:
        yield address, old, new


def _shown(value: Any) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)
