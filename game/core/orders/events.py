from dataclasses import dataclass

from game.base.grid import Cell
from game.core.event import Event


@dataclass(frozen=True, slots=True)
class OrderOpened(Event):
    order: int
    pieces: tuple[str, ...]
    coins: int
    strategy: str


@dataclass(frozen=True, slots=True)
class OrderServed(Event):
    order: int
    pieces: tuple[str, ...]
    cells: tuple[Cell, ...]
    """Where each piece was: a cell, or the warehouse."""
    coins: int


@dataclass(frozen=True, slots=True)
class OrderWithdrawn(Event):
    order: int


@dataclass(frozen=True, slots=True)
class OrderRerolled(Event):
    order: int
