"""What kind of value a field holds, as far as a cell is concerned."""

from dataclasses import dataclass
from enum import Enum, auto

from game.content.fields import LARGEST_NUMBER
from game.lab.sheets.model_schema import Schema


class Kind(Enum):
    WHOLE = auto()
    NUMBER = auto()
    FLAG = auto()
    CHOICE = auto()
    ID = auto()
    TEXT = auto()
    DAY = auto()
    LIST = auto()
    AMOUNTS = auto()
    """Numbers by id, such as weights and rewards."""
    GROUPS = auto()
    """A list of lists, or of amounts."""
    JSON = auto()
    """Whatever has no shorter form."""


NUMBERS = (Kind.WHOLE, Kind.NUMBER)
_SINGLE = (*NUMBERS, Kind.FLAG, Kind.CHOICE, Kind.ID)
_BY_TYPE = {"integer": Kind.WHOLE, "number": Kind.NUMBER, "boolean": Kind.FLAG}
_NOUNS = {
    Kind.WHOLE: ("whole number", "whole numbers"),
    Kind.NUMBER: ("number", "numbers"),
    Kind.FLAG: ("true or false", "flags"),
    Kind.ID: ("id", "ids"),
    Kind.TEXT: ("text", "texts"),
    Kind.DAY: ("date", "dates"),
    Kind.JSON: ("JSON", "JSON"),
}


@dataclass(frozen=True)
class Shape:
    kind: Kind
    schema: Schema
    inner: "Shape | None" = None

    @property
    def item(self) -> "Shape":
        """Of the values in a collection."""
        return self.inner or self

    @property
    def choices(self) -> list[str]:
        return [str(choice) for choice in self.schema.get("enum", ())]

    def __str__(self) -> str:
        """In words, such as: whole number, 0 to 100."""
        match self.kind:
            case Kind.CHOICE:
                return f"one of {', '.join(self.choices)}"
            case Kind.LIST if self.item.choices:
                return f"any of {'; '.join(self.item.choices)}"
            case Kind.LIST:
                return f"{_NOUNS[self.item.kind][1]}, as a; b{self._range('Items', ' of them')}"
            case Kind.AMOUNTS:
                return "amounts, as id: 1; id: 2"
            case Kind.GROUPS:
                return f"groups with | between them, each of {self.item}"
        return _NOUNS[self.kind][0] + self._range("imum")

    def _range(self, keyword_end: str, unit: str = "") -> str:
        least, most = self.schema.get(f"min{keyword_end}"), self.schema.get(f"max{keyword_end}")
        if most not in (None, LARGEST_NUMBER):
            return f", {least or 0} to {most}{unit}"
        return "" if least in (None, -LARGEST_NUMBER) else f", {least} or more{unit}"


def shape_of(schema: Schema) -> Shape:
    forms = [form for form in schema.get("anyOf", [schema]) if form.get("type") != "null"]
    if len(forms) != 1:
        return Shape(Kind.JSON, schema)
    match schema := forms[0]:
        case {"enum": _}:
            return Shape(Kind.CHOICE, schema)
        case {"type": "string", "format": "date"}:
            return Shape(Kind.DAY, schema)
        case {"type": "string"}:
            return Shape(Kind.ID if "pattern" in schema else Kind.TEXT, schema)
        case {"type": "array", "items": dict(items)}:
            if (item := shape_of(items)).kind in _SINGLE:
                return Shape(Kind.LIST, schema, item)
            if item.kind in (Kind.LIST, Kind.AMOUNTS):
                return Shape(Kind.GROUPS, schema, item)
        case {"type": "object", "additionalProperties": dict(entries)}:
            if (item := shape_of(entries)).kind in NUMBERS:
                return Shape(Kind.AMOUNTS, schema, item)
    return Shape(_BY_TYPE.get(schema.get("type", ""), Kind.JSON), schema)
