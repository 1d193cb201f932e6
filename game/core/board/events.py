from dataclasses import dataclass

from game.base.grid import Cell
from game.core.event import Event


@dataclass(frozen=True, slots=True)
class BoardEvent(Event):
    """Something happened to this piece in this cell."""

    board: str
    cell: Cell
    piece: str


@dataclass(frozen=True, slots=True)
class Moved(BoardEvent):
    source: Cell


@dataclass(frozen=True, slots=True)
class Merged(BoardEvent):
    """`piece` is the result."""

    source: Cell
    parent: str
    thawed: bool
    """The piece in `cell` was under ice until now."""


@dataclass(frozen=True, slots=True)
class SnowCleared(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Produced(BoardEvent):
    source: Cell
    generator: str


@dataclass(frozen=True, slots=True)
class GeneratorDrained(BoardEvent):
    seconds: int


@dataclass(frozen=True, slots=True)
class GeneratorRecharged(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Collected(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Sold(BoardEvent):
    coins: int


@dataclass(frozen=True, slots=True)
class SaleUndone(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class GiftPlaced(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Discovered(BoardEvent):
    """The player holds this piece for the first time."""
