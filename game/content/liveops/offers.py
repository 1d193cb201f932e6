"""Tables of offers: packs that are on sale for a while, and chains of gifts."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MinLen

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Positive, Row, Whole, Word


class Pricing(StrEnum):
    FIXED = auto()
    UP = auto()
    DOWN = auto()
    AVERAGE = auto()


class OfferRow(Row):
    """Which product an offer shows, and for how long. A pass with a row shows one tier only."""

    id: Id
    """The activity."""
    product: Id | None = None
    """The product for a player with no payments to go by. Level packs have theirs by level."""
    pricing: Annotated[Pricing, Word] = Pricing.FIXED
    """From the player's mean payment: up to the next price, or down to it. average takes the price
    nearest to the mean of the recent ones. The save keeps the last 100 payments. The price is set
    at the start of a pass's window or of a bundle, and for a level pack at the level-up, or at the
    unlock for the levels before it."""
    lasts_s: Whole = 0
    """Seconds for which a level pack or a rotating bundle is on sale. A purchase also brings the
    next bundle."""
    most_at_once: Positive = 1
    """The most level packs on sale together."""
    most_waiting: Positive = 1
    """The most level packs that wait their turn. Beyond that, the oldest lapse."""
    daily_popups: Whole = 0
    """How often in a UTC day a rotating bundle pops up by itself."""
    daily_limit: Whole = 0
    """The most rotating bundles that can be bought in a UTC day. Zero means no limit."""
    banner_weight: Whole = 0
    """The heaviest running offer has the banner in the shop. With zero, it never has."""


class PackRow(Row):
    """What the packs of each offer hold."""

    id: Id
    """The product."""
    activity: Id
    """The offer that may show it."""
    rewards: Annotated[Rewards, MinLen(1)]
    """What it gives: amounts by currency, piece or look."""
    extras: Ids = ()
    """For a rotating bundle: it also holds one of these pieces, each bundle the next."""
    value_percent: Whole = 0
    """The value that its badge claims. With zero, it has no badge."""
    weight: Whole = 0
    """Of packs at the dynamic price, the default is shown, or else the heaviest."""


class LevelPackRow(Row):
    """The pack that each new level brings. Levels below the first row bring none."""

    activity: Id
    """The offer."""
    from_level: Positive
    """The player level from which the row applies."""
    product: Id
    """The pack for a player with no payments to go by."""


class LinkRow(Row):
    """The cells of each endless chain, which are taken in order."""

    activity: Id
    """The offer, or the story season that has one."""
    cell: Positive
    """Its place in the chain, from 1."""
    product: Id | None = None
    """The product that buys it. With none, it is free."""
    rewards: Annotated[Rewards, MinLen(1)]
    """What it gives. A story season may name its board's pieces by role."""
    loops: Flag = True
    """It comes round again after the last cell."""
