"""What is wrong with the tables, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from game.base.errors import InputError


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


class ContentError(InputError):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = list(problems)
