"""A sheet as a CSV file, to be opened and saved by any spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from game.base.decoding import decode
from game.base.errors import InputError
from game.content.loader import read_bytes
from game.lab.cells import FORMULA_STARTS
from game.lab.sheets.forms import Form
from game.lab.sheets.grid import (
    HEADER_WITHIN_ROWS,
    NOTE,
    Cell,
    Grid,
    Tab,
    address,
    error_cell,
    names_among,
)
from game.lab.sheets.notation import takes
from game.lab.sheets.pages import Page

CSV_SUFFIXES = (".csv", ".tsv")

_DELIMITERS = ",;\t|"
_CODE_FENCE = "```"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)$")
_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]{3,}!)|Err:\d{3}")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def csv_bytes(page: Page) -> bytes:
    """With a byte-order mark, or Excel would not take it for UTF-8."""
    text, form = io.StringIO(), page.form
    writer = csv.writer(text)
    writer.writerow(form.header)
    if form.key:
        columns = form.columns.values()
        writer.writerow(f"{NOTE} {column.description} {takes(column)}" for column in columns)
    writer.writerows(map(_written, row) for row in page.rows)
    return text.getvalue().encode("utf-8-sig")


def csv_tab(path: Path) -> Tab:
    """Spreadsheets name the file of a sheet BOOK-SHEET.csv, and browsers number a second copy."""
    stem = _DOWNLOADED_AGAIN.sub("", path.stem)
    return Tab((stem, stem.rpartition("-")[2]), path.name, partial(_read, path))


def _needs_guard(text: str) -> bool:
    """An apostrophe before it keeps a spreadsheet from running it, and is taken off again."""
    bare = text.lstrip("'")
    return bare.startswith(FORMULA_STARTS) or bool(_ERROR.fullmatch(bare))


def _written(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"'{cell}" if isinstance(cell, str) and _needs_guard(cell) else cell


def _cell(text: str) -> Cell:
    if _ERROR.fullmatch(text):
        return error_cell(text)
    if found := _KEPT_AS_TEXT.fullmatch(text):
        return found[1]
    return text.removeprefix("'") if _needs_guard(text) else text


def _read(path: Path, form: Form) -> Grid:
    text, delimiters = decode(read_bytes(path)), _DELIMITERS
    if declared := _DECLARED_DELIMITER.match(text):
        text, delimiters = text[declared.end() :], declared[1]
    headers = {delimiter: _header(text, delimiter, form) for delimiter in delimiters}
    delimiter = max(headers, key=lambda one: (names_among(headers[one], form), len(headers[one])))
    header = headers[delimiter]
    # Semicolons part the cells in the countries that write a decimal comma.
    grid = Grid(decimal_mark="," if delimiter == ";" else ".")
    is_spaced = all(name.startswith(" ") for name in header[1:])
    is_below_header = False
    for row, texts in _rows(text, delimiter, is_spaced):
        for column, written in enumerate(texts, 1):
            if written:
                grid.put(row, column, _cell(written))
        if is_below_header and "".join(texts[len(header) :]).strip():
            raise InputError(
                f"cell {address(row, len(header) + 1)} is past the end of the header; "
                f"put quotes round a value that has {delimiter!r} in it"
            )
        is_below_header = is_below_header or _stripped(texts) == _stripped(header)
    return grid


def _stripped(texts: list[str]) -> list[str]:
    return [text.strip(' "') for text in texts]


def _header(text: str, delimiter: str, form: Form) -> list[str]:
    rows: list[list[str]] = [[]]
    with suppress(csv.Error):
        rows += islice(csv.reader(io.StringIO(text), delimiter=delimiter), HEADER_WITHIN_ROWS)
    return max(rows, key=lambda texts: names_among(texts, form))


def _rows(text: str, delimiter: str, is_spaced: bool) -> Iterator[tuple[int, list[str]]]:
    lines, row = io.StringIO(text), 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
    try:
        for row, texts in enumerate(reader, 1):
            if any(texts) and not texts[0].startswith(_CODE_FENCE):
                yield row, texts
    except csv.Error as error:
        advice = 'a value that starts with " must end with one, and have "" for each within it'
        raise InputError(f"row {row + 1} cannot be read ({error}); {advice}") from None
