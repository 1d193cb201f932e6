"""Tables of the shop."""

from typing import Annotated

from annotated_types import MaxLen

from game.content.fields import Id, Ids, Positive, Row, Whole

MOST_SLOTS = 6
MOST_DEALS = 3


class ShopSettings(Row):
    """The shop's slots, and how they are restocked."""

    refresh_s: Positive
    """Seconds from one free restock to the next."""
    refresh_gems: Positive
    """Gems to restock at once."""
    slot_tiers: Annotated[Ids, MaxLen(MOST_SLOTS)]
    """One for each slot: the tier of goods that fills it."""


class GoodRow(Row):
    """The pieces that the shop's slots are stocked with.

    The slots offer products that the player can make, or failing those, any that orders of their
    level could ask for. No piece is offered twice.
    """

    id: Id
    """The piece. Its price is its gems in the table of pieces."""
    tier: Id
    """The tier of the slots that may hold it."""
    weight: Whole
    """Its chance of filling a slot, against the other goods of its tier."""
    stock: Positive
    """How many can be bought before the next restock."""
    from_level: Positive = 1
    """The player level from which it is stocked."""


class DealRow(Row):
    """The shop's daily deals."""

    id: Id
    """The piece, sold once in a UTC day."""
    gems: Whole
    """Its price in gems. Zero makes it a gift."""
