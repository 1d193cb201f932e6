"""`expect PATH OP VALUE`, tested against the state as scripts see it."""

import json
import operator
from typing import Any

from game.base.decoding import parse_json
from game.base.errors import InputError

_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_PYTHON_WORDS = {"True": "true", "False": "false", "None": "null"}
OPERATORS = ("==", "!=", *_ORDERINGS)


def failure(view: dict[str, Any], path: str, comparison: str, written: str) -> str | None:
    """Says what was found instead, or None when the expectation holds."""
    if comparison not in OPERATORS:
        raise InputError(f"{comparison} is not one of {' '.join(OPERATORS)}")
    found = _look_up(json.loads(json.dumps(view)), path)  # As `state` prints it, with no enums.
    if _holds(found, comparison, _value(written, found)):
        return None
    return f"expected {path} {comparison} {written}, but it is {json.dumps(found)}"


def _look_up(view: Any, path: str) -> Any:
    for step in path.split("."):
        if isinstance(view, list):
            view = {str(index): item for index, item in enumerate(view)} | {"length": len(view)}
        view = view.get(step, view.get(step.lower())) if isinstance(view, dict) else None
    return view


def _value(written: str, found: Any) -> Any:
    """JSON where it reads as JSON, else a bare word. Beside text, digits are text too."""
    try:
        value = parse_json(_PYTHON_WORDS.get(written, written))
    except InputError:
        if " " in written:
            raise InputError(
                f"{written} is not one value; put text with spaces in quotes"
            ) from None
        return written
    return written if isinstance(found, str) and _is_number(value) else value


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _holds(found: Any, comparison: str, expected: Any) -> bool:
    alike = type(found) is type(expected) or (_is_number(found) and _is_number(expected))
    if comparison in _ORDERINGS:
        ordered = alike and (_is_number(found) or isinstance(found, str))
        return ordered and bool(_ORDERINGS[comparison](found, expected))
    return (alike and found == expected) == (comparison == "==")
