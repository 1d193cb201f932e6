"""Tables of the shop."""

from typing import Annotated

from annotated_types import MaxLen

from game.content.fields import Id, Ids, Positive, Row, Whole

MOST_SLOTS = 6
MOST_DEALS = 3


class ShopSettings(Row):
    refresh_s: Positive
    refresh_gems: Positive
    slot_tiers: Annotated[Ids, MaxLen(MOST_SLOTS)]
    """One for each slot: the tier of goods that fills it."""


class GoodRow(Row):
    id: Id
    """The piece. Its price is its `gems`."""
    tier: Id
    weight: Whole
    stock: Positive
    from_level: Positive = 1


class DealRow(Row):
    id: Id
    """The piece, sold once in a UTC day."""
    gems: Whole
