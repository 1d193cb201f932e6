"""Tables of today's goals, and of the reward history."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le

from game.content.fields import Positive, Row, Whole, Word


class GoalKind(StrEnum):
    BUILD = auto()
    SERVE = auto()
    PLAY = auto()
    EVENT = auto()
    MAIL = auto()
    SIGN_IN = auto()
    GREETING = auto()
    CHORES = auto()
    ACHIEVEMENT = auto()
    PATROL = auto()
    WISH = auto()
    BUNDLE = auto()
    COMPANION = auto()
    FRIEND = auto()
    COLLECTION = auto()
    MONTHLY_CARD = auto()
    POINTS = auto()
    EXCHANGE = auto()
    GIFT = auto()


class GoalRow(Row):
    """The kinds of goal that home may show. One with no row is never shown.

    Those that can be done now come first, and one that is under way is worth its share.
    """

    kind: Annotated[GoalKind, Word]
    """The kind. Its card's title is the text today.KIND."""
    worth: Whole
    """Its value in energy, to which the worth of its rewards is added."""


class MetaSettings(Row):
    """How goals are ranked, and how much history is kept."""

    most_goals: Annotated[Positive, Le(5)]
    """The most cards that home shows."""
    coin_percent: Whole
    """What a coin is worth, as a percentage of one energy."""
    gem_worth: Whole
    """What a gem is worth in energy."""
    other_worth: Whole
    """What a look, a companion or a piece with no equiv_energy is worth in energy."""
    receipts_kept: Annotated[Positive, Le(1000)]
    """The entries that the reward history keeps."""
