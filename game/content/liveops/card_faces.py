"""The table from which the picture of each card is put together."""

from typing import Annotated

from annotated_types import MaxLen
from pydantic import StringConstraints

from game.content.fields import Flag, Id, Listed, Percent, Positive, Row, Trimmed

_Drawing = Annotated[str, StringConstraints(pattern=r"^[\w-]+(/[\w-]+)+$"), Trimmed]
_Pair = Annotated[tuple[_Drawing, ...], Listed, MaxLen(2)]
_Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$"), Trimmed]


class CardFaceRow(Row):
    """The picture on each card of each season.

    It is put together from the drawings named here, so renaming one means editing this table. A
    set's cover is the subject of its last card.
    """

    theme: Id
    """The season."""
    set: Positive
    """The number of the set."""
    card: Positive
    """The number of the card in its set. An even one is arranged from right to left."""
    setting: _Drawing
    """A place of the story, such as scenes/forest, or one drawing, such as cards/settings/lane."""
    pan: Percent = 50
    """Which part of the setting shows, from 0 for its left end to 100 for its right."""
    wall: _Colour | None = None
    """The colour of the setting's walls, as #rrggbb."""
    night: Flag = False
    """Darkens a setting that was drawn by day."""
    table: _Drawing | None = None
    """What the subject stands on, across the foot of the picture, such as cards/tables/lace."""
    subject: _Drawing
    """The drawing in the middle, such as pieces/FoodA05."""
    onlooker: _Drawing | None = None
    """A portrait at the subject's side, such as cast/pip_happy."""
    beside: _Pair = ()
    """Up to two small companions in the foreground. An onlooker leaves room for one."""
    behind: _Pair = ()
    """Up to two things that stand further back."""
    above: _Pair = ()
    """Up to two things that hang or fly overhead."""

    @property
    def key(self) -> str:
        """That of its card."""
        return f"{self.set}.{self.card}"
