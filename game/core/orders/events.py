from game.base.grid import Cell
from game.base.record import record
from game.core.event import Event


@record
class OrderOpened(Event):
    order: int
    pieces: tuple[str, ...]
    coins: int
    strategy: str


@record
class OrderServed(Event):
    order: int
    pieces: tuple[str, ...]
    cells: tuple[Cell, ...]
    """Where each piece was: a cell, or the warehouse."""
    coins: int
    difficulty: int
    strategy: str
    tray: int | None
    customer: str


@record
class OrderWithdrawn(Event):
    order: int


@record
class OrderRerolled(Event):
    order: int
