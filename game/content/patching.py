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
from game.content.problems import MAX_PROBLEMS, ContentError, Problem
from game.content.spelling import as_spelt, matching, with_names_as_spelt
from game.content.tables import TABLES, Tables


def patched(tables: Tables, changes: Changes, source: str, base: Tables | None = None) -> Tables:
    """Raises one ContentError with every faulty change. Links between tables are not checked.

    `base` is the tables before any overlay. A row of those may be removed more than once.
    """
    patch = _Patch(tables, source, base or tables)
    for name, document in changes.tables.items():
        with patch.at(f"tables.{name}"):
            patch.replace_table(_table_called(name), document)
    for name, keys in changes.remove.items():
        for key in keys:
            with patch.at(f"remove.{name}"):
                patch.remove_rows(_table_called(name), key)
    for name, rows in changes.rows.items():
        for number, raw in enumerate(rows, 1):
            with patch.at(f"rows.{name}, row {number}"):
                patch.put_row(_table_called(name), raw)
    for address, value in changes.set.items():
        with patch.at(address):
            name, *steps = (step.strip() for step in address.split("."))
            patch.set_value(_table_called(name), steps, value)
    if patch.problems:
        raise ContentError(patch.problems)
    return replace(tables, **patch.changed)


def key_of(name: str, row: Row) -> str:
    values = (getattr(row, field) for field in TABLES[name].file.key.split())
    return "/".join(map(_key_part, values))


def _key_part(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def _keys(name: str, rows: list[Row]) -> list[str]:
    return [key_of(name, row) for row in rows]


def _table_called(written: str) -> str:
    if (name := as_spelt(written, TABLES)) not in TABLES:
        raise InputError(f"there is no table {name}{suggestion(name, TABLES)}")
    return name


def _too_short(shape: str, address: list[str], value: Any) -> InputError:
    """Nested objects are not read as an address, as weights in them could be one entry or all."""
    if not (isinstance(value, dict) and value):
        return InputError(f"write it as {shape}")
    while isinstance(value, dict) and value:
        step, value = next(iter(value.items()))
        address = [*address, step]
    return InputError(f"give each value its whole address, such as {'.'.join(address)}")


class _Patch:
    def __init__(self, tables: Tables, source: str, base: Tables) -> None:
        self._tables, self._source, self._base = tables, source, base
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
        if len(self.problems) > MAX_PROBLEMS:
            raise ContentError(self.problems)

    def replace_table(self, name: str, document: Any) -> None:
        problems: list[Problem] = []
        table = read_table(TABLES[name], document, problems)
        if problems:
            raise ContentError(problems)
        self.changed[name] = table

    def remove_rows(self, name: str, pattern: str) -> None:
        rows = self._rows(name)
        was_there = matching(pattern, _keys(name, getattr(self._base, name)))
        gone = matching(pattern, _keys(name, rows)) if was_there else self._find(name, pattern)
        self._keep(name, [row for index, row in enumerate(rows) if index not in gone])

    def put_row(self, name: str, written: dict[str, Any]) -> None:
        rows, fields = self._rows(name), TABLES[name].model.model_fields
        raw, keys = with_names_as_spelt(written, fields), _keys(name, rows)
        key_fields = TABLES[name].file.key.split()
        parts = (_key_part(raw.get(field, fields[field].default)) for field in key_fields)
        if (key := as_spelt("/".join(parts), keys)) in keys:
            index = keys.index(key)
            changes = {field: value for field, value in raw.items() if field not in key_fields}
            rows[index] = self._checked(name, rows[index].model_dump() | changes)
        else:
            rows.append(self._checked(name, raw))
        self._keep(name, rows)

    def set_value(self, name: str, steps: list[str], value: Any) -> None:
        if isinstance(table := self._table(name), Row):
            if not steps:
                raise _too_short(f"{name}.FIELD", [name], value)
            self.changed[name] = self._with_value(name, table, steps, value)
            return
        if len(steps) < 2:
            raise _too_short(f"{name}.KEY.FIELD", [name, *steps], value)
        rows = self._rows(name)
        for index in self._find(name, steps[0]):
            rows[index] = self._with_value(name, rows[index], steps[1:], value)
        self._keep(name, rows)

    def _with_value(self, name: str, row: Row, steps: Sequence[str], value: Any) -> Row:
        raw = row.model_dump()
        field, inner = as_spelt(steps[0], raw), steps[1:]
        if not inner:
            raw[field] = value
        elif field not in raw:
            raise InputError(f"there is no field {field}{suggestion(field, raw)}")
        elif not isinstance(raw[field], dict):
            raise InputError(f"{field} has no entries to address; set it as a whole")
        elif len(inner) > 1:
            raise InputError(f"{inner[0]} is one value, so the address must end there")
        else:
            entries = raw[field] | {as_spelt(inner[0], raw[field]): value}
            raw[field] = {key: one for key, one in entries.items() if one is not None}
        return self._checked(name, raw)

    def _table(self, name: str) -> Any:
        return self.changed.get(name, getattr(self._tables, name))

    def _rows(self, name: str) -> list[Row]:
        if isinstance(table := self._table(name), Row):
            raise InputError(f"{name} holds settings and has no rows; use set")
        return list(table)

    def _find(self, name: str, pattern: str) -> set[int]:
        keys = _keys(name, self._rows(name))
        if found := matching(pattern, keys):
            return found
        shape = "/".join(TABLES[name].file.key.split())
        hint = suggestion(pattern, keys) or f"; its key is {shape}"
        raise InputError(f"{name} has no row {pattern}{hint}")

    def _keep(self, name: str, rows: list[Row]) -> None:
        if not rows and not TABLES[name].file.may_be_empty:
            raise InputError(f"{name} needs at least one row")
        if len(set(_keys(name, rows))) < len(rows):
            raise InputError(f"two rows of {name} would have one key")
        self.changed[name] = rows

    @staticmethod
    def _checked(name: str, raw: dict[str, Any]) -> Row:
        problems: list[Problem] = []
        row = read_row(TABLES[name], raw, "", problems)
        if row is None:
            raise ContentError(problems)
        return row
