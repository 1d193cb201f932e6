"""Tables of reward tracks and task lists."""

from typing import Annotated

from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Positive, Row, Whole, Word
from game.content.liveops.activities import Deed


class StageRow(Row):
    """The stages of each reward track, and their prizes."""

    activity: Id
    """The activity whose track it is on."""
    from_level: Positive = 1
    """A run takes the stages with the highest from_level that the player had at its start."""
    stage: Positive
    """Its place on the track, from 1."""
    points: Positive
    """The points that it takes, on top of the stages before."""
    rewards: Rewards = Field(default_factory=dict)
    """Its prize: amounts by currency, piece or look."""
    pool: Id | None = None
    """With a budget, it also gives a bundle from this pool."""
    budget: Whole = 0
    """The most that its bundle may be worth, in the scores of the pool's pieces."""
    return_percent: Whole = 0
    """In a frenzy, each order from this stage on returns this share of its energy from the pool."""
    repeats: Flag = False
    """For the last stage: it is paid again for as many points again. One surplus pays it up to
    1,000 times."""
    enabled: Flag = True
    """Off, the stage is kept in the table and left out of the track."""


class TokenTrackRow(Row):
    """The tracks that score by way of tokens, which land on the board and merge.

    Tickets buy the dearest tokens first, and the rest is kept for the next deed. At the end, the
    tokens on the board, in the warehouse and among the gifts are scored and removed.
    """

    id: Id
    """The activity."""
    most_at_once: Positive
    """The most tokens that one deed brings."""


class TokenRow(Row):
    """The tokens of each token track, and the experience pieces of each story season."""

    id: Id
    """The piece that is the token."""
    activity: Id
    """The activity that it belongs to."""
    tickets: Whole = 0
    """What it costs on a token track, in the points that the activity's sources score."""
    points: Positive
    """The points that tapping it adds to the track."""


class TaskRow(Row):
    """The tasks that task lists are made of."""

    id: Id
    """The name by which groups of tasks refer to it."""
    deed: Annotated[Deed, Word]
    """What it counts."""
    amount: Positive
    """The count that finishes it."""
    points: Whole = 0
    """The points that it gives towards the activity's stages, if that has any."""
    rewards: Rewards = Field(default_factory=dict)
    """Its own prize: amounts by currency, piece or look."""


class TaskGroupRow(Row):
    """The tasks of each task list, in groups that open together."""

    activity: Id
    """The task list."""
    window: Id | None = None
    """For this window alone, in place of the group of the same number that has none."""
    group: Positive
    """Its place in the list, from 1."""
    day: Positive = 1
    """It opens on this day of the run, and stays open."""
    waits: Flag = False
    """It also waits until the group before is done."""
    tasks: Ids
    """Its tasks, from the table of tasks."""
