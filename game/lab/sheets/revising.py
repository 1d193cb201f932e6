"""Lays a sheet over its table's rows, and touches only the values that differ."""

import json
import re
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from game.base.errors import InputError
from game.content.fields import Row
from game.content.loader import read_row
from game.content.problems import Problem
from game.lab.sheets.cell_reader import CellReader
from game.lab.sheets.changes import Action, Change
from game.lab.sheets.dates import is_day_first
from game.lab.sheets.findings import Findings
from game.lab.sheets.forms import Column
from game.lab.sheets.grid import Cell
from game.lab.sheets.layout import Layout, Record
from game.lab.sheets.shapes import Kind
from game.lab.sheets.stored import Raw


class Revised(NamedTuple):
    record: Record
    raw: Raw
    """For the file."""
    row: Row | None
    """For the checks between tables. A faulty cell counts as unchanged, if that makes a row."""


def field_of(problem: Problem) -> str:
    """Its first, without the entry: main_drops for main_drops.FoodA01."""
    return re.split(r"[.,]", problem.field)[0]


class Revision:
    def __init__(self, layout: Layout, stored: list[Raw], findings: Findings) -> None:
        self.form, self.label, self._findings = layout.form, layout.label, findings
        self._decimal_mark = layout.grid.decimal_mark
        self._day_first: bool | None = None
        keyed = [(self.form.key_of(raw), raw) for raw in stored]
        self._stored = dict(keyed)
        self.rows: dict[str, Revised] = {}
        self.changes: list[Change] = []
        records = layout.records(self._stored)
        self._day_first = is_day_first(self._dates(records))
        for record in records:
            self._take(record)
        if not self.rows and not self.form.table.file.may_be_empty:
            findings.refuse(layout.header_place, "needs at least one row below this header")
        self._note_lost_rows(keyed)

    @property
    def table(self) -> Any:
        """As `Tables` holds it, or None if the faults leave nothing to check."""
        rows = [revised.row for revised in self.rows.values()]
        if not all(rows) or not (rows or self.form.table.file.may_be_empty):
            return None
        return rows if self.form.key else rows[0]

    def _key_of(self, record: Record) -> str:
        return self.form.key_of(self._read(record, self.form.key, {}, []))

    def _dates(self, records: list[Record]) -> Iterator[tuple[Cell, Any]]:
        fields = [name for name, one in self.form.columns.items() if one.shape.kind is Kind.DAY]
        for record, field in product(records, fields):
            yield record.cells.get(field), self._stored.get(self._key_of(record), {}).get(field)

    def _take(self, record: Record) -> None:
        key = self._key_of(record)
        old = self._stored.get(key, {})
        problems: list[Problem] = []
        typed = self._read(record, list(record.cells), old, problems)
        row = self._validate(old, typed, problems)
        for problem in problems:
            self._findings.refuse(
                record.place(field_of(problem)), problem.message, key, problem.field
            )
        if key in self.rows:
            self._refuse_twin(record, key)
        elif row is None or problems:
            self.rows[key] = Revised(record, old, row)
        else:
            is_new = key not in self._stored
            raw = self._add(key, typed, row) if is_new else self._revise(key, old, typed, row)
            self.rows[key] = Revised(record, raw, row)

    def _read(self, record: Record, fields: list[str], old: Raw, problems: list[Problem]) -> Raw:
        typed = {}
        for field in fields:
            reader = CellReader(self.form.columns[field], self._decimal_mark, self._day_first)
            try:
                typed[field] = reader.read(record.cells[field], old.get(field))
            except InputError as error:
                problems.append(Problem("", str(error), field=field))
        return typed

    def _validate(self, old: Raw, typed: Raw, problems: list[Problem]) -> Row | None:
        table, found = self.form.table, list[Problem]()
        kept = {field: value for field, value in old.items() if field in self.form.columns}
        if row := read_row(table, kept | typed, "", found):
            return row
        unread, faulty = set(map(field_of, problems)), set(map(field_of, found))
        problems += [problem for problem in found if field_of(problem) not in unread]
        sound = {field: value for field, value in typed.items() if field not in faulty}
        return read_row(table, kept | sound, "", []) or read_row(table, kept, "", [])

    def _refuse_twin(self, record: Record, key: str) -> None:
        field = self.form.key[0]
        if key.strip("/"):
            message = f"is a duplicate of {self.rows[key].record.place(field)}"
            self._findings.refuse(record.place(field), message, key, ", ".join(self.form.key))

    def _add(self, key: str, typed: Raw, row: Row) -> Raw:
        values = row.model_dump(mode="json").items()
        raw = {field: value for field, value in values if typed.get(field) is not None}
        self.changes.append(Change(self.form.name, Action.ADDED, key, new=raw))
        return raw

    def _revise(self, key: str, old: Raw, typed: Raw, row: Row) -> Raw:
        old_row = read_row(self.form.table, old, "", [])
        before = old_row.model_dump(mode="json") if old_row else self._as_written(old)
        after, raw = row.model_dump(mode="json"), dict(old)
        # The order of a reward's entries counts, and == would overlook it.
        if json.dumps(before) == json.dumps(after):
            return old
        for field in [field for field in before if field not in after]:
            del raw[field]
            self.changes.append(Change(self.form.name, Action.REMOVED, key, field, old[field]))
        for field, value in after.items():
            if json.dumps(before[field]) != json.dumps(value):
                self.changes.append(
                    Change(self.form.name, Action.CHANGED, key, field, before[field], value)
                )
                raw[field] = _in_old_order(value, old.get(field), self.form.columns[field])
                if typed.get(field) is None:
                    del raw[field]
        return raw

    def _as_written(self, old: Raw) -> Raw:
        """For a row that is faulty in the file, and that the sheet mends."""
        return {name: column.default for name, column in self.form.columns.items()} | old

    def _note_lost_rows(self, stored: list[tuple[str, Raw]]) -> None:
        for key, raw in stored:
            if key not in self.rows or raw is not self._stored[key]:
                self.changes.append(Change(self.form.name, Action.REMOVED, key, old=raw))
        before = [key for key in self._stored if key in self.rows]
        after = [key for key in self.rows if key in self._stored]
        if before != after and self.form.part is None:
            self.changes.append(Change(self.form.name, Action.REORDERED))


def _in_old_order(value: Any, old: Any, column: Column) -> Any:
    """The model sorts weights by id, which would shuffle a line in which one has changed."""
    if not column.ignores_order or not isinstance(old, dict):
        return value
    return {name: value[name] for name in old if name in value} | value
