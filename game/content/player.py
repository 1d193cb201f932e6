"""Tables of the player's profile and inbox."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.fields import Colour, Id, Ids, Positive, Row, Trimmed, Whole, Word


class LookKind(StrEnum):
    AVATAR = auto()
    FRAME = auto()
    BADGE = auto()
    EFFECT = auto()
    HAT = auto()
    SCARF = auto()
    COAT = auto()
    CHARM = auto()
    SKIN = auto()
    TITLE = auto()


PROFILE_KINDS = (LookKind.AVATAR, LookKind.FRAME, LookKind.BADGE, LookKind.EFFECT)
"""The others belong to the wardrobe."""
GARMENTS = (LookKind.COAT, LookKind.SCARF, LookKind.HAT, LookKind.CHARM)
"""In the order in which they are put on."""


class LookRow(Row):
    """What a player can wear: the looks of the profile, and those of the wardrobe."""

    id: Id
    """The look, by which a reward may give it. Its name is the text look.ID."""
    kind: Annotated[LookKind, Word]
    """What it dresses. skin is the board."""
    weight: Whole = 0
    """A new player wears the heaviest free look of each kind. Rivals draw theirs by weight."""
    builds: Whole | None = None
    """The builds that earn it: 0 for a free one. With none, it comes only as a reward."""


class NameEffectRow(Row):
    """How each name effect paints the player's name."""

    id: Id
    """The look, of the kind effect."""
    colour: Colour
    """The colour of the letters, such as #d8434f."""
    outline: Colour
    """The colour of the line round the letters."""
    particles: Ids = ()
    """Icons of the art that drift round the name."""


class Match(StrEnum):
    WORD = auto()
    """The word by itself, or its plural."""
    INSIDE = auto()
    """Inside longer words too. Chinese, which has no spaces, needs this."""
    ALLOW = auto()
    """An innocent phrase, which is left out before the others are looked for."""


class BlockedWordRow(Row):
    """The filter for players' names."""

    word: Annotated[str, Trimmed]
    """A word or phrase. Case, accents and look-alike characters make no difference."""
    match: Annotated[Match, Word] = Match.WORD
    """word blocks it by itself, inside also within longer words, and allow excuses a phrase. word
    also blocks its plural, and inside finds Chinese across any gap."""


class PlayerSettings(Row):
    """The limits of the player's name and inbox."""

    name_length: Positive
    """The longest name, in what a reader would count as characters. A name may hold what the fonts
    can draw: Chinese, kana, Greek, Russian, digits, and most Western European, pinyin and
    Vietnamese letters. Emoji are refused."""
    letters_per_page: Positive
    """The letters on one page of the inbox."""
    letters_kept: Positive
    """Past this many letters, the oldest with nothing to collect are thrown away."""
    letter_days: Positive
    """Days that a letter lasts, if it does not say."""
