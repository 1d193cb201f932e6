from dataclasses import field
from typing import Annotated

from annotated_types import Ge

from game.base.record import mutable, record
from game.base.units import Count, Millis


@record
class Spending:
    at: Millis
    gems: Count


@mutable
class NearSuccess:
    """An order that lacks only a little of a side chain, which is held back and then given."""

    order: int
    chain: str
    energy_to_block: int


@mutable
class Steering:
    """What DDA remembers."""

    spendings: list[Spending] = field(default_factory=list)
    excited_until: Millis = 0
    near_success: NearSuccess | None = None
    next_block_at: Millis = 0
    next_special_at: Millis = 0


@mutable
class ModelMemory:
    """It stays empty while the drop model is off. Each list has the oldest first."""

    scores: dict[str, list[Count]] = field(default_factory=dict)
    """The recent ones in ppm, by generator family and pool."""
    window: list[tuple[Count, Annotated[int, Ge(1)]]] = field(default_factory=list)
    """The value and the energy of each recent tap."""
    lucky_credit_bp: Count = 0


@mutable
class Fortune:
    """What one tap remembers for the next."""

    boost: Annotated[int, Ge(1)] = 1
    patched: list[str] = field(default_factory=list)
    side_counter: Count = 0
    """Energy spent on main drops since the last side drop, at any generator."""
    recent_draws: dict[str, list[bool]] = field(default_factory=dict)
    """By generator, the oldest first. True for the main chain."""
    pity: dict[str, Count] = field(default_factory=dict)
    """Energy spent since the last Lucky drop, by the generator's chain."""
    next_lucky_at: Millis = 0
    steering: Steering = field(default_factory=Steering)
    model: ModelMemory = field(default_factory=ModelMemory)
