"""The cells of one sheet, whichever kind of file they came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from game.base.errors import InputError
from game.base.numerals import narrow
from game.lab.sheets.forms import Form

MAX_ROWS = 20_000
MAX_COLUMNS = 256
MAX_CELL_CHARACTERS = 32_767
HEADER_WITHIN_ROWS = 30
NOTE = "#"


class Broken(NamedTuple):
    """A cell that has no value to give."""

    complaint: str


Cell = str | int | float | bool | date | time | timedelta | Broken | None
Cells = dict[int, Cell]
"""The filled cells of a row, by column. Rows and columns count from 1."""


@dataclass
class Grid:
    rows: dict[int, Cells] = field(default_factory=dict)
    decimal_mark: str = "."

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell is None or cell == "":
            return
        if row > MAX_ROWS or column > MAX_COLUMNS:
            limit = f"{MAX_ROWS:,} rows" if row > MAX_ROWS else f"{MAX_COLUMNS} columns"
            raise InputError(f"cell {address(row, column)} is past the limit of {limit}")
        if isinstance(cell, str) and len(cell) > MAX_CELL_CHARACTERS:
            limit = f"{MAX_CELL_CHARACTERS:,} characters"
            raise InputError(f"cell {address(row, column)} is over the limit of {limit}")
        self.rows.setdefault(row, {})[column] = cell


class Tab(NamedTuple):
    """A sheet or a CSV file, which is read only if it turns out to hold a table."""

    titles: tuple[str, ...]
    """What it may be called by, the likeliest first."""
    label: str
    read: Callable[[Form], Grid]


def address(row: int, column: int) -> str:
    return f"{get_column_letter(column)}{row}"


def error_cell(code: object) -> Broken:
    return Broken(f"holds the error {code}; mend its formula")


def is_blank(cell: Cell) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def is_note(cell: Cell) -> bool:
    return isinstance(cell, str) and narrow(cell).startswith(NOTE)


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """Sell Price, sellPrice and sell_price are one name."""
    return re.sub(r"[\W_]", "", narrow(name).lower())


def names_among(cells: Iterable[Cell], form: Form) -> int:
    """How many of a form's column names these cells hold. The header holds the most."""
    written = {folded(cell) for cell in cells if isinstance(cell, str) and not is_note(cell)}
    return len(written.intersection(map(folded, form.header)))
