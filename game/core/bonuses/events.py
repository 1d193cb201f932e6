from game.base.grid import Cell
from game.base.record import record
from game.core.board.events import Arrival, BoardEvent


@record
class BubbleFormed(BoardEvent):
    source: Cell
    percent: int


@record
class BubbleBought(Arrival):
    gems: int


@record
class BubbleBurst(Arrival):
    """`piece` is what it left behind."""

    lost: str
