from game.base.record import record
from game.core.board.events import Arrival, BoardEvent
from game.core.event import Event


@record
class Stored(BoardEvent):
    slot: int


@record
class Fetched(Arrival):
    slot: int


@record
class PartBanked(BoardEvent):
    """The fragment has gone into the generator space."""


@record
class WarehouseSorted(Event):
    pass


@record
class WarehouseExpanded(Event):
    slots: int
