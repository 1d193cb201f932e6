from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval, MinLen

from game.base.units import Count, Millis
from game.content.orders import MAX_PIECES_IN_AN_ORDER


@dataclass(frozen=True, slots=True)
class Order:
    id: int
    pieces: Annotated[tuple[str, ...], MinLen(1)]
    coins: Count
    customer: str
    strategy: str
    tray: int | None
    """None for an order that stands beside the trays, such as an instant one."""
    script_row: int | None = None
    """Its id in the tutorial's table."""


@dataclass(slots=True)
class OrderBook:
    open: list[Order] = field(default_factory=list)
    """From the lowest id up."""
    last_id: Count = 0
    script_dealt: list[int] = field(default_factory=list)
    size_bag: list[Annotated[int, Interval(ge=1, le=MAX_PIECES_IN_AN_ORDER)]] = field(
        default_factory=list
    )
    difficulties: dict[str, int] = field(default_factory=dict)
    """Where the walk stands, for each strategy and slot."""
    previous_chains: list[str] = field(default_factory=list)
    ready_at: dict[str, Millis] = field(default_factory=dict)
    """When each strategy's cooldown ends."""
    next_reroll_at: Millis = 0
    invited: list[str] = field(default_factory=list)
    """Strategies that activities have called for, each waiting for a tray that deals them."""
    by_event_weight: bool = False
