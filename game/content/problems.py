"""What is wrong with the tables, and where."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from game.base.errors import InputError, suggestion

MAX_PROBLEMS = 500
"""Checks stop past this many, as each problem's hint takes a search."""


class Problem(NamedTuple):
    file: str
    message: str
    row: str = ""
    field: str = ""

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.file, self.row, self.field) if part)
        return f"{place}: {self.message}"


def row_label(index: int, key: object) -> str:
    return f"row {index + 1}" + ("" if key is None else f" ({str(key).strip()[:64]})")


def row_index(label: str) -> int | None:
    """The index that `row_label` was given."""
    found = re.match(r"row (\d+)", label)
    return int(found[1]) - 1 if found else None


class ContentError(InputError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = list(problems[:MAX_PROBLEMS])
        if len(problems) > MAX_PROBLEMS:
            message = f"there are more problems than the {MAX_PROBLEMS} that are listed"
            self.problems.append(Problem(problems[MAX_PROBLEMS].file, message))
        super().__init__("\n".join(map(str, self.problems)))


def explain(detail: ErrorDetails, model: type[BaseModel]) -> str:
    match detail["type"]:
        case "extra_forbidden":
            hint = suggestion(str(detail["loc"][-1]), model.model_fields)
            return f"there is no such field{hint}"
        case "missing":
            return "is missing"
        case "string_too_long":
            return f"is over the limit of {detail['ctx']['max_length']} characters"
        case "model_type":
            return "must be a row of fields, in { }"
        case "too_short":
            return f"needs {detail['ctx']['min_length']} or more entries"
        case "too_long":
            return f"may have at most {detail['ctx']['max_length']} entries"
        case "bool_parsing" | "bool_type":
            complaint = "must be true or false"
        case "list_type" | "tuple_type":
            complaint = "must be a list, in [ ]"
        case "dict_type":
            complaint = "must be keys and values, in { }"
        case "string_pattern_mismatch":
            complaint = "must be an id of letters, digits, _ and -"
        case _:
            complaint = detail["msg"].removeprefix("Value error, ").replace("Input should", "must")
    if not detail["loc"]:
        return complaint
    written = repr(detail["input"])[:60]
    is_doubt = complaint.startswith("could be")
    return f"{written} {complaint}" if is_doubt else f"{complaint}, not {written}"
