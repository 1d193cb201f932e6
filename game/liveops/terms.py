"""The values in which a mechanic tells the screens and the store of itself."""

from typing import NamedTuple, Self

from game.content.economy import Rewards


class Gauge(NamedTuple):
    """So much of so much, as a progress bar shows it."""

    have: int
    need: int

    @classmethod
    def capped(cls, have: int, need: int) -> Self:
        return cls(min(have, need), need)


class Mark(NamedTuple):
    """What an activity adds to an order."""

    smiles: int = 0
    rewards: tuple[tuple[str, int], ...] = ()
    return_percent: int = 0
    hosted: bool = False
    """The order is the activity's own, and its host stands in for the guest."""


class Ware(NamedTuple):
    """Something that an activity has on sale."""

    product: str
    item: str
    """The activity's own name for it, as two may share a product."""
    rewards: Rewards
    """Given at once."""
    backlog: tuple[Rewards, ...] = ()
    """The prizes that it would open."""
