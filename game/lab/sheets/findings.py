"""What an import has to say about the sheets."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from game.content.problems import Problem
from game.lab.sheets.grid import folded

_NEAR = 0.82  # peices is near to pieces, and ideas is not to deals.


@dataclass
class Findings:
    """In place of a file, a problem names a sheet and a cell, such as generators!M4."""

    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def refuse(self, place: str, message: str, row: str = "", field: str = "") -> None:
        self.problems.append(Problem(place, message, row, field))

    def warn(self, place: str, message: str) -> None:
        self.warnings.append(Problem(place, message))


def near_miss(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is probably a slip for."""
    names = {folded(one): one for one in known}
    close = get_close_matches(folded(name[:80]), names, n=1, cutoff=_NEAR)
    return names[close[0]] if close else None
