"""Tables of the sandbox store and the simulated adverts. Neither involves real money."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MinLen

from game.content.economy import Rewards
from game.content.fields import Id, Positive, Row, Whole, Word


class ProductRow(Row):
    id: Id
    """Its picture is products/ID, and its name product.ID."""
    cents: Positive
    """Its pretend price, in US cents."""
    rewards: Annotated[Rewards, MinLen(1)]
    limit: Whole = 0
    """How often one game may buy it. Zero means no limit."""
    unlock: Annotated[Id, Word] | None = None


class Placement(StrEnum):
    RECHARGE = auto()
    BUBBLE = auto()
    PRIZE = auto()


class AdvertRow(Row):
    placement: Annotated[Placement, Word]
    unlock: Annotated[Id, Word] | None = None
    daily_limit: Whole


class AdvertSettings(Row):
    seconds: Positive
    bubble_most_gems: Whole
    """A dearer bubble cannot be had for an advert."""
    prize_multiplier: Positive


class PosterRow(Row):
    id: Id
    """Its picture is adverts/ID, and its slogan advert.ID. They are shown in turn."""
