from dataclasses import field
from typing import Annotated

from annotated_types import Interval, MinLen

from game.base.record import mutable, record
from game.base.units import Count, Millis
from game.content.order_models import Tier
from game.content.orders import MAX_PIECES_IN_AN_ORDER


@record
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
    opened_at: Millis = 0


@mutable
class Adaptation:
    """What the adaptive model remembers."""

    costs: list[Count] = field(default_factory=list)
    """Of the orders served last, in energy."""
    batch: list[Tier] = field(default_factory=list)
    """What is left of it."""
    batches: Count = 0
    easy_streak: Count = 0
    since_boss: Count | None = None
    """The orders dealt since the last boss, if there has been one."""


@mutable
class Surf:
    """What the waves model remembers."""

    wave: str | None = None
    dealt: Count = 0
    """Of that wave's orders."""
    peaks: dict[Count, str] = field(default_factory=dict)
    """By open order, the wave that it is the peak of."""


@mutable
class GuestPool:
    """The waiting guests, as counted at one moment. `phases.pool_now` goes on from it."""

    guests: Count
    counted_at: Millis


@mutable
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
    steady_trays: dict[str, Count] = field(default_factory=dict)
    """By activity that deals in batches, how many trays refill without waiting for one."""
    adaptation: Adaptation = field(default_factory=Adaptation)
    surf: Surf = field(default_factory=Surf)
    pool: GuestPool | None = None
    """None until a guest has been taken from it."""
