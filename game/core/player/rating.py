"""Asks now and then what the player thinks. The answer stays in the save."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND
from game.content.features import Feature
from game.core.event import Event
from game.core.player.state import MOST_STARS
from game.core.unlocks import is_unlocked
from game.core.world import World


def wants_rating(world: World) -> bool:
    state, rating, rules = world.state, world.state.rating, world.content.tables.rating
    if rating.stars or rating.prompts >= rules.most_prompts:
        return False
    last = rating.last_prompt_at
    rested = last is None or state.now - last >= rules.interval_s * SECOND
    return rested and is_unlocked(world, Feature.RATING) and state.story.level <= rules.last_level


@record
class Rated(Event):
    stars: int


@record
class Rate:
    stars: int
    """Zero means not now."""

    def check(self, world: World) -> Refusal | Self:
        if not wants_rating(world):
            return Refusal(Reason.NO_POPUP)
        return self if 0 <= self.stars <= MOST_STARS else Refusal(Reason.NO_SUCH_CHOICE)

    def apply(self, world: World) -> None:
        rating = world.state.rating
        rating.prompts += 1
        rating.last_prompt_at, rating.stars = world.state.now, self.stars
        world.emit(Rated(self.stars))
