from dataclasses import dataclass

from game.core.board.events import Arrival, BoardEvent
from game.core.event import Event


@dataclass(frozen=True, slots=True)
class Stored(BoardEvent):
    slot: int


@dataclass(frozen=True, slots=True)
class Fetched(Arrival):
    slot: int


@dataclass(frozen=True, slots=True)
class PartBanked(BoardEvent):
    """The fragment has gone into the generator space."""


@dataclass(frozen=True, slots=True)
class WarehouseSorted(Event):
    pass


@dataclass(frozen=True, slots=True)
class WarehouseExpanded(Event):
    slots: int
