"""How the workbook looks."""

from enum import StrEnum
from typing import NamedTuple

from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

from game.lab.sheets.shapes import NUMBERS, Kind

TAB_COLOURS = ("D8434F", "E98A2B", "E3C13A", "5DA84A", "2C9AA0", "3F7FD0", "8462C4", "C76AA6")
LINE_HEIGHT = 12.5

_INK, _FAINT, _CREAM, _LINK, _WHITE = "3B2A1E", "5F5348", "FBF3E2", "1F5FB0", "FFFFFF"
_RULE = "C9B99A"
_FACE = "Calibri"
_AS_TEXT = "@"
_AS_FLAG = '"TRUE";"TRUE";"FALSE"'  # Or LibreOffice shows 1 and 0.


class Style(StrEnum):
    """The prefix keeps them apart from a spreadsheet's own styles."""

    TITLE = "Table title"
    LINK = "Table link"
    ABOUT = "Table description"
    NAME = "Table field"
    TEXT = "Table text"
    PLAIN = "Table value"
    FLAG = "Table flag"
    DAY = "Table date"


def style_for(kind: Kind) -> Style:
    """A cell formatted as text keeps 1001_90, 1e5 and 3-4 as they are typed."""
    if kind in NUMBERS:
        return Style.PLAIN
    return {Kind.FLAG: Style.FLAG, Kind.DAY: Style.DAY}.get(kind, Style.TEXT)


class Look(NamedTuple):
    font: Font = Font(_FACE, 11)
    alignment: Alignment = Alignment("left", "top")
    number_format: str = "General"
    fill: str | None = None


_WRAPPED = Alignment(vertical="top", wrap_text=True)
LOOKS = {
    Style.TITLE: Look(Font(_FACE, 11, b=True, color=_INK)),
    Style.LINK: Look(Font(_FACE, 11, u="single", color=_LINK)),
    Style.ABOUT: Look(Font(_FACE, 9, color=_FAINT), _WRAPPED, fill=_CREAM),
    Style.NAME: Look(Font(_FACE, 11, b=True, color=_WHITE), fill=_INK),
    Style.TEXT: Look(alignment=_WRAPPED, number_format=_AS_TEXT),
    Style.PLAIN: Look(),
    Style.FLAG: Look(number_format=_AS_FLAG),
    Style.DAY: Look(number_format="yyyy-mm-dd"),
}


def named_style(style: Style) -> NamedStyle:
    font, alignment, number_format, fill = LOOKS[style]
    named = NamedStyle(style.value, font, alignment=alignment, number_format=number_format)
    if fill:
        named.fill = PatternFill("solid", fgColor=fill)
        named.border = Border(right=Side("thin", color=_RULE))
    return named
