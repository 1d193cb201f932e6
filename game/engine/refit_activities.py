"""Sets aside the runs that today's tables cannot run, and brings back those that they can."""

from dataclasses import replace

from game.content.economy import MAX_PIECES_IN_A_REWARD
from game.content.flows import PopupKind
from game.content.liveops.activities import Mechanic
from game.core.activities.progress import HoardProgress
from game.core.activities.state import Run
from game.core.board.state import Piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.state import DuePopup
from game.core.world import World
from game.liveops.roster import MECHANICS


def refit_activities(world: World) -> None:
    state, content = world.state, world.content
    everything = [*state.activities.runs.values(), *state.set_aside.runs]
    runs, aside = dict[str, Run](), list[Run]()
    for run in everything:
        for prize in run.unclaimed:
            _keep_known(world, prize.rewards)
        if _can_run(world, run) and run.activity not in runs:
            runs[run.activity] = run
        else:
            aside.append(run)
            while run.unclaimed:  # Its row may never return.
                grant(world, run.unclaimed.pop().rewards, Cause.ACTIVITY)
    state.activities.runs, state.set_aside.runs = runs, aside
    for run in runs.values():
        if isinstance(run.progress, HoardProgress):
            for promise in run.progress.promised.values():
                _keep_known(world, promise)
    if purchase := state.store.open_purchase:
        purchase.rewards = {
            item: n for item, n in purchase.rewards.items() if content.is_item(item)
        }
    _fit_orders(world)
    state.popups = [_retold(world, due) for due in state.popups if _can_be_shown(world, due)]


def _can_run(world: World, run: Run) -> bool:
    index = world.content.liveops
    row = index.activities.get(run.activity)
    suits = type(run.progress) is type(MECHANICS[run.mechanic].begin(run.edition))
    return bool(
        row and row.mechanic is run.mechanic and run.edition.theme in index.themes and suits
    )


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
    return due.kind is not PopupKind.EVENT_PAYOUT or due.subject in world.content.liveops.themes


def _retold(world: World, due: DuePopup) -> DuePopup:
    return replace(due, paid=tuple(one for one in due.paid if world.content.is_item(one[0])))
