"""A spreadsheet saves 2026-02-05 as 2/5/2026 or as 05/02/2026, by the custom of its country."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from game.content.fields import days_meant
from game.lab.sheets.grid import Cell

_FIRST_NUMBER = re.compile(r"\s*(\d{1,2})[-/]\d")


def is_day_first(dates: Iterable[tuple[Cell, Any]]) -> bool | None:
    """The custom that a sheet's dates show, each beside its present value. None if they do not."""
    customs = set()
    for cell, present in dates:
        days = days_meant(cell)
        match [day for day in days if str(day) == present] or list(days):
            case [day] if day.day != day.month and _FIRST_NUMBER.match(str(cell)):
                customs.add(_leads_with_day(cell, day))
    return customs.pop() if len(customs) == 1 else None


def read_date(cell: Cell, day_first: bool | None) -> str:
    """A cell that stays in doubt is passed on as it is, for the model to refuse."""
    days = days_meant(cell)
    if len(days) > 1:
        days = {day for day in days if _leads_with_day(cell, day) == day_first}
    return str(days.pop() if days else cell)


def _leads_with_day(cell: Cell, day: date) -> bool:
    found = _FIRST_NUMBER.match(str(cell))
    return found is not None and int(found[1]) == day.day
