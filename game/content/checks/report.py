"""Collects problems, and works out the file and row number of each."""

from collections.abc import Collection, Iterable

from game.base.errors import suggestion
from game.content.content import Content
from game.content.fields import Row
from game.content.problems import Problem, row_label
from game.content.tables import TABLES


class Report:
    def __init__(self, content: Content) -> None:
        self._tables = content.tables
        self.problems: list[Problem] = []

    def add(self, row: Row, field: str, message: str) -> None:
        name, table = next(item for item in TABLES.items() if item[1].model is type(row))
        label = ""
        if table.file.key:
            index = getattr(self._tables, name).index(row)
            label = row_label(index, getattr(row, table.file.key.split()[0]))
        self.problems.append(Problem(table.file.path, message, label, field))

    def require(
        self, row: Row, field: str, ids: Iterable[str], known: Collection[str], noun: str
    ) -> None:
        """Reports each of these ids that refers to nothing."""
        for missing in (one for one in ids if one not in known):
            self.add(row, field, f"there is no {noun} {missing}{suggestion(missing, known)}")
