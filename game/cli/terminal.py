"""A report's tables and warnings, as plain text."""

from collections.abc import Sequence

from game.lab.cells import text_width
from game.lab.report.page import Cell, Table
from game.lab.report.watch import Alert
from game.lab.report.words import Words

_CLEAR = ("higher", "lower")


def print_table(table: Table, columns: Sequence[int] | None = None) -> None:
    lines = [list(table.header), *([_text(cell) for cell in row] for row in table.rows)]
    lines = [[line[column] for column in columns or range(len(line))] for line in lines]
    widths = [max(map(text_width, column)) for column in zip(*lines, strict=True)]
    for first, *rest in lines:
        cells = (_gap(text, width) + text for text, width in zip(rest, widths[1:], strict=True))
        print("  ".join((first + _gap(first, widths[0]), *cells)))
    print()


def print_alerts(alerts: Sequence[Alert], say: Words) -> None:
    for alert in alerts:
        print(f"! {alert.title}\n  {alert.text}")
        print(f"  {say('alert.look')} {say.listed(alert.tables)}")
        print(f"  {say('alert.seed', seed=alert.seed)} {alert.replay}\n")
    if not alerts:
        print(f"{say('alert.none')}\n")


def _text(cell: Cell) -> str:
    mark = "* " if cell.tone in _CLEAR else ""
    return mark + cell.text + (f" ({cell.note})" if cell.note else "")


def _gap(text: str, width: int) -> str:
    return " " * (width - text_width(text))
