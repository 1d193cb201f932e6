"""Lets the spreadsheet offer a field's choices, and refuse a number out of range as it is typed."""

from typing import Any

from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from game.content.fields import LARGEST_NUMBER
from game.lab.sheets.forms import Column
from game.lab.sheets.grid import NOTE
from game.lab.sheets.notation import takes
from game.lab.sheets.shapes import Kind

_LONGEST_FORMULA = _LONGEST_MESSAGE = 255
_LISTS = f"{NOTE}choices"


def add_validation(sheet: Worksheet, cells: str, column: Column) -> None:
    shape = column.shape
    match shape.kind:
        case Kind.FLAG:
            rule = DataValidation("list", '"TRUE,FALSE"')
        case Kind.CHOICE:
            rule = DataValidation("list", _list_formula(sheet.parent, shape.choices))
        case Kind.WHOLE:
            least = shape.schema.get("minimum", -LARGEST_NUMBER)
            most = shape.schema.get("maximum", LARGEST_NUMBER)
            rule = DataValidation("whole", str(least), str(most), operator="between")
        case _:
            return
    rule.allowBlank = rule.showErrorMessage = True
    rule.error = takes(column)[:_LONGEST_MESSAGE]
    rule.add(cells)
    sheet.add_data_validation(rule)


def _list_formula(book: Any, choices: list[str]) -> str:
    """Excel calls a workbook damaged if a list is too long, so that goes on a hidden sheet."""
    formula = f'"{",".join(choices)}"'
    if len(formula) <= _LONGEST_FORMULA:
        return formula
    lists = book[_LISTS] if _LISTS in book else book.create_sheet(_LISTS)
    lists.sheet_state = "hidden"
    lists.append(choices)
    return f"'{_LISTS}'!$A${lists.max_row}:${get_column_letter(len(choices))}${lists.max_row}"
