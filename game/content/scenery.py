"""Tables from which the pictures of chapters are put together."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le
from pydantic import AfterValidator

from game.content.fields import Flag, Id, Positive, Row, Whole, Word

SCENE_WIDTH, SCENE_HEIGHT = 1800, 1000

Across = Annotated[Whole, Le(SCENE_WIDTH)]
Down = Annotated[Whole, Le(SCENE_HEIGHT)]


def _colour(written: str) -> str:
    digits = written.removeprefix("#")
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError("must be a colour such as #d8434f")
    return f"#{digits}"


Colour = Annotated[str, Word, AfterValidator(_colour)]


class Mount(StrEnum):
    LANDMARK = auto()
    TALL = auto()
    LOW = auto()
    SMALL = auto()
    FLAT = auto()
    WALL = auto()
    HANGING = auto()
    SKY = auto()


class PartRow(Row):
    """An object that is drawn in its place, for one scene."""

    scene: Id
    object: Id
    layer: Whole
    """Higher layers are drawn in front. Props stand in front of all parts."""
    marker_x: Across
    marker_y: Down


class PropRow(Row):
    """An object that any scene can take, in a slot of the same mount."""

    id: Id
    mount: Annotated[Mount, Word]


class SlotRow(Row):
    layout: Id
    id: Id
    mount: Annotated[Mount, Word]
    x: Across
    y: Down
    size_percent: Annotated[Positive, Le(200)] = 100
    """On top of the perspective, which shrinks what stands further back."""
    swap_colours: Flag = False
    """Its prop is painted with main and accent the other way round, for variety."""


class PaletteRow(Row):
    id: Id
    wall: Colour
    main: Colour
    accent: Colour
