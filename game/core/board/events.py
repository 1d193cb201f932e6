from game.base.grid import Cell
from game.base.record import record
from game.content.economy import Currency
from game.core.economy.events import Cause
from game.core.event import Event


@record
class BoardEvent(Event):
    """Something happened to this piece in this cell."""

    board: str
    cell: Cell
    piece: str


@record
class Moved(BoardEvent):
    source: Cell


@record
class Arrival(BoardEvent):
    """The piece has become the player's to use, in this cell."""


@record
class Transformation(Arrival):
    """What was in `source` was dropped on `parent`, and `piece` is the result."""

    source: Cell
    parent: str


@record
class Merged(Transformation):
    thawed: bool
    """The piece in `cell` was under ice until now."""


@record
class LevelledUp(Transformation):
    tool: str


@record
class Split(Transformation):
    """Both `cell` and `source` now hold `piece`."""

    tool: str


@record
class SnowCleared(BoardEvent):
    pass


@record
class BlockerCleared(BoardEvent):
    rewards: tuple[tuple[str, int], ...]


@record
class Awarded(Arrival):
    cause: Cause


@record
class UsedUp(BoardEvent):
    """A converter or a chest has given its last piece."""


@record
class GeneratorDrained(BoardEvent):
    seconds: int


@record
class GeneratorRecharged(BoardEvent):
    pass


@record
class Collected(BoardEvent):
    currency: Currency
    amount: int


@record
class Sold(BoardEvent):
    coins: int


@record
class SaleUndone(Arrival):
    pass


@record
class GiftPlaced(Arrival):
    pass


@record
class Discovered(BoardEvent):
    """The player holds this piece for the first time."""
