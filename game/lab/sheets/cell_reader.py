"""Reads a value out of one cell. Whether the field may hold it is for the model to say."""

import re
from datetime import date, time, timedelta
from typing import Any, NamedTuple

from game.base.decoding import parse_json
from game.base.errors import InputError
from game.base.numerals import narrow, read_number
from game.content.fields import split_list
from game.lab.sheets.dates import read_date
from game.lab.sheets.forms import Column
from game.lab.sheets.grid import Broken, Cell, is_blank
from game.lab.sheets.shapes import NUMBERS, Kind, Shape

_UNITS_IN_A_PERCENT = {"percent": 1, "percents": 1, "bp": 100, "ppm": 10_000}
_INVISIBLE = re.compile(r"[\u200b\u2060\ufeff]")
_BETWEEN_ENTRIES = re.compile(r"[;、\n]|,(?!\d)")
_ENTRY = re.compile(r"([^\s:=*×]+)(?:\s*[:=*×]\s*|\s+x?)(\S.*)")
_EMPTY: dict[Kind, Any] = {Kind.LIST: [], Kind.GROUPS: [], Kind.AMOUNTS: {}}


class CellReader(NamedTuple):
    column: Column
    decimal_mark: str
    day_first: bool | None = None

    def read(self, cell: Cell, present: Any = None) -> Any:
        """None stands for the default. Raises InputError.

        `present` is the field's value in the tables, which shows what a spreadsheet has garbled.
        """
        kind = self.column.shape.kind
        if isinstance(cell, Broken):
            raise InputError(cell.complaint)
        if kind is Kind.TEXT and isinstance(cell, str) and (cell.strip() or cell == present):
            return _text(cell, present)
        if is_blank(cell):
            return _EMPTY.get(kind) if self.column.required else None
        if kind is Kind.DAY:
            return read_date(cell, self.day_first)
        if isinstance(cell, date | time | timedelta):
            raise InputError(
                f"the spreadsheet has made it a date or a time, {cell}; "
                "format the cell as text or as a number, and type it again"
            )
        if isinstance(cell, str) or kind not in (*NUMBERS, Kind.FLAG):
            return self._parse(_INVISIBLE.sub("", _as_text(cell)), self.column.shape)
        return cell

    def _parse(self, text: str, shape: Shape) -> Any:
        if shape.kind is Kind.JSON:
            return parse_json(text)
        text = narrow(text)
        if shape.kind in _EMPTY and text.startswith(("[", "{")) and "|" not in text:
            return parse_json(text)
        try:
            match shape.kind:
                case Kind.GROUPS:
                    return [self._parse(group, shape.item) for group in text.split("|")]
                case Kind.LIST:
                    return [self._parse(item, shape.item) for item in split_list(text)]
                case Kind.AMOUNTS:
                    return self._amounts(text, shape.item)
                case Kind.WHOLE | Kind.NUMBER:
                    return self._number(text, shape)
                case Kind.CHOICE:
                    choices = shape.schema["enum"]
                    return next((one for one in choices if str(one).lower() == text.lower()), text)
        except ValueError as error:
            raise InputError(f"{text[:60]!r} {error}") from None
        return text

    def _amounts(self, text: str, shape: Shape) -> dict[str, Any]:
        amounts = {}
        for entry in filter(None, map(str.strip, _BETWEEN_ENTRIES.split(text))):
            if not (found := _ENTRY.fullmatch(entry)):
                raise InputError(
                    f"{entry[:60]!r} must be an id and a number, as in Gem: 5; Coin: 2"
                )
            if found[1] in amounts:
                raise InputError(f"{found[1]} stands twice")
            amounts[found[1]] = self._parse(found[2], shape)
        return amounts

    def _number(self, text: str, shape: Shape) -> Any:
        digits = text.removesuffix("%").rstrip()
        is_fraction = digits != text or shape.kind is Kind.NUMBER
        if is_fraction and re.fullmatch(rf"-?\d+[{self.decimal_mark}]\d+", digits):
            number: float | None = float(digits.replace(",", "."))
        else:
            number = read_number(digits, self.decimal_mark)
        if number is None:
            return text
        if digits != text:
            number = round(number * self._units_in_a_percent(), 9)
        return int(number) if number.is_integer() else number

    def _units_in_a_percent(self) -> int:
        for word in self.column.name.split("_"):
            if word in _UNITS_IN_A_PERCENT:
                return _UNITS_IN_A_PERCENT[word]
        raise ValueError("is a percentage; write the plain number, in a cell not formatted as one")


def _as_text(cell: Cell) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).upper() if isinstance(cell, bool) else str(cell)


def _text(cell: str, present: Any) -> str:
    if not isinstance(present, str):
        return cell
    if _with_plain_breaks(cell) == _with_plain_breaks(present):
        return present
    if len(cell) == len(present):
        changed = [(old, new) for old, new in zip(present, cell, strict=True) if old != new]
        if all(new == "?" and old != "？" and not old.isascii() for old, new in changed):
            raise InputError("its characters have turned into ?; save the file as CSV UTF-8")
    return cell


def _with_plain_breaks(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
