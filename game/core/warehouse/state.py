from dataclasses import field

from game.base.record import mutable
from game.base.units import Count
from game.core.board.state import Piece

WAREHOUSE = "warehouse"
"""Stands for a cell, where a piece comes from the warehouse."""


@mutable
class Warehouse:
    slots: Count = 0
    pieces: list[Piece] = field(default_factory=list)
    parts: dict[str, Count] = field(default_factory=dict)
    """The generator space: first-level fragments, by family."""

    def __post_init__(self) -> None:
        if not all(piece.is_free for piece in self.pieces):
            raise ValueError("a stored piece is neither covered nor in a bubble")
