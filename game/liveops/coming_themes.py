"""Which themes a player is likely to meet soon, so that their art can be made ready."""

from game.base.rows import for_level
from game.base.units import HOUR, SECOND, Millis
from game.core.world import World
from game.liveops.calendar import timetable
from game.liveops.gates import has_finished, lifetime_key


def coming_themes(world: World) -> list[str]:
    """The soonest first, for a player who levels up at the usual pace."""
    content, state, settings = world.content, world.state, world.content.tables.liveops
    if state.story.level < settings.ahead_from_level:
        return []
    ahead, index = settings.ahead_s * SECOND, content.liveops
    windows = sorted(timetable(content, state.utc, state.utc + ahead), key=lambda one: one.starts)
    rows = [*(window.row for window in windows), *index.permanent.values()]
    for activity, lifetimes in index.lifetimes.items():
        for ordinal, lifetime in enumerate(lifetimes):
            if not has_finished(world, lifetime_key(activity, ordinal)):
                rows.append(lifetime)
    in_reach = {
        row.id
        for row in index.activities.values()
        if row.enabled and _time_to_level(world, content.unlocks[row.unlock]) <= ahead
    }
    return list(dict.fromkeys(row.theme for row in rows if row.activity in in_reach))


def _time_to_level(world: World, level: int) -> Millis:
    etas = world.content.tables.level_etas
    rows = (for_level(etas, passed) for passed in range(world.state.story.level, level))
    return sum(row.hours for row in rows if row) * HOUR
