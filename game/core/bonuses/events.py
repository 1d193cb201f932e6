from dataclasses import dataclass

from game.base.grid import Cell
from game.core.board.events import Arrival, BoardEvent


@dataclass(frozen=True, slots=True)
class BubbleFormed(BoardEvent):
    source: Cell
    percent: int


@dataclass(frozen=True, slots=True)
class BubbleBought(Arrival):
    gems: int


@dataclass(frozen=True, slots=True)
class BubbleBurst(Arrival):
    """`piece` is what it left behind."""

    lost: str
