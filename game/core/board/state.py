from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval

from game.base.grid import MAX_SIDE, Cell, Grid, grid_of
from game.base.units import Count, Millis
from game.content.board import Cover
from game.content.content import Content

MAIN = "main"

Side = Annotated[int, Interval(ge=1, le=MAX_SIDE)]


@dataclass(slots=True)
class Charge:
    """What a generator has left. With no taps, it is waiting for `ready_at`."""

    taps: Count
    storage: Count
    ready_at: Millis | None = None

    def __post_init__(self) -> None:
        if (self.taps == 0) == (self.ready_at is None):
            raise ValueError("a generator has either taps or a timer")


@dataclass(slots=True)
class Piece:
    id: str
    cover: Cover = Cover.NONE
    energy_spent: Count = 0
    """What it really cost to make."""
    charge: Charge | None = None

    @property
    def is_free(self) -> bool:
        return self.cover is Cover.NONE


def new_piece(content: Content, piece_id: str, energy_spent: int = 0) -> Piece:
    generator = content.generators.get(piece_id)
    charge = Charge(generator.taps, generator.storage) if generator else None
    return Piece(piece_id, Cover.NONE, energy_spent, charge)


@dataclass(slots=True)
class Board:
    id: str
    columns: Side
    rows: Side
    pieces: dict[Cell, Piece] = field(default_factory=dict)
    """Its order is an accident of history, so rules that pick a cell go by the grid's order."""

    def __post_init__(self) -> None:
        if strays := [cell for cell in self.pieces if cell not in self.grid]:
            raise ValueError(f"{strays[0]} is not a cell of the board")

    @property
    def grid(self) -> Grid:
        return grid_of(self.columns, self.rows)

    def occupied(self) -> Iterator[tuple[Cell, Piece]]:
        """In reading order."""
        pieces = self.pieces
        return ((cell, pieces[cell]) for cell in self.grid.cells if cell in pieces)

    def free_pieces(self) -> Iterator[tuple[Cell, Piece]]:
        return ((cell, piece) for cell, piece in self.occupied() if piece.is_free)

    def stock(self) -> Counter[str]:
        """How many of each piece the player can use."""
        return Counter(piece.id for piece in self.pieces.values() if piece.cover is Cover.NONE)

    def first_empty(self, cells: Iterable[Cell] | None = None) -> Cell | None:
        candidates = self.grid.cells if cells is None else cells
        return next((cell for cell in candidates if cell not in self.pieces), None)


@dataclass(slots=True)
class PlacedPiece:
    """A piece off the board, with the place that it would go back to."""

    board: str
    cell: Cell
    piece: Piece


@dataclass(slots=True)
class Sale:
    sold: PlacedPiece
    coins: Count
