"""Takes up a saved game's runs under today's tables and today's calendar."""

from game.content.liveops.schedules import CalendarRow, LoopRow
from game.core.activities.state import Status
from game.core.world import World
from game.liveops.calendar import windows_between
from game.liveops.gates import scheduled_edition
from game.liveops.lifecycle import end, synchronise
from game.liveops.live import AnyLive
from game.liveops.roster import roster


def resume(world: World) -> None:
    for live in roster(world).lives.values():
        if live.run.status is not Status.SETTLING:
            _follow_its_window(live)
        live.refit()
    synchronise(world)


def _follow_its_window(live: AnyLive) -> None:
    """A run whose window has been moved or taken out ends, and pays what it owes."""
    run, utc = live.run, live.state.utc
    row = live.index.windows.get(run.edition.window)
    if row is None or row.activity != live.id:
        end(live)
    elif isinstance(row, LoopRow | CalendarRow):
        windows = windows_between(live.world.content, live.id, utc, utc + 1)
        editions = (scheduled_edition(live.world, window) for window in windows)
        if edition := next((one for one in editions if one.key == run.edition.key), None):
            cut_short = run.ends_at if run.ends_at != run.edition.ends_at else None
            run.edition = edition
            run.ends_at = min(filter(None, (cut_short, edition.ends_at)))
        else:
            end(live)
