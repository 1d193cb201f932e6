from game.base.record import record
from game.core.event import Event


@record
class ShopRestocked(Event):
    pieces: tuple[str, ...]


@record
class Bought(Event):
    number: int
    piece: str
    gems: int
