"""Tables of the wishing well."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le, MinLen

from game.content.fields import Flag, Id, Ids, Positive, Row, Whole, Word
from game.content.meta.pouch import Prize


class WellSettings(Row):
    """What holds for every pool."""

    ticket: Id
    """The supply that is spent before any gems."""
    ticket_gems: Positive
    """The gems that one ticket stands in for."""
    free_wishes: Whole
    """The free wishes of a UTC day, over all pools."""
    duplicate_look: Prize
    """What is given in place of a look that the player has already."""


class WishPoolRow(Row):
    """The pools of the well. Each counts its own pity."""

    id: Id
    """The pool. Its name is the text well.pool.ID, and its picture meta/well/ID."""
    gems: Positive
    """The price of one wish."""
    ten_gems: Positive
    """The price of ten."""
    pity: Positive
    """This wish of the count is sure to be grand, and the count then starts again. Every wish
    counts: each of ten, and the free ones."""
    pity_resets: Flag
    """A grand prize that comes earlier starts the count again too."""
    missing_percent: Positive = 100
    """The weight of a companion, its shard or a look that the player lacks, against 100."""
    unlock: Annotated[Id, Word] | None = None
    """It is open only while this feature is unlocked and switched on."""


class Rarity(StrEnum):
    COMMON = auto()
    RARE = auto()
    GRAND = auto()


class WishRow(Row):
    """The prizes of each pool. A wish draws a row, and then one of its items."""

    pool: Id
    """The pool."""
    prize: Positive
    """Its place in the pool, from 1."""
    rarity: Annotated[Rarity, Word]
    """Pity draws among the grand rows."""
    items: Annotated[Ids, MinLen(1)]
    """Currencies, pieces, supplies, looks or companions."""
    amount: Annotated[Positive, Le(1000)] = 1
    """How many of the item it gives."""
    weight: Positive
    """Its chance, against the other rows of its pool."""
