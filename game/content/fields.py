"""Field types that read a value as a person or a spreadsheet wrote it."""

import math
import re
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any

from annotated_types import Ge, Le
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints

from game.base.numerals import has_thousands_commas, narrow, read_number

LARGEST_NUMBER = 10**9
MAX_ROWS = 20_000

# Spreadsheets keep numbers as floats, so 95040 can come back as 95040.000000000015.
_FLOAT_NOISE = 1e-6
# A spreadsheet writes its flags into a CSV file in its own language.
_FLAG_WORDS = {
    **dict.fromkeys(("是", "真", "开", "wahr", "vrai", "verdadero"), True),
    **dict.fromkeys(("否", "假", "关", "falsch", "faux", "falso"), False),
}
_DATE_FORMS = ("%Y %m %d", "%Y%m%d", "%Y年%m月%d日", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_MIDNIGHT = re.compile(r"[T ]0?0:00(:00)?Z?$")
_YEAR_LAST = re.compile(r"(\d{1,2})([-/.])(\d{1,2})\2(\d{4})")
_SEPARATORS = re.compile(r"[;|、\n]")


def _whole(value: Any) -> Any:
    if type(value) is int:
        return value
    if isinstance(value, str):
        value = read_number(value)
    if value is None or isinstance(value, bool):
        raise ValueError("must be a whole number")
    if isinstance(value, float):
        if not math.isfinite(value) or abs(value - round(value)) > _FLOAT_NOISE:
            raise ValueError("must be a whole number")
        return round(value)
    return value


def _flag(value: Any) -> Any:
    return _FLAG_WORDS.get(_word(value), _word(value)) if isinstance(value, str) else value


def _word(value: Any) -> Any:
    return narrow(value).lower() if isinstance(value, str) else value


def _id(value: Any) -> Any:
    if type(value) is str:
        return value.strip()
    if type(value) is int or (type(value) is float and value.is_integer()):
        return str(int(value))
    return value


def split_list(text: str) -> list[str]:
    """Where a list has semicolons, a comma within a number is part of the number."""
    text = narrow(text)
    parts = _SEPARATORS.split(text)
    if len(parts) == 1 and any(map(has_thousands_commas, text.split(", "))):
        raise ValueError("could be a list or have thousands in it; write it as 1000; 2000")
    lists = ([part] if has_thousands_commas(part) else part.split(",") for part in parts)
    return [item.strip() for items in lists for item in items if item.strip()]


def _list(value: Any) -> Any:
    if isinstance(value, str):
        return split_list(value)
    return [value] if type(value) in (int, float) else value


def days_meant(value: object) -> set[date]:
    """Every day that it could be. There are two for 05/02/2026; points put the day first."""
    text, days = _MIDNIGHT.sub("", narrow(str(_id(value)))), set[date]()
    forms: tuple[str, ...] = _DATE_FORMS
    if text.isdigit() and len(text) != len("20261020"):
        return days  # Such as a spreadsheet's count of days: 46111 is not 1 January 4611.
    if found := _YEAR_LAST.fullmatch(text):
        forms = ("%d %m %Y",) if found[2] == "." else ("%d %m %Y", "%m %d %Y")
    for form in forms:
        with suppress(ValueError):
            days.add(datetime.strptime(re.sub(r"[-/., ]+", " ", text), form).date())
    return days


def _day(value: Any) -> date:
    days = days_meant(value)
    if len(days) != 1:
        doubt = ", as its day and month could be either way round" if days else ""
        raise ValueError(f"must be a date such as 2026-10-20{doubt}")
    return days.pop()


def _colour(written: str) -> str:
    digits = written.removeprefix("#")
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError("must be a colour such as #d8434f")
    return f"#{digits}"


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
Colour = Annotated[str, Word, AfterValidator(_colour)]
Day = Annotated[date, BeforeValidator(_day)]
Flag = Annotated[bool, BeforeValidator(_flag)]


class Row(BaseModel):
    """A row of a table, or a table of single settings. Attribute docstrings describe the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
