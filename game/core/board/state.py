from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import field
from typing import Annotated

from annotated_types import Interval

from game.base.grid import MAX_SIDE, Cell, Grid, grid_of
from game.base.record import mutable
from game.base.units import Count, Millis
from game.content.board import Cover
from game.content.content import Content

MAIN = "main"
MINIGAME = "minigame"

# Looking a member up on its enum is slow, and pieces are asked about their cover all the time.
_UNCOVERED = Cover.NONE
_OPAQUE = (Cover.FULL, Cover.REWARD)

Side = Annotated[int, Interval(ge=1, le=MAX_SIDE)]


@mutable
class Charge:
    """What a generator has left. With no taps, it is waiting for `ready_at`."""

    taps: Count
    storage: Count
    ready_at: Millis | None = None

    def __post_init__(self) -> None:
        if (self.taps == 0) == (self.ready_at is None):
            raise ValueError("a generator has either taps or a timer")


@mutable
class Chest:
    locked: bool = False
    opens_at: Millis | None = None
    """Set while it is being unlocked."""
    taken: Count = 0
    choices: list[str] = field(default_factory=list)
    """Drawn when a pick-one chest is first opened, so that looking again changes nothing."""

    def __post_init__(self) -> None:
        if self.opens_at is not None and not self.locked:
            raise ValueError("only a locked chest has a timer")

    @property
    def opened(self) -> bool:
        return bool(self.taken or self.choices)


@mutable
class Piece:
    id: str
    cover: Cover = Cover.NONE
    energy_spent: Count = 0
    """What it really cost to make."""
    charge: Charge | None = None
    chest: Chest | None = None
    bursts_at: Millis | None = None
    """Set while it is in a bubble, and so not the player's yet."""

    @property
    def is_covered(self) -> bool:
        return self.cover is not _UNCOVERED

    @property
    def is_free(self) -> bool:
        """Neither covered nor in a bubble, and so the player's to use."""
        return self.cover is _UNCOVERED and self.bursts_at is None

    @property
    def is_hidden(self) -> bool:
        """Under snow or a prize. A piece under ice is covered, but not hidden."""
        return self.cover in _OPAQUE


def new_piece(content: Content, piece_id: str, energy_spent: int = 0) -> Piece:
    piece = Piece(piece_id, _UNCOVERED, energy_spent)
    if generator := content.generators.get(piece_id):
        piece.charge = Charge(generator.taps, generator.storage)
    elif chest := content.chests.get(piece_id):
        piece.chest = Chest(locked=chest.unlock_s > 0)
    elif piece_id in content.choice_chests:
        piece.chest = Chest()
    return piece


@mutable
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

    @property
    def room(self) -> int:
        """The number of empty cells."""
        return self.columns * self.rows - len(self.pieces)

    def occupied(self) -> Iterator[tuple[Cell, Piece]]:
        """The cells that hold a piece, in reading order."""
        pieces = self.pieces
        return ((cell, pieces[cell]) for cell in self.grid.cells if cell in pieces)

    def free_pieces(self) -> Iterator[tuple[Cell, Piece]]:
        pieces = self.pieces
        for cell in self.grid.cells:
            if cell in pieces and (piece := pieces[cell]).is_free:
                yield cell, piece

    def stock(self) -> Counter[str]:
        """How many of each piece the player can use."""
        return Counter(self.free_ids())

    def free_ids(self) -> list[str]:
        """The ids of the free pieces. It spells `is_free` out, as a call for each would be slow."""
        return [
            piece.id
            for piece in self.pieces.values()
            if piece.cover is _UNCOVERED and piece.bursts_at is None
        ]

    def first_empty(self, cells: Iterable[Cell] | None = None) -> Cell | None:
        for cell in self.grid.cells if cells is None else cells:
            if cell not in self.pieces:
                return cell
        return None

    def nearest_empty(self, cell: Cell) -> Cell | None:
        return self.first_empty(self.grid.nearest[cell])


@mutable
class PlacedPiece:
    """A piece off the board, with the place that it would go back to."""

    board: str
    cell: Cell
    piece: Piece


@mutable
class Sale:
    sold: PlacedPiece
    coins: Count
