"""What an import changes, for people to read."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from game.lab.sheets.forms import forms
from game.lab.sheets.notation import to_text
from game.lab.sheets.shapes import Kind


class Action(StrEnum):
    CHANGED = auto()
    ADDED = auto()
    REMOVED = auto()
    REORDERED = auto()


class Change(NamedTuple):
    table: str
    action: Action
    key: str = ""
    field: str = ""
    old: Any = None
    new: Any = None
    """With `old`, a field's value, or a whole row that is added or removed."""

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.table, self.key, self.field) if part)
        if self.action is Action.REORDERED:
            return f"{place}: the rows are in a new order"
        if self.action is not Action.CHANGED:
            return f"{place}: {self.action}"
        old, new = _differing(self.old, self.new)
        return f"{place}: {self._shown(old)} → {self._shown(new)}"

    def _shown(self, value: Any) -> str:
        if value in (None, "", [], {}):
            return "(none)"
        shape = forms()[self.table].columns[self.field].shape
        return repr(value) if shape.kind is Kind.TEXT else to_text(value, shape)


def _differing(old: Any, new: Any) -> tuple[Any, Any]:
    """Of two sets of amounts, only the entries that differ, unless it is their order that does."""
    if not isinstance(old, dict) or not isinstance(new, dict) or old == new:
        return old, new
    return (
        {name: amount for name, amount in old.items() if new.get(name) != amount},
        {name: amount for name, amount in new.items() if old.get(name) != amount},
    )
