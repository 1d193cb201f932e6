from dataclasses import dataclass

from game.base.grid import Cell
from game.core.board.events import Arrival, BoardEvent


@dataclass(frozen=True, slots=True)
class UnlockStarted(BoardEvent):
    seconds: int


@dataclass(frozen=True, slots=True)
class ChestUnlocked(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Unpacked(Arrival):
    source: Cell
    chest: str


@dataclass(frozen=True, slots=True)
class ChoicesOffered(BoardEvent):
    choices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chosen(Arrival):
    """`piece` has taken the chest's cell."""

    chest: str
