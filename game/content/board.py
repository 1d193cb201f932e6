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
    """The size of the main board."""

    columns: Annotated[Positive, Field(le=MAX_SIDE)]
    """Cells across, lettered from a."""
    rows: Annotated[Positive, Field(le=MAX_SIDE)]
    """Cells down, numbered from 1."""


class StartCellRow(Row):
    """The board of a new game. A cell with no row starts empty."""

    cell: Annotated[str, Word]
    """A column letter and a row number, such as a1 for the top left."""
    piece: Id
    """The piece that lies there."""
    cover: Annotated[Cover, Word] = Cover.NONE
    """What hides it: half is ice, full is snow over ice, and reward is snow with a prize."""
    snow: Id = "snow1"
    """The picture of a full cover, from the covers folder of the art."""
    rewards: Rewards = Field(default_factory=dict)
    """The prize that a reward cover pays as it clears."""


class MergeSettings(Row):
    """What a merge may set off: a copy of its result in a bubble, or a small reward."""

    bubble_s: Positive
    """Seconds until a bubble that is not bought bursts."""
    most_bubbles: Whole
    """The most bubbles on the board at once."""
    cells_kept_empty: Whole
    """No bubble forms unless this many cells would still be empty."""
    percent_per_miss: Percent
    """Added to a piece's bubble_percent for each merge since the last bubble. A game's first bubble
    is certain."""
    burst_piece: Id
    """The piece that a bubble leaves when it bursts."""
    reward_piece: Id
    """The piece that a merge reward drops."""
    sure_reward_level: Positive
    """Once in a game, a merge that can be rewarded surely is, if it makes this level or higher."""
