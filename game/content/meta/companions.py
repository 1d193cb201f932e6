"""Tables of the pets."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.fields import Id, Positive, Row, Whole, Word
from game.content.liveops.activities import Deed
from game.content.meta.pouch import Prize


class CompanionRow(Row):
    """The pets. A reward may give one whole, by its id."""

    id: Id
    """The pet. Its texts are pet.ID and pet.ID.about, and its picture companions/ID."""
    shard: Id
    """The supply that adopts and trains it."""
    shards: Whole
    """The shards that adopt it."""
    duplicate: Prize
    """What is given in its place, once the player has it."""


class TrainingRow(Row):
    """What each level of a pet costs. The last row leads to the top level."""

    level: Positive
    """The level that the pet leaves, from 1."""
    shards: Positive
    """The price in its own shards."""
    coins: Whole
    """The price in coins."""


class Trick(StrEnum):
    FETCH = auto()
    FORAGE = auto()
    TWIN = auto()
    LIFT = auto()
    WAKE = auto()
    TIP = auto()
    POP = auto()
    UNLOCK = auto()


class SkillRow(Row):
    """What the pet beside the board does. A skill that is ready waits until it can be of use.

    Changing the pet starts the charge afresh.
    """

    companion: Id
    """The pet."""
    trick: Annotated[Trick, Word]
    """fetch brings a piece that an order needs, forage gives energy, twin copies a drop, lift
    raises a drop by a level, wake ends a rest, tip gives coins, pop frees a bubble, and unlock
    opens a chest's lock."""
    from_level: Positive = 1
    """The pet's level at which it is learnt."""
    deed: Annotated[Deed, Word]
    """What makes it ready. twin and lift need drops. The text pet.every.DEED counts it."""
    every: Positive
    """How many of the deed that takes, at from_level."""
    every_step: Whole = 0
    """What each further level takes off that, down to 1."""
    power: Positive
    """At from_level: the energy or coins given, the most equiv_energy fetched, the highest level
    copied or lifted, or the most gems that the bubble, rest or lock would cost."""
    power_step: Whole = 0
    """What each further level adds to that."""
