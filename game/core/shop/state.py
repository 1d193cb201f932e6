from dataclasses import field

from game.base.record import mutable
from game.base.units import Count, Millis


@mutable
class Offer:
    number: int
    piece: str
    gems: Count
    stock: Count


@mutable
class Shop:
    offers: list[Offer] = field(default_factory=list)
    refresh_at: Millis | None = None
    """None until the shop opens."""
