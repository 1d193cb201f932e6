"""Tables of the sign-ins, and of the boosts that greet a player."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Le

from game.content.fields import Id, Positive, Row, Whole, Word
from game.content.meta.pouch import Prize


class Book(StrEnum):
    VALLEY = auto()
    FRIENDS = auto()


class SignInRow(Row):
    """The days of each sign-in. A round begins with a signature, and runs by the calendar."""

    book: Annotated[Book, Word]
    """valley is the guest book, and friends is teatime."""
    round: Positive
    """The rounds follow each other from 1, and the first comes again after the last."""
    day: Annotated[Positive, Le(7)]
    """Its day of the round, from 1."""
    rewards: Prize
    """What signing on that day gives."""
    make_up_gems: Whole | None = None
    """The price of signing for it later in the round. With none, a missed day is lost."""


class Greeting(StrEnum):
    RETURNER = auto()
    NEWCOMER = auto()


class GreetingRow(Row):
    """The boosts for a newcomer and for a player who comes back. Each starts when it is lit.

    One burns at a time. A generator that works by itself is never hastened.
    """

    id: Annotated[Greeting, Word]
    """newcomer is offered once, and returner after each long absence."""
    absence_s: Whole = 0
    """For returner: the seconds without play that earn it."""
    duration_s: Positive
    """The seconds for which it burns."""
    haul_percent: Annotated[Whole, Le(1000)]
    """What it adds to a haul of the sled."""
    hauls: Whole
    """The hauls that it adds to."""
    haste_percent: Whole
    """How much faster a generator rests."""
    rests: Whole | None = None
    """The rests that it hastens. With none, there is no limit."""
    chores: Id | None = None
    """The list of chores that is dealt for as long as it burns."""
