"""Tables of the pieces that hold other pieces."""

from typing import Annotated

from pydantic import Field

from game.content.fields import ById, Flag, Id, Positive, Row, Weights, Whole

CHOICES = 3


class ChestRow(Row):
    """Chests, which give a piece at each tap."""

    id: Id
    """The piece that is the chest."""
    taps: Positive
    """The pieces that it holds. Each tap gives one, and the last uses the chest up."""
    unlock_s: Whole = 0
    """Seconds that it takes to unlock. Zero means that it has no lock."""
    skip_gems: Positive = 1
    """Gems to skip the whole of unlock_s. What is left of the wait costs its share."""
    fixed: Annotated[dict[Id, Positive], ById] = Field(default_factory=dict)
    """Counts by piece of what it always holds. These come out first."""
    pool: Weights = Field(default_factory=dict)
    """Weights by piece, for the taps that are left after the fixed pieces."""


class ChoiceChestRow(Row):
    """Chests that offer three pieces, of which the player picks one.

    The three are drawn once. Products that the player can make come before others.
    """

    id: Id
    """The piece that is the chest."""
    favours_orders: Flag = False
    """Pieces of the pool that an open order lacks are offered first."""
    pool: Weights
    """Weights by piece. Three different ones are offered."""
