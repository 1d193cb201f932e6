"""Writes the workbook: a sheet of contents, then a sheet for each table."""

import io
import re
import textwrap
from collections.abc import Sequence
from itertools import cycle

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.hyperlink import Hyperlink
from openpyxl.worksheet.worksheet import Worksheet

from game.lab.cells import FORMULA_STARTS, text_width
from game.lab.sheets.drop_downs import add_validation
from game.lab.sheets.forms import CONTENTS
from game.lab.sheets.grid import MAX_ROWS, Broken, Cell, address
from game.lab.sheets.notation import takes
from game.lab.sheets.pages import Page
from game.lab.sheets.workbook_style import (
    LINE_HEIGHT,
    LOOKS,
    TAB_COLOURS,
    Style,
    named_style,
    style_for,
)

# The descriptions stand above the names, so that sorting and filtering leave them alone.
_ABOUT_ROW, _NAME_ROW, _FIRST_ROW = 2, 3, 4
_NARROWEST, _WIDEST, _FILTER_BUTTON = 16, 70, 4
_HEADER_LINES = 7
_SETTINGS_WIDTHS = (30, 24, 44, 90)
_CONTENTS_WIDTHS = {"table": 22, "rows": 8, "file": 40, "description": 100}
_ADVICE = (
    "Edit, save, and run: hearthvale tables import THIS.xlsx. An empty cell takes its default. "
    "A sheet or a column whose name starts with # is yours, and is not imported."
)


def workbook_bytes(pages: Sequence[Page], title: str) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator, book.properties.title = "Hearthvale", title
    for style in Style:
        book.add_named_style(named_style(style))
    _write_contents(_new_sheet(book, CONTENTS), pages, title)
    folders = dict.fromkeys(page.form.folder for page in pages)
    colours = dict(zip(folders, cycle(TAB_COLOURS)))
    for page in pages:
        sheet = _new_sheet(book, page.form.name)
        sheet.sheet_properties.tabColor = colours[page.form.folder]
        _link(sheet, 1, CONTENTS, f"← {CONTENTS}")
        _put(sheet, 1, 2, f"{page.form.name}: {page.form.description}", Style.TITLE)
        (_write_rows if page.form.key else _write_settings)(sheet, page)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _new_sheet(book: Workbook, name: str) -> Worksheet:
    sheet: Worksheet = book.create_sheet(name)
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.page_setup.fitToPage = True
    return sheet


def _write_contents(sheet: Worksheet, pages: Sequence[Page], title: str) -> None:
    _put(sheet, 1, 1, title, Style.TITLE)
    _put(sheet, _ABOUT_ROW, 1, _ADVICE, Style.PLAIN)
    _write_names(sheet, list(_CONTENTS_WIDTHS), list(_CONTENTS_WIDTHS.values()), len(pages))
    for row, (form, rows) in enumerate(pages, _FIRST_ROW):
        _link(sheet, row, form.name, form.name)
        _put(sheet, row, 2, len(rows), Style.PLAIN)
        _put(sheet, row, 3, ", ".join(form.files), Style.TEXT)
        _put(sheet, row, 4, form.description, Style.TEXT)
    sheet.freeze_panes = address(_FIRST_ROW, 1)


def _write_rows(sheet: Worksheet, page: Page) -> None:
    columns, widths, lines = page.form.columns.values(), [], 1
    for number, column in enumerate(columns, 1):
        cells, style = [row[number - 1] for row in page.rows], style_for(column.shape.kind)
        for row, cell in enumerate(cells, _FIRST_ROW):
            _put(sheet, row, number, cell, style)
        about = [column.description, takes(column)]
        _put(sheet, _ABOUT_ROW, number, "\n".join(about), Style.ABOUT)
        widths.append(_width(column.name, about, cells))
        lines = max(lines, sum(len(textwrap.wrap(text, widths[-1] + 2)) for text in about))
        _style_new_rows(sheet, number, style)
        add_validation(sheet, f"{address(_FIRST_ROW, number)}:{address(MAX_ROWS, number)}", column)
    _write_names(sheet, page.form.header, widths, len(page.rows))
    sheet.row_dimensions[_ABOUT_ROW].height = lines * LINE_HEIGHT + 2
    leads_with_key = page.form.header[: len(page.form.key)] == page.form.key
    sheet.freeze_panes = address(_FIRST_ROW, 1 + (len(page.form.key) if leads_with_key else 1))


def _write_settings(sheet: Worksheet, page: Page) -> None:
    columns = page.form.columns.values()
    for row, (column, cells) in enumerate(zip(columns, page.rows, strict=True), _FIRST_ROW):
        styles = (Style.TEXT, style_for(column.shape.kind), Style.ABOUT, Style.ABOUT)
        for number, (cell, style) in enumerate(zip(cells, styles, strict=True), 1):
            _put(sheet, row, number, cell, style)
        sheet.cell(row, 2).style = styles[1].value
        add_validation(sheet, address(row, 2), column)
    _write_names(sheet, page.form.header, _SETTINGS_WIDTHS, len(page.rows))
    sheet.freeze_panes = address(_FIRST_ROW, 2)


def _write_names(sheet: Worksheet, names: list[str], widths: Sequence[int], rows: int) -> None:
    for number, (name, width) in enumerate(zip(names, widths, strict=True), 1):
        _put(sheet, _NAME_ROW, number, name, Style.NAME)
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.auto_filter.ref = f"{address(_NAME_ROW, 1)}:{address(_NAME_ROW + rows, len(names))}"


def _width(name: str, about: list[str], cells: list[Cell]) -> int:
    for_header = max(len(name) + _FILTER_BUTTON, len("".join(about)) // _HEADER_LINES)
    for_cells = max((text_width(str(cell)) for cell in cells if cell is not None), default=0) + 3
    return min(_WIDEST, max(_NARROWEST, for_header, for_cells))


def _style_new_rows(sheet: Worksheet, number: int, style: Style) -> None:
    """The column's own format is that of every cell which is still empty."""
    whole, look = sheet.column_dimensions[get_column_letter(number)], LOOKS[style]
    whole.number_format, whole.alignment = look.number_format, look.alignment


def _link(sheet: Worksheet, row: int, target: str, text: str) -> None:
    _put(sheet, row, 1, text, Style.LINK)
    sheet.cell(row, 1).hyperlink = Hyperlink("", location=f"'{target}'!A1", display=text)


def _put(sheet: Worksheet, row: int, column: int, value: Cell, style: Style) -> None:
    if value is None:
        return
    cell = sheet.cell(row, column)
    cell.style = style.value
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub(_escaped, value)
        cell.data_type = "s"  # openpyxl takes =A1 for a formula, and #N/A for an error.
        if value.startswith(FORMULA_STARTS):
            cell.quotePrefix = True
    else:
        assert not isinstance(value, Broken), "only a sheet that is read has broken cells"
        cell.value = value


def _escaped(control: re.Match[str]) -> str:
    return f"_x{ord(control[0]):04X}_"
