from dataclasses import dataclass

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.economy.events import Cause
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
class Arrival(BoardEvent):
    """The piece has become the player's to use, in this cell."""


@dataclass(frozen=True, slots=True)
class Transformation(Arrival):
    """What was in `source` was dropped on `parent`, and `piece` is the result."""

    source: Cell
    parent: str


@dataclass(frozen=True, slots=True)
class Merged(Transformation):
    thawed: bool
    """The piece in `cell` was under ice until now."""


@dataclass(frozen=True, slots=True)
class LevelledUp(Transformation):
    tool: str


@dataclass(frozen=True, slots=True)
class Split(Transformation):
    """Both `cell` and `source` now hold `piece`."""

    tool: str


@dataclass(frozen=True, slots=True)
class SnowCleared(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class BlockerCleared(BoardEvent):
    rewards: tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Awarded(Arrival):
    cause: Cause


@dataclass(frozen=True, slots=True)
class UsedUp(BoardEvent):
    """A converter or a chest has given its last piece."""


@dataclass(frozen=True, slots=True)
class GeneratorDrained(BoardEvent):
    seconds: int


@dataclass(frozen=True, slots=True)
class GeneratorRecharged(BoardEvent):
    pass


@dataclass(frozen=True, slots=True)
class Collected(BoardEvent):
    currency: Currency
    amount: int


@dataclass(frozen=True, slots=True)
class Sold(BoardEvent):
    coins: int


@dataclass(frozen=True, slots=True)
class SaleUndone(Arrival):
    pass


@dataclass(frozen=True, slots=True)
class GiftPlaced(Arrival):
    pass


@dataclass(frozen=True, slots=True)
class Discovered(BoardEvent):
    """The player holds this piece for the first time."""
