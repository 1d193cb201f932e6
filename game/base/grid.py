"""Cells by name: a column letter and a row number, with a1 at the top left."""

from functools import cache, cached_property
from string import ascii_lowercase

Cell = str

MAX_SIDE = len(ascii_lowercase)


def cell_at(column: int, row: int) -> Cell:
    return f"{ascii_lowercase[column]}{row + 1}"


@cache
def position(cell: Cell) -> tuple[int, int]:
    """Column and row, from zero."""
    return ascii_lowercase.index(cell[0]), int(cell[1:]) - 1


def distance_squared(first: Cell, second: Cell) -> int:
    (x1, y1), (x2, y2) = position(first), position(second)
    return (x1 - x2) ** 2 + (y1 - y2) ** 2


class Grid:
    """The geometry of one size of board. Every sequence breaks ties in reading order."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cells = tuple(cell_at(x, y) for y in range(rows) for x in range(columns))
        self._known = frozenset(self.cells)

    def __contains__(self, cell: Cell) -> bool:
        return cell in self._known

    def at(self, column: int, row: int) -> Cell | None:
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return cell_at(column, row) if inside else None

    @cached_property
    def neighbours(self) -> dict[Cell, list[Cell]]:
        return {
            cell: [other for other in others[:4] if distance_squared(cell, other) == 1]
            for cell, others in self.nearest.items()
        }

    @cached_property
    def around(self) -> dict[Cell, list[Cell]]:
        """The neighbours, then the four corners."""
        return {
            cell: [other for other in others[:8] if distance_squared(cell, other) <= 2]
            for cell, others in self.nearest.items()
        }

    @cached_property
    def nearest(self) -> dict[Cell, list[Cell]]:
        """For each cell, all the others from near to far."""
        return {cell: self._by_distance(cell) for cell in self.cells}

    def _by_distance(self, cell: Cell) -> list[Cell]:
        return sorted(self.cells, key=lambda other: distance_squared(cell, other))[1:]


@cache
def grid_of(columns: int, rows: int) -> Grid:
    return Grid(columns, rows)
