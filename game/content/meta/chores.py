"""Tables of chores and achievements. Both count the deeds that activities do."""

from typing import Annotated

from annotated_types import Le
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Positive, Row, Whole, Word
from game.content.liveops.activities import Deed
from game.content.meta.pouch import Prize


class ChoreSettings(Row):
    """What holds for every list of chores."""

    rerolls: Whole
    """The chores that can be swapped in a UTC day, over all lists."""


class ChoreListRow(Row):
    """The lists that chores are dealt into."""

    id: Id
    """The list. Its name is the text chore.list.ID."""
    count: Annotated[Positive, Le(12)]
    """The chores that are dealt."""
    days: Whole
    """It is dealt afresh every so many days from the events' anchor. With zero, a boost does it."""
    rewards: Rewards = Field(default_factory=dict)
    """The bonus for doing all of them."""


class ChoreRow(Row):
    """The chores that each list is drawn from. One counts from when it is dealt."""

    id: Id
    """The chore."""
    list: Id
    """The list that it may be dealt into."""
    deed: Annotated[Deed, Word]
    """What it counts."""
    amount: Positive
    """The count that finishes it."""
    weight: Whole
    """Its chance of being dealt, against the others of its list."""
    unlock: Annotated[Id, Word] | None = None
    """It is dealt only while this feature is unlocked and switched on."""
    rewards: Prize
    """Its prize."""


class AchievementRow(Row):
    """Achievements, in chains."""

    id: Id
    """The achievement. A chain's name is the text achievement.ID of its first. A claim is kept by
    id, so a renamed achievement pays again."""
    after: Id | None = None
    """It is hidden until that one has been completed."""
    deed: Annotated[Deed, Word]
    """What it counts."""
    amount: Positive
    """The count that completes it."""
    counts_hidden: Flag = True
    """It counts from the start of the game. Off, it counts from when it shows."""
    daily: Flag = False
    """Its count starts again each UTC day."""
    unlock: Annotated[Id, Word] | None = None
    """It shows only while this feature is unlocked and switched on."""
    rewards: Prize
    """Its prize."""
