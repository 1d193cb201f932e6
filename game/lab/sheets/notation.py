"""How a value is written in one cell."""

import json
from datetime import date
from typing import Any

from game.lab.sheets.forms import Column
from game.lab.sheets.grid import Cell
from game.lab.sheets.shapes import NUMBERS, Kind, Shape


def to_cell(value: Any, column: Column) -> Cell:
    """For a value as JSON holds it."""
    kind = column.shape.kind
    if value is None or (value in ("", [], {}) and not column.default):
        return None
    if kind is Kind.DAY:
        return date.fromisoformat(value)
    return value if kind in (*NUMBERS, Kind.FLAG) else to_text(value, column.shape)


def to_text(value: Any, shape: Shape) -> str:
    match shape.kind, value:
        case Kind.LIST, [_, *_]:
            return "; ".join(to_text(item, shape.item) for item in value)
        case Kind.GROUPS, [_, *_]:
            return " | ".join(to_text(group, shape.item) for group in value)
        case Kind.AMOUNTS, dict() if value:
            return "; ".join(f"{name}: {amount}" for name, amount in value.items())
        case kind, str() if kind is not Kind.JSON:
            return value
    return json.dumps(value, ensure_ascii=False)


def default_text(column: Column) -> str:
    """What an empty cell stands for."""
    if column.required:
        return "required"
    return "none" if column.default in (None, "", [], {}) else to_text(column.default, column.shape)


def takes(column: Column) -> str:
    """Such as: whole number, 0 to 100. Empty: 0."""
    shape = str(column.shape)
    empty = "Required" if column.required else f"Empty: {default_text(column)}"
    return f"{shape[0].upper()}{shape[1:]}. {empty}."
