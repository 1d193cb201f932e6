"""Tables of the board that a new game starts with."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from game.base.grid import MAX_SIDE
from game.content.fields import Id, Positive, Row, Word


class Cover(StrEnum):
    NONE = auto()
    HALF = auto()
    """Ice. The piece shows and cannot move; merging onto it frees it."""
    FULL = auto()
    """Snow over ice. A merge in a neighbouring cell clears the snow."""


class BoardSettings(Row):
    columns: Annotated[Positive, Field(le=MAX_SIDE)]
    rows: Annotated[Positive, Field(le=MAX_SIDE)]


class StartCellRow(Row):
    cell: Annotated[str, Word]
    piece: Id
    cover: Annotated[Cover, Word] = Cover.NONE
    snow: Id = "snow1"
    """The picture of a full cover, from the covers folder of the art."""
