"""Tables of the sandbox store and the simulated adverts. Neither involves real money."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Id, Positive, Row, Whole, Word


class ProductRow(Row):
    """What the sandbox store sells. No real money is taken.

    Many rows are spare prices, for dynamic pricing and for A/B tests.
    """

    id: Id
    """The product."""
    art: Id | None = None
    """Its picture is products/ART, and its name the text product.ART. By default, it is the id."""
    cents: Positive
    """Its pretend price, in US cents."""
    rewards: Rewards = Field(default_factory=dict)
    """With these, it is on the shop's shelf. Without, it is for a pass or an offer to fill."""
    limit: Whole = 0
    """How often one game may buy it. Zero means no limit."""
    unlock: Annotated[Id, Word] | None = None
    """The row of the table of unlocks that it waits for."""

    @property
    def look(self) -> str:
        return self.art or self.id


class Placement(StrEnum):
    RECHARGE = auto()
    BUBBLE = auto()
    PRIZE = auto()
    PATROL = auto()
    WISH = auto()


class AdvertRow(Row):
    """Where the player may watch a simulated advert in place of paying."""

    placement: Annotated[Placement, Word]
    """recharge ends a generator's rest, bubble frees a bubble, prize multiplies a prize, patrol
    is a quick patrol, and wish is a wish."""
    unlock: Annotated[Id, Word] | None = None
    """The row of the table of unlocks that it waits for."""
    daily_limit: Whole
    """The most adverts in this placement in a UTC day."""


class AdvertSettings(Row):
    """The length of a simulated advert, and what one is worth."""

    seconds: Positive
    """How long an advert runs."""
    bubble_most_gems: Whole
    """A bubble that costs more gems than this cannot be had for an advert."""
    prize_multiplier: Positive
    """What an advert multiplies a prize by, in an activity with advert set."""


class PosterRow(Row):
    """The posters that stand in for adverts. They are shown in turn."""

    id: Id
    """The poster. Its picture is adverts/ID, and its slogan the text advert.ID."""
