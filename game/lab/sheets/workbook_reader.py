"""Reads the sheets of an .xlsx workbook."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from game.base.errors import InputError
from game.lab.sheets.forms import Form
from game.lab.sheets.grid import MAX_COLUMNS, MAX_ROWS, Broken, Cell, Grid, Tab, error_cell

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
MAX_WORKBOOK_MB = 16
MAX_UNPACKED_MB = 48
MAX_SHEETS = 500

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
    if path.stat().st_size > MAX_WORKBOOK_MB * 2**20:
        raise InputError(f"the file is over the limit of {MAX_WORKBOOK_MB} MB")
    data = path.read_bytes()
    if not data:
        raise InputError("the file is empty")
    if data.startswith(_OLD_OR_ENCRYPTED):
        raise InputError("it has a password or is an old .xls; save it as a plain .xlsx")
    with _guarded():
        _check_unpacked(ZipFile(io.BytesIO(data)))
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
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


def _check_unpacked(archive: ZipFile) -> None:
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED_MB * 2**20:
        raise InputError(f"unpacked, it is over the limit of {MAX_UNPACKED_MB} MB")
    if sum(part.filename.startswith("xl/worksheets/sheet") for part in parts) > MAX_SHEETS:
        raise InputError(f"it is over the limit of {MAX_SHEETS} sheets")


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
    for area in areas:
        value = grid.rows.get(area.min_row, {}).get(area.min_col)
        rows = grid.rows.keys() & range(area.min_row, min(area.max_row, MAX_ROWS) + 1)
        for row, column in product(rows, range(area.min_col, min(area.max_col, MAX_COLUMNS) + 1)):
            grid.put(row, column, value)
