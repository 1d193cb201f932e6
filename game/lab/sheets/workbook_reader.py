"""Reads the sheets of an .xlsx workbook."""

import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.base.errors import InputError
from game.content.loader import read_bytes
from game.lab.sheets.forms import Form
from game.lab.sheets.grid import MAX_COLUMNS, Broken, Cell, Grid, Tab, error_cell
from game.lab.sheets.workbook_limits import MAX_WORKBOOK_BYTES, unpacked

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
MAX_MERGED_CELLS = 200_000

_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f])_")
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|\\.')
_NEVER_CALCULATED = Broken(
    "has a formula with no saved result; open the workbook in a spreadsheet program and save it"
)


class _Parser(WorkSheetParser):
    """openpyxl's public readers give a formula or its result, and fill in every empty cell."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        is_empty = cell["value"] is None and cell["data_type"] != "str"
        if is_empty and element.find(FORMULA_TAG) is not None:
            cell["value"] = _NEVER_CALCULATED
        return cell


def workbook_tabs(path: Path) -> list[Tab]:
    """A workbook of one sheet may have the table's name itself."""
    data = read_bytes(path, MAX_WORKBOOK_BYTES)
    if not data:
        raise InputError("the file is empty")
    if data.startswith(_OLD_OR_ENCRYPTED):
        raise InputError("it has a password or is an old .xls; save it as a plain .xlsx")
    with _guarded():
        book = load_workbook(unpacked(data), read_only=True, data_only=True, keep_links=False)
    alias = (path.stem,) if len(book.worksheets) == 1 else ()
    return [Tab((one.title, *alias), one.title, partial(_read, one)) for one in book.worksheets]


@contextmanager
def _guarded() -> Iterator[None]:
    """openpyxl warns of what it leaves out, and raises all kinds of error for a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"it is damaged, or not an .xlsx workbook ({error})") from None


def _read(sheet: Any, _form: Form) -> Grid:
    grid, book = Grid(), sheet.parent
    with _guarded(), sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats)
        for _, cells in parser.parse():
            for cell in (cell for cell in cells if cell["value"] is not None):
                grid.put(cell["row"], cell["column"], _value(ReadOnlyCell(sheet, **cell)))
        if parser.merged_cells:
            _fill_merged(grid, parser.merged_cells.mergeCell)
    return grid


def _value(cell: Any) -> Cell:
    value: Cell = cell.value
    if cell.data_type == "e":
        return error_cell(value)
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), value)
    if isinstance(value, int | float) and cell.data_type == "n" and _is_percent(cell.number_format):
        return f"{value * 100:.12g}%"
    return value


def _is_percent(number_format: str) -> bool:
    return "%" in number_format and "%" in _LITERAL_IN_FORMAT.sub("", number_format)


def _fill_merged(grid: Grid, areas: Any) -> None:
    """A merged cell's value stands for each cell under it, in the rows that hold anything."""
    filled, room = sorted(grid.rows), MAX_MERGED_CELLS
    for area in areas:
        if (value := grid.rows.get(area.min_row, {}).get(area.min_col)) is None:
            continue
        rows = filled[bisect_left(filled, area.min_row) : bisect_right(filled, area.max_row)]
        columns = range(area.min_col, min(area.max_col, MAX_COLUMNS) + 1)
        if (room := room - len(rows) * len(columns)) < 0:
            raise InputError(f"it is over the limit of {MAX_MERGED_CELLS:,} merged cells")
        for row, column in product(rows, columns):
            grid.put(row, column, value)
