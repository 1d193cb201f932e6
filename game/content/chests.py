"""Tables of the pieces that hold other pieces."""

from typing import Annotated

from pydantic import Field

from game.content.fields import ById, Flag, Id, Positive, Row, Weights, Whole

CHOICES = 3


class ChestRow(Row):
    id: Id
    taps: Positive
    """Each gives one piece, and the last uses the chest up."""
    unlock_s: Whole = 0
    skip_gems: Positive = 1
    """The price of skipping the whole of unlock_s."""
    fixed: Annotated[dict[Id, Positive], ById] = Field(default_factory=dict)
    """Counts by piece. These come out first."""
    pool: Weights = Field(default_factory=dict)
    """Weights by piece, for the taps that are left."""


class ChoiceChestRow(Row):
    id: Id
    favours_orders: Flag = False
    """Pieces of the pool that an open order lacks are offered first."""
    pool: Weights
    """Weights by piece. Three different ones are offered."""
