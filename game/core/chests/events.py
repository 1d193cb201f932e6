from game.base.grid import Cell
from game.base.record import record
from game.core.board.events import Arrival, BoardEvent


@record
class UnlockStarted(BoardEvent):
    seconds: int


@record
class ChestUnlocked(BoardEvent):
    pass


@record
class Unpacked(Arrival):
    source: Cell
    chest: str


@record
class ChoicesOffered(BoardEvent):
    choices: tuple[str, ...]


@record
class Chosen(Arrival):
    """`piece` has taken the chest's cell."""

    chest: str
