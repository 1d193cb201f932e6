"""Collects problems, and works out the file and row number of each."""

from collections.abc import Collection, Iterable, Sequence

from game.base.errors import suggestion
from game.base.grid import Cell, Grid
from game.content.content import Content
from game.content.economy import MAX_PIECES_IN_A_REWARD, Rewards
from game.content.fields import Row
from game.content.problems import MAX_PROBLEMS, Problem, row_label
from game.content.tables import TABLES


class Report:
    def __init__(self, content: Content) -> None:
        self._tables, self._pieces = content.tables, content.pieces
        self._items, self._pets = content.items, content.meta.companions
        self._supplies = content.meta.supplies
        self.problems: list[Problem] = []

    @property
    def _is_full(self) -> bool:
        return len(self.problems) > MAX_PROBLEMS

    def add(self, row: Row, field: str, message: str) -> None:
        if self._is_full:
            return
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
        for missing in (one for one in ids if one not in known and not self._is_full):
            self.add(row, field, f"there is no {noun} {missing}{suggestion(missing, known)}")

    def require_field(self, row: Row, field: str, known: Collection[str], noun: str) -> None:
        """For a field that holds one id, or none."""
        if (value := getattr(row, field)) is not None and value not in known:
            self.require(row, field, [value], known, noun)

    def require_pieces(self, row: Row, *fields: str) -> None:
        """Each field holds a piece's id, or several, or has them as its keys."""
        for field in fields:
            ids = getattr(row, field)
            self.require(row, field, [ids] if isinstance(ids, str) else ids, self._pieces, "piece")

    def require_supplies(self, row: Row, *fields: str) -> None:
        for field in fields:
            self.require_field(row, field, self._supplies, "supply")

    def require_rewards(self, row: Row, rewards: Rewards, field: str = "rewards") -> None:
        self.require(row, field, rewards, self._items, "currency or piece")
        for item, amount in rewards.items():
            is_given_singly = item in self._pieces or item in self._pets
            if is_given_singly and amount > MAX_PIECES_IN_A_REWARD:
                self.add(row, field, f"gives over {MAX_PIECES_IN_A_REWARD} of {item}")

    def require_range(self, row: Row, low: str, high: str) -> None:
        """The two fields are the ends of a range."""
        if getattr(row, high) < getattr(row, low):
            self.add(row, high, f"is below {low}")

    def require_cell(self, row: Row, cell: Cell, grid: Grid) -> None:
        if cell not in grid:
            self.add(row, "cell", f"is not on the board, which ends at {grid.cells[-1]}")

    def require_numbered(self, rows: Sequence[Row], field: str) -> None:
        """The rows count from 1, with no gap."""
        for expected, row in enumerate(sorted(rows, key=lambda row: getattr(row, field)), 1):
            if getattr(row, field) != expected:
                self.add(row, field, f"{field} {expected} has no row")
                break
