"""Tables of the sandbox store and the simulated adverts. Neither involves real money."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MinLen

from game.content.economy import Rewards
from game.content.fields import Id, Positive, Row, Whole, Word


class ProductRow(Row):
    """What the sandbox store sells. No real money is taken."""

    id: Id
    """The product. Its picture is products/ID, and its name the text product.ID."""
    cents: Positive
    """Its pretend price, in US cents."""
    rewards: Annotated[Rewards, MinLen(1)]
    """What buying it gives: amounts by currency, piece or look."""
    limit: Whole = 0
    """How often one game may buy it. Zero means no limit."""
    unlock: Annotated[Id, Word] | None = None
    """The row of the table of unlocks that it waits for."""


class Placement(StrEnum):
    RECHARGE = auto()
    BUBBLE = auto()
    PRIZE = auto()


class AdvertRow(Row):
    """Where the player may watch a simulated advert in place of paying."""

    placement: Annotated[Placement, Word]
    """recharge ends a generator's rest, bubble frees a bubble, and prize multiplies a prize."""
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
