"""Which features the player's level has opened."""

from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.content.features import UnlockRow
from game.core.world import World


def is_unlocked(world: World, feature: str) -> bool:
    return world.state.story.level >= world.content.unlocks[feature]


def lock_on(world: World, feature: str) -> Refusal | None:
    if is_unlocked(world, feature):
        return None
    return Refusal(Reason.NOT_UNLOCKED, world.content.unlocks[feature])


def unlocked_at(content: Content, level: int) -> list[UnlockRow]:
    """What the player is told of on reaching this level."""
    rows = (row for row in content.tables.unlocks if row.level == level and row.picture)
    return [row for row in rows if row.feature not in content.switched_off]
