"""Where the player stands with each boost."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.content.meta.welcome import Greeting, GreetingRow
from game.core.meta.state import Glow
from game.core.world import World
from game.meta.greetings import burning, earned_greetings
from game.ui.pictures import boost_picture


class Phase(StrEnum):
    """The most pressing first."""

    BURNING = auto()
    READY = auto()
    QUEUED = auto()
    """Earned, and behind the other."""
    COLD = auto()


class Boost(NamedTuple):
    row: GreetingRow
    phase: Phase
    glow: Glow | None = None

    @property
    def picture(self) -> str:
        return boost_picture(self.row.id, is_lit=self.glow is not None)

    @property
    def is_spent(self) -> bool:
        """For good, whereas the kettle can be earned again."""
        return self.phase is Phase.COLD and self.row.id is Greeting.NEWCOMER


def boosts(world: World) -> list[Boost]:
    """In the table's order, so that none moves when it is lit."""
    lit, earned = burning(world), earned_greetings(world)

    def boost_of(row: GreetingRow) -> Boost:
        if lit and lit[1].id is row.id:
            return Boost(row, Phase.BURNING, lit[0])
        if row not in earned:
            return Boost(row, Phase.COLD)
        return Boost(row, Phase.READY if row is earned[0] and not lit else Phase.QUEUED)

    return [boost_of(row) for row in world.content.tables.greetings]


def most_pressing(some: list[Boost]) -> Boost:
    return min(some, key=lambda boost: (list(Phase).index(boost.phase), boost.is_spent))
