"""Tables from which the pictures of chapters are put together."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le

from game.content.fields import Colour, Flag, Id, Positive, Row, Whole, Word

SCENE_WIDTH, SCENE_HEIGHT = 1800, 1000

Across = Annotated[Whole, Le(SCENE_WIDTH)]
Down = Annotated[Whole, Le(SCENE_HEIGHT)]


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
    """The objects that are drawn in their place, for one scene."""

    scene: Id
    """The scene that it belongs to: a folder under scenes in the art."""
    object: Id
    """The name of its drawing, by which a build point refers to it."""
    layer: Whole
    """Higher layers are drawn in front. Props stand in front of all parts."""
    marker_x: Across
    """Where its build marker stands, from the left of a scene 1800 wide."""
    marker_y: Down
    """Where its build marker stands, from the top of a scene 1000 high."""


class PropRow(Row):
    """The objects that any scene can take, in a slot of the same mount."""

    id: Id
    """The name of its drawing, by which a build point refers to it."""
    mount: Annotated[Mount, Word]
    """The kind of slot that it fits."""


class SlotRow(Row):
    """The places in which a layout can stand props."""

    layout: Id
    """The layout that it belongs to, which chapters name."""
    id: Id
    """Its name within the layout, by which a build point refers to it."""
    mount: Annotated[Mount, Word]
    """The kind of prop that it takes."""
    x: Across
    """Where its prop stands, from the left of a scene 1800 wide."""
    y: Down
    """Where its prop stands, from the top of a scene 1000 high."""
    size_percent: Annotated[Positive, Le(200)] = 100
    """Scales its prop, on top of the perspective that shrinks what stands further back."""
    swap_colours: Flag = False
    """Its prop is painted with main and accent the other way round, for variety."""


class PaletteRow(Row):
    """The sets of colours in which a chapter's scene and props are painted."""

    id: Id
    """The name by which chapters refer to it."""
    wall: Colour
    """The colour of what drawings mark as wall, such as #f2cf9b."""
    main: Colour
    """The colour of what drawings mark as main."""
    accent: Colour
    """The colour of what drawings mark as accent."""
