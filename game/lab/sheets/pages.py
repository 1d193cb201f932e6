"""The tables as rows of cells, ready for either kind of file."""

from pathlib import Path
from typing import NamedTuple

from game.base.errors import InputError
from game.content.fields import Row
from game.content.tables import Tables
from game.lab.sheets.forms import Form, forms
from game.lab.sheets.grid import HEADER_WITHIN_ROWS, MAX_CELL_CHARACTERS, MAX_ROWS, Cell
from game.lab.sheets.notation import takes, to_cell
from game.lab.sheets.shapes import Kind
from game.lab.sheets.stored import Raw, Stored

# Their defaults are written out, so that a filter finds them.
_ALWAYS_SHOWN = (Kind.FLAG, Kind.CHOICE)


class Page(NamedTuple):
    form: Form
    rows: list[list[Cell]]
    """Under the form's header."""


def pages_of(tables: Tables, folder: Path) -> list[Page]:
    """The texts are read from the folder."""
    pages = [Page(form, _rows(form, tables, folder)) for form in forms().values()]
    for page in pages:
        _check_limits(page)
    return pages


def _rows(form: Form, tables: Tables, folder: Path) -> list[list[Cell]]:
    if form.part is not None:
        return [_cells(form, raw) for raw in Stored(folder, form).rows]
    table = getattr(tables, form.name)
    if form.key:
        return [_cells(form, _shown(form, row)) for row in table]
    values = table.model_dump(mode="json")
    return [
        [name, to_cell(values[name], column), takes(column), column.description]
        for name, column in form.columns.items()
    ]


def _shown(form: Form, row: Row) -> Raw:
    return {
        field: value
        for field, value in row.model_dump(mode="json").items()
        if field in row.model_fields_set or form.columns[field].shape.kind in _ALWAYS_SHOWN
    }


def _cells(form: Form, raw: Raw) -> list[Cell]:
    return [to_cell(raw.get(name), column) for name, column in form.columns.items()]


def _check_limits(page: Page) -> None:
    if len(page.rows) > MAX_ROWS - HEADER_WITHIN_ROWS:
        raise InputError(f"{page.form.name}: a sheet is limited to {MAX_ROWS:,} rows")
    for row in page.rows:
        if any(isinstance(cell, str) and len(cell) > MAX_CELL_CHARACTERS for cell in row):
            limit = f"{MAX_CELL_CHARACTERS:,} characters"
            raise InputError(f"{page.form.name}, {str(row[0])[:64]}: a cell is limited to {limit}")
