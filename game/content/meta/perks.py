"""Tables of what gives lasting perks: outfits and collections, and of the other looks."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MinLen

from game.content.fields import Colour, Id, Positive, Row, Whole, Wholes, Word


class Perk(StrEnum):
    TIPS = auto()
    HASTE = auto()
    HAUL = auto()
    THRIFT = auto()
    HEARTS = auto()


class OutfitRow(Row):
    """What each garment gives while it is worn. One with no row gives nothing."""

    id: Id
    """The look: a hat, scarf, coat or charm. Its layer on the doll is outfits/ID."""
    set: Id
    """The set that it belongs to."""
    perk: Annotated[Perk, Word]
    """tips adds to an order's coins, haste to the speed of a rest, haul to the sled's coins and
    hearts to friendship. thrift gives back a share of a tap's energy. Perks add up, and a fraction
    of a coin, heart or energy is carried over."""
    per_mille: Whole
    """Its size, in tenths of a percent."""


class OutfitSetRow(Row):
    """The bonus for wearing several garments of one set."""

    id: Id
    """The set. Its name is the text wardrobe.set.ID."""
    perk: Annotated[Perk, Word]
    """What the bonus adds to."""
    per_mille: Annotated[Wholes, MinLen(1)]
    """Its size in tenths of a percent, for one garment worn, two, and so on."""


class TitleRow(Row):
    """How each title is written."""

    id: Id
    """The look, of the kind title."""
    colour: Colour
    """The colour of its letters."""


class SkinRow(Row):
    """How each skin paints the main board. With no row, the board is as it first was."""

    id: Id
    """The look, of the kind skin. The trim on its frame is skins/ID."""
    frame: Colour
    """The colour of the frame."""
    edge: Colour
    """The colour of the frame's outline."""
    bed: Colour
    """The colour between the tiles."""
    light_tile: Colour
    """The colour of every other tile."""
    dark_tile: Colour
    """The colour of the rest."""


class CollectionRow(Row):
    """The collections, in the order in which they are shown. Finishing one uses nothing up."""

    id: Id
    """The collection. Its name is the text collection.ID."""
    needs: Annotated[dict[Id, Positive], MinLen(1)]
    """The level that each pet or friend must have, and 1 for a look owned or a piece discovered."""
    perk: Annotated[Perk, Word]
    """What it adds to for good."""
    per_mille: Positive
    """Its size, in tenths of a percent."""
