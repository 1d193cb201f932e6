"""Field types that read a value as a person or a spreadsheet wrote it."""

import math
import re
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any

from annotated_types import Ge, Le
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints

LARGEST_NUMBER = 10**9

# Spreadsheets keep numbers as floats, so 95040 can come back as 95040.000000000015.
_FLOAT_NOISE = 1e-6
_CHINESE_FLAGS = {"是": True, "否": False}
# Day and month as bare numbers, in either order, could be read in two ways.
_DATE_FORMS = ("%Y %m %d", "%Y%m%d", "%Y年%m月%d日", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_MIDNIGHT = re.compile(r"[T ]0?0:00(:00)?Z?$")
_SEPARATORS = re.compile(r"[;；|,，]")


def _whole(value: Any) -> Any:
    if type(value) is int:
        return value
    if isinstance(value, bool):
        raise ValueError("must be a whole number")
    if isinstance(value, str):
        try:
            value = float(value)
        except ValueError:
            raise ValueError("must be a whole number") from None
    if isinstance(value, float):
        if not math.isfinite(value) or abs(value - round(value)) > _FLOAT_NOISE:
            raise ValueError("must be a whole number")
        return round(value)
    return value


def _flag(value: Any) -> Any:
    return _CHINESE_FLAGS.get(value.strip(), value.strip()) if isinstance(value, str) else value


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _id(value: Any) -> Any:
    if type(value) is str:
        return value.strip()
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    return value


def _list(value: Any) -> Any:
    if isinstance(value, str):
        return [item for item in _SEPARATORS.split(value) if item.strip()]
    return [value] if type(value) in (int, float) else value


def _day(value: Any) -> date:
    words = re.sub(r"[-/., ]+", " ", _MIDNIGHT.sub("", str(_id(value))))
    for form in _DATE_FORMS:
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    raise ValueError("must be a date such as 2026-10-20")


Listed = BeforeValidator(_list)
Trimmed = BeforeValidator(_id)
Word = BeforeValidator(_word)
Id = Annotated[str, StringConstraints(pattern=r"^\w[\w-]*$", max_length=64), Trimmed]
Ids = Annotated[tuple[Id, ...], Listed]
Whole = Annotated[int, Ge(0), Le(LARGEST_NUMBER), BeforeValidator(_whole)]
Positive = Annotated[int, Ge(1), Le(LARGEST_NUMBER), BeforeValidator(_whole)]
Signed = Annotated[int, Ge(-LARGEST_NUMBER), Le(LARGEST_NUMBER), BeforeValidator(_whole)]
Wholes = Annotated[tuple[Whole, ...], Listed]
Percent = Annotated[Whole, Le(100)]
# JSON's keys have no order, so a tool that rearranges them must not change a seeded game.
ById = AfterValidator(lambda amounts: dict(sorted(amounts.items())))
Weights = Annotated[dict[Id, Whole], ById]
Day = Annotated[date, BeforeValidator(_day)]
Flag = Annotated[bool, BeforeValidator(_flag)]


class Row(BaseModel):
    """A row of a table, or a table of single settings. Attribute docstrings describe the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
