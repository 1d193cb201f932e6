"""Tables of the events that have merge boards of their own.

They name pieces by role, such as MainChess05. A theme that has a piece called THEMEMainChess05
gets that one, and every other shares the piece of the plain name.
"""

from typing import Annotated

from annotated_types import MinLen
from pydantic import Field

from game.base.grid import MAX_SIDE
from game.content.board import Cover
from game.content.economy import Rewards
from game.content.fields import Flag, Id, Ids, Positive, Row, Word


class SideBoardRow(Row):
    """The boards of each board event.

    A free piece can be sent to any open board. One that is open keeps its size and layout, and
    changes apply from its next run.
    """

    activity: Id
    """The event."""
    board: Positive
    """Its number, from 1."""
    columns: Annotated[Positive, Field(le=MAX_SIDE)]
    """Cells across."""
    rows: Annotated[Positive, Field(le=MAX_SIDE)]
    """Cells down."""
    opens_with: Id | None = None
    """The role of the piece whose discovery opens it. The first board has none. A piece is
    discovered once it, or a higher one of its chain, has been merged, placed, sprayed or unpacked
    in this run."""


class SideCellRow(Row):
    """What lies on an event's board when it opens. A cell with no row is empty."""

    activity: Id
    """The event."""
    board: Positive
    """The number of the board."""
    cell: Annotated[str, Word]
    """A column letter and a row number, such as a1 for the top left."""
    piece: Id
    """The role of the piece, such as MainChess07."""
    cover: Annotated[Cover, Word] = Cover.FULL
    """What hides it: half is ice, and full is the theme's cover over ice."""


class SidePieceRow(Row):
    """What each piece costs in a board event, sprays when it is merged, and pays at the end."""

    activity: Id
    """The event."""
    piece: Id
    """The role of the piece, such as MainChess05."""
    tickets: Positive | None = None
    """Its price in the points of the sources. An order brings the dearest piece that it can. The
    rest is kept for the next order."""
    sprays: dict[Id, Positive] = Field(default_factory=dict)
    """Counts by role of the pieces that land around the merge which makes it. What finds no cell
    joins the queue."""
    recycle: Rewards = Field(default_factory=dict)
    """What it turns into at the end. Without this, a resource or a tool keeps its own worth. A
    chest that has been tapped pays the share that is left, rounded down."""
    goal: Flag = False
    """Its discovery finishes the event, and wins the grand prize."""


class ExportRow(Row):
    """The pieces of event boards that a tap sends to the main board's gifts."""

    id: Id
    """The piece on the event's board."""
    becomes: Id
    """The piece that arrives among the gifts."""


class TrophyRow(Row):
    """The trophies of a story season. The name of one is the text side.trophy.ID."""

    id: Id
    """The trophy. Its picture is the drawing of this name in the theme's folder."""
    activity: Id
    """The season."""
    pieces: Annotated[Ids, MinLen(1)]
    """The roles of the pieces to discover. Each earns the trophy a star."""
    rewards: Rewards
    """The prize for all of its stars."""


class SceneRow(Row):
    """The story of a season, by theme."""

    theme: Id
    """The theme whose story it is."""
    scene: Positive
    """Its place in the story, from 1."""
    opens_with: Id | None = None
    """The role of the piece whose discovery opens it. With none, it is open from the start."""
    dialogue: Id
    """The dialogue that plays, which has the cue event."""
