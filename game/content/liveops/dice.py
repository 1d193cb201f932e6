"""Tables of the dice game. Its prizes are stages, as on any track."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le, MinLen

from game.content.fields import Id, Listed, Positive, Row, Whole, Word

FACES = 6


class DiceRow(Row):
    """The tickets and bets of each dice game.

    Tickets lapse at the end of a run.
    """

    id: Id
    """The activity."""
    welcome_tickets: Whole
    """The tickets that a run starts with."""
    cost: Positive
    """The tickets that a roll takes, times its bet."""
    bets: Annotated[tuple[Positive, ...], Listed, MinLen(1)]
    """What the player may multiply a roll's cost and its points by."""
    super_percent: Positive
    """What a bonus tile is scaled to, once a double tile has charged it."""
    stages_in_a_group: Annotated[Positive, Le(8)]
    """How many prizes the screen shows at a time."""


class TileKind(StrEnum):
    PLAIN = auto()
    DOUBLE = auto()
    BONUS = auto()


class TileRow(Row):
    """The ring of each dice game, clockwise. The token starts on the first tile."""

    activity: Id
    """The dice game."""
    tile: Positive
    """Its place on the ring, from 1."""
    kind: Annotated[TileKind, Word] = TileKind.PLAIN
    """Landing on a double tile makes the next bonus tile a super bonus."""
    points: Positive
    """The points for landing on it, times the bet."""
    weight: Positive
    """Its weight among the six tiles that a roll can reach."""
    weight_per_miss: Whole = 0
    """Added to its weight for each roll since the token last landed on its kind."""
