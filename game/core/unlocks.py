"""Which features the player's level has opened."""

from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.core.world import World


def is_unlocked(world: World, feature: Feature) -> bool:
    return world.state.story.level >= world.content.unlocks[feature]


def lock_on(world: World, feature: Feature) -> Refusal | None:
    if is_unlocked(world, feature):
        return None
    return Refusal(Reason.NOT_UNLOCKED, world.content.unlocks[feature])
