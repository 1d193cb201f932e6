"""Finds the header and the rows in a grid, wherever they stand and whatever stands around them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from game.base.errors import InputError, suggestion
from game.lab.sheets.findings import Findings, near_miss
from game.lab.sheets.forms import SETTINGS_HEADER, Form
from game.lab.sheets.grid import (
    HEADER_WITHIN_ROWS,
    NOTE,
    Broken,
    Cell,
    Cells,
    Grid,
    address,
    folded,
    is_blank,
    is_note,
    names_among,
)
from game.lab.sheets.shapes import Kind

_FIELD, _VALUE = SETTINGS_HEADER[:2]


@dataclass(frozen=True)
class Record:
    """The cells of one row of a table. A table of settings has one, down its value column."""

    label: str
    cells: dict[str, Cell]
    positions: dict[str, tuple[int, int]]

    def place(self, field: str = "") -> str:
        """The field's cell, or the record's first if the sheet has none for the field."""
        position = self.positions.get(field) or min(self.positions.values(), default=(1, 1))
        return f"{self.label}!{address(*position)}"


class Layout:
    """Raises InputError for a grid whose header is of no use."""

    def __init__(self, label: str, grid: Grid, form: Form, findings: Findings) -> None:
        self.label, self.grid, self.form, self._findings = label, grid, form, findings
        self._top = self._find_header()
        self._columns = self._name_columns()
        if missing := [name for name in self._essential() if name not in self._columns]:
            raise InputError(f"the header in row {self._top} has no column {missing[0]}")

    @property
    def header_place(self) -> str:
        return self._place(self._top, min(self._columns.values()))

    def records(self, present_keys: Collection[str]) -> list[Record]:
        self._check_above_header(present_keys)
        self._check_unheaded()
        rows = list(self._rows())
        records = rows if self.form.key else [self._settings(rows)]
        given = self._columns if self.form.key else records[0].cells
        if absent := [name for name in self.form.columns if name not in given]:
            self._findings.warn(self.label, f"has no {', '.join(absent)}; left as it was")
        return records

    def _essential(self) -> list[str]:
        return self.form.key or [_FIELD, _VALUE]

    def _place(self, row: int, column: int) -> str:
        return f"{self.label}!{address(row, column)}"

    def _find_header(self) -> int:
        def names_in(row: int) -> int:
            return names_among(self.grid.rows.get(row, {}).values(), self.form)

        top = max(range(1, HEADER_WITHIN_ROWS + 1), key=names_in)
        if not names_in(top):
            fault = f"has no header in its first {HEADER_WITHIN_ROWS} rows"
            names = ", ".join(self.form.header)
            raise InputError(
                f"{fault if self.grid.rows else 'is empty'}; it needs a row of {names}"
            )
        return top

    def _name_columns(self) -> dict[str, int]:
        names = {folded(name): name for name in self.form.header}
        columns: dict[str, int] = {}
        strangers: dict[int, str] = {}
        for column, cell in sorted(self.grid.rows[self._top].items()):
            if is_blank(cell) or is_note(cell):
                continue
            if not (name := names.get(folded(str(cell)))):
                strangers[column] = str(cell).strip()[:64]
            elif columns.setdefault(name, column) != column:
                first = address(self._top, columns[name])
                self._findings.refuse(self._place(self._top, column), f"{name} is in {first} too")
        absent = [name for name in self.form.header if name not in columns]
        for column, written in strangers.items():
            place, fault = self._place(self._top, column), f"there is no field {written}"
            if meant := near_miss(written, absent):
                self._findings.refuse(place, f"{fault}; did you mean {meant}?")
            else:
                advice = f"Start its name with {NOTE} to mark it as notes"
                self._findings.warn(place, f"{fault}, so the column is skipped. {advice}")
        return columns

    def _check_above_header(self, present_keys: Collection[str]) -> None:
        """Sorting a sheet together with its header leaves rows up there, which would be lost."""
        firsts = {key.partition("/")[0] for key in present_keys}
        column = self._columns[self._essential()[0]]
        for row in range(1, self._top):
            if str(self.grid.rows.get(row, {}).get(column)) in firsts:
                message = f"stands above the header in row {self._top}; move the header to the top"
                self._findings.refuse(self._place(row, column), message)

    def _check_unheaded(self) -> None:
        known = {column for column, cell in self.grid.rows[self._top].items() if not is_blank(cell)}
        for row, cells in self._below_header():
            for column in sorted(cells.keys() - known):
                if not is_blank(cells[column]) and not is_note(cells[column]):
                    known.add(column)
                    message = "its column has no header, and is skipped"
                    self._findings.warn(self._place(row, column), message)

    def _below_header(self) -> list[tuple[int, Cells]]:
        return [(row, cells) for row, cells in sorted(self.grid.rows.items()) if row > self._top]

    def _rows(self) -> Iterator[Record]:
        header = self.grid.rows[self._top]
        for row, all_cells in self._below_header():
            cells = {name: all_cells.get(column) for name, column in self._columns.items()}
            if all_cells != header and self._holds_data(cells):
                positions = {name: (row, column) for name, column in self._columns.items()}
                yield Record(self.label, cells, positions)

    def _holds_data(self, cells: dict[str, Cell]) -> bool:
        filled = {name: cell for name, cell in cells.items() if not is_blank(cell)}
        if all(str(cell).startswith(f"{NOTE} ") for cell in filled.values()):
            return False
        name, first = next(iter(filled.items()))
        # A colour or a text may well start with the mark of a note.
        is_text = name in self.form.columns and self.form.columns[name].shape.kind is Kind.TEXT
        return is_text or name == _VALUE or not is_note(first)

    def _settings(self, rows: list[Record]) -> Record:
        names = {folded(name): name for name in self.form.columns}
        settings = Record(self.label, {}, {})
        for row in rows:
            written, value = row.cells[_FIELD], row.cells[_VALUE]
            if is_blank(written) and is_blank(value):
                continue
            if not (name := names.get(folded(str(written)))):
                self._findings.refuse(row.place(_FIELD), self._no_such_setting(written))
            elif name in settings.cells:
                self._findings.refuse(
                    row.place(_FIELD), f"{name} is set in {settings.place(name)} too"
                )
            else:
                settings.cells[name], settings.positions[name] = value, row.positions[_VALUE]
        return settings

    def _no_such_setting(self, written: Cell) -> str:
        if isinstance(written, Broken):
            return written.complaint
        if is_blank(written):
            return "must name the field whose value is beside it"
        return f"there is no field {str(written)[:64]}{suggestion(str(written), self.form.columns)}"
