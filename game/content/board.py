"""Tables of the board that a new game starts with, and of what a merge may set off on it."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from game.base.grid import MAX_SIDE
from game.content.economy import Rewards
from game.content.fields import Id, Percent, Positive, Row, Whole, Word


class Cover(StrEnum):
    NONE = auto()
    HALF = auto()
    """Ice. The piece shows and cannot move; merging onto it frees it."""
    FULL = auto()
    """Snow over ice. A merge in a neighbouring cell clears the snow."""
    REWARD = auto()
    """Like snow, and pays a prize as it clears."""


class BoardSettings(Row):
    columns: Annotated[Positive, Field(le=MAX_SIDE)]
    rows: Annotated[Positive, Field(le=MAX_SIDE)]


class StartCellRow(Row):
    cell: Annotated[str, Word]
    piece: Id
    cover: Annotated[Cover, Word] = Cover.NONE
    snow: Id = "snow1"
    """The picture of a full cover, from the covers folder of the art."""
    rewards: Rewards = Field(default_factory=dict)
    """The prize of a reward cover."""


class MergeSettings(Row):
    bubble_s: Positive
    most_bubbles: Whole
    cells_kept_empty: Whole
    """No bubble forms unless this many cells would still be empty."""
    percent_per_miss: Percent
    """Added to a piece's bubble_percent for each merge since the last bubble."""
    burst_piece: Id
    """What a bubble leaves when it bursts."""
    reward_piece: Id
    sure_reward_level: Positive
    """The first merge that could be rewarded and makes a piece of this level or higher, is."""
