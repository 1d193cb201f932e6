from dataclasses import dataclass

from game.core.event import Event


@dataclass(frozen=True, slots=True)
class ShopRestocked(Event):
    pieces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Bought(Event):
    number: int
    piece: str
    gems: int
