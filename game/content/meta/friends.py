"""Tables of the friendships with the guests."""

from typing import Annotated

from annotated_types import Ge, Le
from pydantic import Field

from game.content.economy import Rewards
from game.content.fields import Id, Ids, Percent, Positive, Row, Whole, Word
from game.content.meta.perks import Perk


def hello_keys(friend: str, level: int) -> tuple[str, str]:
    """The keys of the two texts that a friend greets with, by turns."""
    return f"friend.{friend}.{level}.hello.1", f"friend.{friend}.{level}.hello.2"


class FriendSettings(Row):
    """Who can be a friend, and what brings hearts."""

    friends: Ids
    """Those of the customers who can be. Each has the texts friend.ID.treat and, for each level
    from 0, friend.ID.LEVEL.hello.1 and .2."""
    order_hearts: Whole
    """The hearts for serving a friend's order. An event's own orders bring no hearts and no tip."""
    treat: Id
    """The supply that can be given to a friend."""
    treat_hearts: Positive
    """The hearts for one."""
    thanks: Id
    """The supply that favours are paid in."""
    favours: Annotated[Whole, Le(4)]
    """The favours on offer in a UTC day. Each can be bought once that day."""


class FriendshipRow(Row):
    """The levels of a friendship. With the hearts for one, a talk with the friend reaches it."""

    level: Positive
    """The level, from 1. The friend then looks like friends/IDLEVEL, which the text
    friend.ID.LEVEL.outfit names. Its talk is a dialogue with the cue friendship."""
    hearts: Positive
    """The hearts that it takes, on top of the levels before."""
    coin_percent: Annotated[Whole, Ge(100)]
    """What the friend's orders pay from then on. What is over 100 comes as a tip."""
    gem_percent: Percent
    """The chance that one also brings a gem."""
    rewards: Rewards = Field(default_factory=dict)
    """The friend's present on reaching it."""


class FavourRow(Row):
    """The friends' shop. It sells levels of lasting perks."""

    id: Annotated[Perk, Word]
    """The perk."""
    weight: Whole
    """Its chance of being on offer on a day, against the others."""
    base: Positive
    """What its first level gives, in tenths of a percent."""
    growth: Whole
    """What each further level adds."""
    price: Positive
    """The price of its first level."""
    price_step: Whole
    """What each level adds to the price."""
    top_level: Positive | None = None
    """With none, there is no limit."""
