"""Tables of the small merge puzzles that a build point may ask for."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.board import Cover
from game.content.fields import Id, Positive, Row, Word

SIZES = ((3, 3), (4, 4), (5, 3))


class MinigameForm(StrEnum):
    POPUP = auto()
    STRIP = auto()
    """Along the bottom of the story's page."""


class MinigameRow(Row):
    """A minigame with a row for one form only is always played in that form."""

    id: Id
    form: Annotated[MinigameForm, Word]
    columns: Positive
    rows: Positive
    goal: Id
    """The piece to make."""


class MinigameCellRow(Row):
    minigame: Id
    form: Annotated[MinigameForm, Word]
    cell: Annotated[str, Word]
    piece: Id
    cover: Annotated[Cover, Word] = Cover.NONE
