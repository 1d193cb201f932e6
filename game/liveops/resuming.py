"""Takes up a saved game's runs under today's tables and today's calendar."""

from dataclasses import replace

from game.content.liveops.schedules import LifetimeRow, PermanentRow, WindowRow
from game.core.activities.state import Run, Schedule, Status
from game.core.world import World
from game.liveops.gates import admits, editions_now, end_after, leader_of
from game.liveops.lifecycle import end, expire, open_if_on_offer, retire_if_done, synchronise
from game.liveops.live import AnyLive
from game.liveops.roster import MECHANICS, live_over


def resume(world: World) -> None:
    runs, rows = world.state.activities.runs, world.content.liveops.activities
    for name in [name for name in rows if name in runs]:
        for leader in rows[name].follows:
            open_if_on_offer(world, rows[leader])  # One that nobody played was not kept aside.
        live = live_over(world, runs[name])
        if live.run.status is not Status.SETTLING:
            _follow_its_window(live)
        if live.run.status is not Status.SETTLING:
            live.set_up()
            retire_if_done(live)
    synchronise(world)


def is_understood(world: World, run: Run) -> bool:
    """True if the run's row is still in the tables, with the same mechanic."""
    row = world.content.liveops.activities.get(run.activity)
    suits = type(run.progress) is type(MECHANICS[run.mechanic].begin(run.edition))
    return row is not None and row.mechanic is run.mechanic and suits


def may_go_on(world: World, run: Run) -> bool:
    """True if these tables can run it. A follower waits with its leader, so no purchase is lost."""
    if not is_understood(world, run):
        return False
    rows = world.content.liveops.activities
    gated = [run.activity, *{leader_of(run.edition)}.intersection(rows[run.activity].follows)]
    has_window = run.edition.schedule is Schedule.SHARED or _own_window(world, run) is not None
    return has_window and all(admits(world, rows[name]) for name in gated)


def suspend(world: World, run: Run) -> None:
    """It pays what it owes and clears its things away, and keeps its progress for its return."""
    live, status = live_over(world, run), run.status
    live.clear_away()
    expire(live)
    run.status = status


def follow_a_moved_window(world: World, run: Run) -> None:
    """An endless run goes on if its window has moved between the lifetime and permanent tables."""
    old = run.edition
    if old.ends_at is not None or _own_window(world, run) or not is_understood(world, run):
        return
    for new in editions_now(world, world.content.liveops.activities[run.activity]):
        if new.window == old.window and new.ends_at is None:
            run.edition = replace(new, starts_at=old.starts_at)


def refresh_theme(world: World, run: Run) -> None:
    index = world.content.liveops
    window: WindowRow | None = _own_window(world, run)
    if window is None and run.edition.theme not in index.themes:
        window = next(iter(index.windows_of.get(run.activity, ())), None)
    if window:
        run.edition = replace(run.edition, window=window.id, theme=window.theme)


def _own_window(world: World, run: Run) -> LifetimeRow | PermanentRow | None:
    index, edition = world.content.liveops, run.edition
    if edition.schedule is Schedule.LIFETIME:
        return next(iter(index.lifetimes.get(run.activity, [])[edition.ordinal :]), None)
    return index.permanent.get(run.activity) if edition.schedule is Schedule.PERMANENT else None


def _follow_its_window(live: AnyLive) -> None:
    """It goes on in the window that is open now, however that was renamed or moved, or it ends."""
    run, old = live.run, live.run.edition
    if run.ends_at is not None and run.ends_at <= live.state.now:
        return
    if (window := _own_window(live.world, run)) and not live.row.follows:
        editions = [replace(old, ends_at=end_after(old.starts_at, window.duration_s))]
    else:
        open_now = editions_now(live.world, live.row)
        editions = [one for one in open_now if one.schedule is old.schedule]
    if not editions:
        end(live)
        return
    run.edition = new = next((one for one in editions if one.key == old.key), editions[0])
    purchase = live.state.store.pending_with(live.id)
    if purchase and purchase.seller and purchase.seller.edition == old.key:
        purchase.seller.edition = new.key
    cut_short = run.ends_at if run.ends_at != old.ends_at else None
    run.ends_at = min(filter(None, (cut_short, new.ends_at)), default=None)
