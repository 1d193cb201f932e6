"""The features that wait for a day of the game, for the screens that announce them."""

from collections.abc import Iterator

from game.content.features import UnlockRow
from game.core.unlocks import is_on, is_unlocked
from game.core.world import World


def _earned(world: World) -> Iterator[UnlockRow]:
    for row in world.content.tables.unlocks:
        is_earned = row.day > 1 and row.level <= world.state.story.level
        if is_earned and row.picture and is_on(world, row.feature):
            yield row


def awaited(world: World) -> UnlockRow | None:
    """The next feature to open, of those that lack nothing but their day."""
    waiting = (row for row in _earned(world) if not is_unlocked(world, row.feature))
    return min(waiting, key=lambda row: row.day, default=None)


def just_opened(world: World) -> list[UnlockRow]:
    """The features whose day came today, or while the player was away."""
    state, played = world.state, world.state.meta.greetings.last_played
    days = 1 if played is None else max(1, state.days_since(played))
    return [row for row in _earned(world) if 0 <= state.account_day - row.day < days]
