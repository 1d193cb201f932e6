"""Tables of the player's profile and inbox."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.fields import Id, Ids, Positive, Row, Trimmed, Whole, Word
from game.content.scenery import Colour


class LookKind(StrEnum):
    AVATAR = auto()
    FRAME = auto()
    BADGE = auto()
    EFFECT = auto()


class LookRow(Row):
    id: Id
    kind: Annotated[LookKind, Word]
    weight: Whole = 0
    """A new player wears the heaviest free look of each kind, or the first of equals.

    Rivals draw their avatars and frames from the free ones, by these weights.
    """
    builds: Whole | None = None
    """The builds that earn it: 0 for a free one. With none, it comes only as a reward."""


class NameEffectRow(Row):
    id: Id
    colour: Colour
    outline: Colour
    particles: Ids = ()
    """Icons that drift round the name."""


class Match(StrEnum):
    WORD = auto()
    """The word by itself, or its plural."""
    INSIDE = auto()
    """Inside longer words too. Chinese, which has no spaces, needs this."""
    ALLOW = auto()
    """An innocent phrase, which is left out before the others are looked for."""


class BlockedWordRow(Row):
    word: Annotated[str, Trimmed]
    match: Annotated[Match, Word] = Match.WORD


class PlayerSettings(Row):
    name_length: Positive
    """In graphemes: what a reader would count as characters."""
    letters_per_page: Positive
    letters_kept: Positive
    """Past this many, the oldest with nothing to collect are thrown away, read ones first."""
    letter_days: Positive
    """How long a letter lasts if it does not say."""
