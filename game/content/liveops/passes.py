"""Tables of passes: tracks with a free lane and paid ones."""

from typing import Annotated

from annotated_types import Le
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Positive, Row, Whole, Word
from game.content.liveops.activities import Deed

PAID_LANES = 3


class PassStageRow(Row):
    """The stages of each pass. A stage is reached by points, or by discovering a piece."""

    activity: Id
    """The pass, or the story season that has one."""
    leader: Id | None = None
    """For a pass that follows board events: the one that this stage goes with."""
    stage: Positive
    """Its place on the track, from 1."""
    points: Whole = 0
    """The points that it takes in all. For a stage that repeats, the points for each time."""
    piece: Id | None = None
    """In place of points: the role of the piece to discover on the event's board."""
    repeats: Flag = False
    """For the last stage: it is reached again and again, by points beyond the one before. It pays
    up to 1,000 times."""
    free: Rewards = Field(default_factory=dict)
    """The prize for every player. It may name a board's pieces by role."""
    paid1: Rewards = Field(default_factory=dict)
    """The prize of the first paid lane."""
    paid2: Rewards = Field(default_factory=dict)
    """The prize of the second paid lane."""
    paid3: Rewards = Field(default_factory=dict)
    """The prize of the third paid lane."""

    @property
    def lanes(self) -> tuple[Rewards, ...]:
        """The free one first."""
        return self.free, self.paid1, self.paid2, self.paid3


class PassTaskRow(Row):
    """The tasks of each pass. They repeat without limit."""

    activity: Id
    """The pass."""
    deed: Annotated[Deed, Word]
    """What it counts."""
    amount: Positive
    """The count that finishes it once."""
    points: Positive
    """The points that it gives each time."""


class PassTierRow(Row):
    """What can be bought in each pass. A player holds one tier at a time.

    Buying a tier opens its lanes for every stage already reached. If its product is renamed or
    removed, its holders get the tier nearest to the price that they paid.
    """

    id: Id
    """The product."""
    activity: Id
    """The pass, or the story season that has one."""
    upgrades: Id | None = None
    """It is sold only to a holder of this tier, and gives only what that has not given."""
    lanes: Annotated[Positive, Le(PAID_LANES)] = 1
    """The count of paid lanes that it opens."""
    points: Whole = 0
    """The points that it gives at once."""
    rewards: Rewards = Field(default_factory=dict)
    """What else it gives at once."""
    points_percent: Positive = 100
    """What all later points are scaled to."""
    prize_percent: Positive = 100
    """What the currencies of the paid lanes are scaled to, rounded down."""
    value_percent: Whole = 0
    """The value that its badge claims. With zero, it has no badge."""
    late_s: Whole = 0
    """Seconds after the end in which it can still be bought, for all that it would have given."""
