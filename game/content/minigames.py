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
    """The merge puzzles that a build point may ask for, with a row for each form of each.

    check searches up to 20,000 positions for a way to win each, and the hint follows the same
    search. A spoilt board can be started again for nothing.
    """

    id: Id
    """The name by which build points refer to it."""
    form: Annotated[MinigameForm, Word]
    """A popup, or a strip on the story's page. With one row only, that form is always played."""
    columns: Positive
    """Cells across. The board is 3 by 3, 4 by 4 or 5 by 3."""
    rows: Positive
    """Cells down."""
    goal: Id
    """The piece to make in order to win."""


class MinigameCellRow(Row):
    """The pieces that each minigame's board starts with."""

    minigame: Id
    """The minigame that it belongs to."""
    form: Annotated[MinigameForm, Word]
    """The form of that minigame whose board it is on."""
    cell: Annotated[str, Word]
    """A column letter and a row number, such as a1 for the top left."""
    piece: Id
    """The piece that lies there."""
    cover: Annotated[Cover, Word] = Cover.NONE
    """What hides it: half is ice, and full is snow over ice. A minigame has no reward covers."""
