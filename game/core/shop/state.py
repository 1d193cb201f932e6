from dataclasses import dataclass, field

from game.base.units import Count, Millis


@dataclass(slots=True)
class Offer:
    number: int
    piece: str
    gems: Count
    stock: Count


@dataclass(slots=True)
class Shop:
    offers: list[Offer] = field(default_factory=list)
    refresh_at: Millis | None = None
    """None until the shop opens."""
