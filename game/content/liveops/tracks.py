"""Tables of reward tracks and task lists."""

from typing import Annotated

from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Positive, Row, Whole, Word
from game.content.liveops.activities import Deed


class StageRow(Row):
    activity: Id
    from_level: Positive = 1
    """A run takes the stages with the highest of these that the player had reached at its start."""
    stage: Positive
    points: Positive
    """On top of the stages before."""
    rewards: Rewards = Field(default_factory=dict)
    pool: Id | None = None
    """With a budget, it also gives a bundle from this pool."""
    budget: Whole = 0
    return_percent: Whole = 0
    """In a frenzy, each order from this stage on returns this share of its energy from the pool."""
    repeats: Flag = False
    """For the last stage: it is paid again for as many points again."""
    enabled: Flag = True


class TokenTrackRow(Row):
    id: Id
    """The activity."""
    most_at_once: Positive
    """The most tokens that one deed brings."""


class TokenRow(Row):
    id: Id
    """The piece."""
    activity: Id
    tickets: Positive
    """What it costs, in the points that the activity's sources score."""
    points: Positive
    """What tapping it adds to the track."""


class TaskRow(Row):
    id: Id
    deed: Annotated[Deed, Word]
    amount: Positive
    points: Whole = 0
    """Towards the activity's stages, if it has any."""
    rewards: Rewards = Field(default_factory=dict)


class TaskGroupRow(Row):
    activity: Id
    window: Id | None = None
    """For this window alone, in place of the group of the same number that has none."""
    group: Positive
    day: Positive = 1
    """It opens on this day of the run, and stays open."""
    waits: Flag = False
    """It also waits until the group before is done."""
    tasks: Ids
