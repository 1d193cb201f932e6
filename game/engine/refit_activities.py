"""Sets aside the runs that today's tables cannot run, and brings back those that they can."""

from dataclasses import replace

from game.content.economy import MAX_PIECES_IN_A_REWARD
from game.content.flows import PopupKind
from game.content.liveops.activities import Mechanic
from game.core.activities.pieces import open_album, without_strays
from game.core.activities.progress import BoardsProgress, HoardProgress, PassProgress
from game.core.activities.state import Run, Status
from game.core.board.state import Piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.state import DuePopup
from game.core.world import World
from game.liveops.gates import leader_of
from game.liveops.resuming import (
    follow_a_moved_window,
    is_understood,
    may_go_on,
    refresh_theme,
    suspend,
)
from game.liveops.roles import change_theme


def follow_renamed_themes(world: World) -> None:
    """Moves the runs of a lost theme to another, before their pieces would be set aside."""
    state, index = world.state, world.content.liveops
    for run in (*state.activities.runs.values(), *state.set_aside.runs):
        progress, themes = run.progress, index.themes_of(leader_of(run.edition) or run.activity)
        old = isinstance(progress, BoardsProgress | PassProgress) and progress.theme
        if old and themes and old not in index.themes:
            change_theme(world, run, themes[0])


def refit_activities(world: World) -> None:
    state, runs, aside = world.state, world.state.activities.runs, world.state.set_aside.runs
    for run in (*runs.values(), *aside):
        _fit_run(world, run)
    stopped = [run for run in runs.values() if not may_go_on(world, run)]
    # Followers first, while the boards that their prizes go to are still there.
    for run in sorted(stopped, key=lambda run: not leader_of(run.edition)):
        _set_aside(world, run)
    for run in list(aside):
        is_played = run.activity in runs and runs[run.activity].entered
        if may_go_on(world, run) and not is_played:
            aside.remove(run)
            runs[run.activity] = run
    if purchase := state.store.open_purchase:
        purchase.rewards = _known(world, purchase.rewards)
        if purchase.seller:
            purchase.seller.backlog = _known(world, purchase.seller.backlog)
    _fit_last_chances(world)
    _fit_orders(world)
    state.popups = [_retold(world, due) for due in state.popups if _can_be_shown(world, due)]


def _fit_run(world: World, run: Run) -> None:
    follow_a_moved_window(world, run)
    refresh_theme(world, run)
    promises = run.progress.promised.values() if isinstance(run.progress, HoardProgress) else ()
    for rewards in (*(prize.rewards for prize in run.unclaimed), *promises):
        _keep_known(world, rewards)
    if isinstance(run.progress, BoardsProgress):
        queue, pieces = run.progress.queue, world.content.pieces
        world.state.set_aside.gifts += [Piece(piece) for piece in queue if piece not in pieces]
        queue[:] = [piece for piece in queue if piece in pieces]


def _known(world: World, rewards: dict[str, int]) -> dict[str, int]:
    return {item: amount for item, amount in rewards.items() if world.content.is_item(item)}


def _fit_last_chances(world: World) -> None:
    content, memory = world.content, world.state.activities
    memory.last_chances = {
        name: replace(one, rewards=_known(world, one.rewards))
        for name, one in memory.last_chances.items()
        if one.product in content.catalogue and one.theme in content.liveops.themes
    }


def _set_aside(world: World, run: Run) -> None:
    """Its prizes are paid now, as it may never return."""
    state = world.state
    if is_understood(world, run):
        suspend(world, run)
    else:
        del state.activities.runs[run.activity]
        state.orders.open = [one for one in state.orders.open if one.strategy != run.activity]
        while run.unclaimed:
            grant(world, without_strays(world, run.unclaimed.pop().rewards), Cause.ACTIVITY)
    if run.entered and run.status is not Status.SETTLING:
        state.set_aside.runs.append(run)


def _keep_known(world: World, rewards: dict[str, int]) -> None:
    """A piece that the tables have lost waits with the gifts that are set aside."""
    for item in [item for item in rewards if not world.content.is_item(item)]:
        amount = min(rewards.pop(item), MAX_PIECES_IN_A_REWARD)
        world.state.set_aside.gifts += [Piece(item) for _ in range(amount)]


def _fit_orders(world: World) -> None:
    book, runs = world.state.orders, world.state.activities.runs
    wanted = {row.strategy for row in world.content.tables.hoard_orders if row.activity in runs}
    book.invited = [strategy for strategy in book.invited if strategy in wanted]
    book.by_event_weight &= any(run.mechanic is Mechanic.SMILES for run in runs.values())


def _can_be_shown(world: World, due: DuePopup) -> bool:
    if due.kind is PopupKind.EVENT_RESULT:
        return due.subject in world.state.activities.runs
    if due.kind is PopupKind.LAST_CHANCE:
        return due.subject in world.state.activities.last_chances
    if due.kind is PopupKind.CARDS:
        cards = {card.key for card in world.content.liveops.cards.get(open_album(world) or "", ())}
        return due.subject in world.content.card_packs and all(key in cards for key, _ in due.cards)
    return due.kind is not PopupKind.EVENT_PAYOUT or due.subject in world.content.liveops.themes


def _retold(world: World, due: DuePopup) -> DuePopup:
    return replace(due, paid=tuple(one for one in due.paid if world.content.is_item(one[0])))
