"""Which features the player's level and days have opened, and which are switched on."""

from game.base.refusal import Reason, Refusal
from game.base.units import DAY, Millis
from game.content.content import Content
from game.content.features import UnlockRow
from game.content.meta.market import Stall
from game.core.world import World

_STALLS = frozenset(Stall)


def is_unlocked(world: World, feature: str) -> bool:
    """True once the player has the feature's level and day, even if it is switched off."""
    content, state = world.content, world.state
    return state.story.level >= content.unlocks[feature] and (
        feature not in content.unlock_days or state.account_day >= content.unlock_days[feature]
    )


def lock_on(world: World, feature: str) -> Refusal | None:
    """Why the feature is not unlocked, or None if it is."""
    if is_unlocked(world, feature):
        return None
    if world.state.story.level < (level := world.content.unlocks[feature]):
        return Refusal(Reason.NOT_UNLOCKED, level)
    return Refusal(
        Reason.TOO_SOON, _dawn_of(world, world.content.unlock_days[feature]) - world.state.now
    )


def is_on(world: World, feature: str) -> bool:
    """True if the feature is switched on and rolled out to this player, whatever their level."""
    if feature in world.content.switched_off:
        return False
    if feature not in _STALLS:
        return True
    row = world.content.meta.stalls.get(feature)
    share = row.rollout_percent if row else 0
    return share == 100 or world.state.chance.keyed_by(feature).below("rollout", 100) < share


def is_open(world: World, feature: str | None) -> bool:
    """Unlocked and on. None stands for no condition."""
    return feature is None or (is_unlocked(world, feature) and is_on(world, feature))


def bar_on(world: World, feature: str) -> Refusal | None:
    """Why the feature is not open, being switched off or locked, or None if it is open."""
    return lock_on(world, feature) if is_on(world, feature) else Refusal(Reason.SWITCHED_OFF)


def next_unlock_day(world: World) -> Millis | None:
    """The next midnight that some feature waits for."""
    today = world.state.account_day
    days = [day for day in world.content.unlock_days.values() if day > today]
    return _dawn_of(world, min(days)) if days else None


def _dawn_of(world: World, account_day: int) -> Millis:
    return world.state.next_midnight + (account_day - world.state.account_day - 1) * DAY


def unlocked_at(content: Content, level: int) -> list[UnlockRow]:
    """What the player is told of on reaching this level."""
    rows = (row for row in content.tables.unlocks if row.level == level and row.picture)
    return [row for row in rows if row.feature not in content.switched_off]
