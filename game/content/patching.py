"""Makes an overlay's changes. A row is checked as it changes, so a fault names the change.

An address is TABLE.FIELD for a table of settings, and TABLE.KEY.FIELD for a table of rows. It may
go on to one entry of a field such as main_drops. A key of several fields has / between them, and *
in any place of a key stands for every row.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from game.base.errors import InputError, suggestion
from game.content.fields import Row
from game.content.loader import read_row, read_table
from game.content.overlays import Changes
from game.content.problems import ContentError, Problem
from game.content.tables import TABLES, Tables

_ANY = "*"


def patched(tables: Tables, changes: Changes, source: str) -> Tables:
    """Raises one ContentError with every faulty change. Links between tables are not checked."""
    patch = _Patch(tables, source)
    for name, document in changes.tables.items():
        with patch.at(f"tables.{name}"):
            patch.replace_table(name.strip(), document)
    for name, keys in changes.remove.items():
        for key in keys:
            with patch.at(f"remove.{name}"):
                patch.remove_rows(name.strip(), str(key))
    for name, rows in changes.rows.items():
        for number, raw in enumerate(rows, 1):
            with patch.at(f"rows.{name}, row {number}"):
                patch.put_row(name.strip(), {field.strip(): one for field, one in raw.items()})
    for address, value in changes.set.items():
        with patch.at(address):
            patch.set_value([step.strip() for step in address.split(".")], value)
    if patch.problems:
        raise ContentError(patch.problems)
    return replace(tables, **patch.changed)


def key_of(name: str, row: Row) -> str:
    values = (getattr(row, field) for field in TABLES[name].file.key.split())
    return "/".join(map(_key_part, values))


def _key_part(value: object) -> str:
    return "" if value is None else str(value).strip()


def _matches(pattern: str, key: str) -> bool:
    wanted, parts = [part.strip() for part in pattern.split("/")], key.split("/")
    if wanted[-1] == _ANY:
        wanted += [_ANY] * (len(parts) - len(wanted))
    pairs = zip(wanted, parts, strict=False)
    return len(wanted) == len(parts) and all(one in (_ANY, part) for one, part in pairs)


class _Patch:
    def __init__(self, tables: Tables, source: str) -> None:
        self._tables, self._source = tables, source
        self.changed: dict[str, Any] = {}
        self.problems: list[Problem] = []

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            for fault in error.problems:
                row = ", ".join(filter(None, (place, fault.row)))
                field = "" if place.endswith(fault.field) else fault.field
                self.problems.append(Problem(self._source, fault.message, row, field))
        except InputError as error:
            self.problems.append(Problem(self._source, str(error), place))

    def replace_table(self, name: str, document: Any) -> None:
        self._table(name)
        problems: list[Problem] = []
        table = read_table(TABLES[name], document, problems)
        if problems:
            raise ContentError(problems)
        self.changed[name] = table

    def remove_rows(self, name: str, pattern: str) -> None:
        gone = self._find(name, pattern)
        self._keep(name, [row for index, row in enumerate(self._rows(name)) if index not in gone])

    def put_row(self, name: str, raw: dict[str, Any]) -> None:
        rows, model = self._rows(name), TABLES[name].model
        fields = TABLES[name].file.key.split()
        parts = (raw.get(field, model.model_fields[field].default) for field in fields)
        key, keys = "/".join(map(_key_part, parts)), [key_of(name, row) for row in rows]
        if key in keys:
            index = keys.index(key)
            rows[index] = self._checked(name, rows[index].model_dump() | raw)
        else:
            rows.append(self._checked(name, raw))
        self._keep(name, rows)

    def set_value(self, address: list[str], value: Any) -> None:
        name, *steps = address
        table = self._table(name)
        if isinstance(table, Row):
            self.changed[name] = self._with_value(name, table, steps, value)
            return
        if len(steps) < 2:
            raise InputError(f"write it as {name}.KEY.FIELD")
        rows = self._rows(name)
        for index in self._find(name, steps[0]):
            rows[index] = self._with_value(name, rows[index], steps[1:], value)
        self._keep(name, rows)

    def _with_value(self, name: str, row: Row, steps: Sequence[str], value: Any) -> Row:
        raw = row.model_dump()
        match steps:
            case [field]:
                raw[field] = value
            case [field, entry] if isinstance(raw.get(field), dict):
                entries = raw[field] | {entry: value}
                raw[field] = {key: one for key, one in entries.items() if one is not None}
            case [field, *_] if field in raw:
                raise InputError(f"{field} has no entries to address; set it as a whole")
            case [field, *_]:
                raise InputError(f"there is no field {field}{suggestion(field, raw)}")
            case _:
                raise InputError(f"write it as {name}.FIELD")
        return self._checked(name, raw)

    def _table(self, name: str) -> Any:
        if name not in TABLES:
            raise InputError(f"there is no table {name}{suggestion(name, TABLES)}")
        return self.changed.get(name, getattr(self._tables, name))

    def _rows(self, name: str) -> list[Row]:
        if isinstance(table := self._table(name), Row):
            raise InputError(f"{name} holds settings and has no rows; use set")
        return list(table)

    def _find(self, name: str, pattern: str) -> set[int]:
        keys = [key_of(name, row) for row in self._rows(name)]
        if found := {index for index, key in enumerate(keys) if _matches(pattern, key)}:
            return found
        shape = "/".join(TABLES[name].file.key.split())
        hint = suggestion(pattern, keys) or f"; its key is {shape}"
        raise InputError(f"{name} has no row {pattern}{hint}")

    def _keep(self, name: str, rows: list[Row]) -> None:
        if not rows and not TABLES[name].file.may_be_empty:
            raise InputError(f"{name} needs at least one row")
        if len({key_of(name, row) for row in rows}) < len(rows):
            raise InputError(f"two rows of {name} would have one key")
        self.changed[name] = rows

    @staticmethod
    def _checked(name: str, raw: dict[str, Any]) -> Row:
        problems: list[Problem] = []
        row = read_row(TABLES[name], raw, "", problems)
        if row is None:
            raise ContentError(problems)
        return row
