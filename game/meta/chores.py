"""Lists of chores. Doing one and claiming it are apart; one that is done is never lost."""

from game.base.chance import Odds
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import DAY, Millis
from game.content.economy import Rewards
from game.content.features import Feature
from game.content.meta.chores import ChoreListRow, ChoreRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant, total_of
from game.core.meta.events import ChoreDone
from game.core.meta.state import ChoreSheet
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.liveops.calendar import midnight_before
from game.meta.errands import Task, follow_its_row, from_now, task_of
from game.meta.events import ChoreRerolled, ChoresPaid

_STREAM = "chores"


def _feature_of(row: ChoreListRow) -> Feature:
    return Feature.CHORES if row.days else Feature.WELCOME_BOOSTS


def lists_in_hand(world: World) -> list[ChoreListRow]:
    rows, sheets = world.content.tables.chore_lists, world.state.meta.chores
    return [row for row in rows if row.id in sheets and is_open(world, _feature_of(row))]


def chores_of(world: World, name: str) -> list[Task]:
    rows, sheet = world.content.meta.chores, world.state.meta.chores[name]
    return [task_of(world, one, rows[one.id]) for one in sheet.chores if one.id in rows]


def bonus_due(world: World, name: str) -> Rewards:
    row, tasks = world.content.meta.chore_lists.get(name), chores_of(world, name)
    is_earned = tasks and all(task.errand.done for task in tasks)
    return (
        row.rewards if row and is_earned and not world.state.meta.chores[name].bonus_claimed else {}
    )


def rerolls_left(world: World) -> int:
    return max(0, world.content.tables.chore_rules.rerolls - world.state.today.chore_rerolls)


def _weights(world: World, name: str) -> dict[str, int]:
    rows = (row for row in world.content.tables.chores if row.list == name and row.weight)
    return {row.id: row.weight for row in rows if is_open(world, row.unlock)}


def deal(world: World, row: ChoreListRow, until: Millis) -> None:
    """Draws a list's chores, keyed by its end, so that days which nobody played leave no trace."""
    chance = world.state.chance.keyed_by(f"{row.id}/{until}")
    drawn = chance.distinct(_STREAM, _weights(world, row.id), row.count)
    chores = [from_now(world, world.content.meta.chores[chore]) for chore in drawn]
    world.state.meta.chores[row.id] = ChoreSheet(until, chores)


def pay_off(world: World, name: str) -> None:
    """Takes the list away, and pays what it still owes."""
    if name in world.state.meta.chores:
        if payment := all_due(world, name, claimed=False):
            payment.apply(world)
        del world.state.meta.chores[name]


def renew_chores(world: World) -> None:
    state, sheets = world.state, world.state.meta.chores
    for name in sorted(name for name, sheet in sheets.items() if sheet.until <= state.now):
        pay_off(world, name)
    since_anchor = state.day - midnight_before(world.content.tables.liveops.anchor) // DAY
    for row in world.content.tables.chore_lists if is_open(world, Feature.CHORES) else ():
        if row.days and row.id not in sheets:
            deal(world, row, state.next_midnight + (row.days - 1 - since_anchor % row.days) * DAY)


def next_pay_off(world: World) -> Millis | None:
    """The clock need stop only for a list that may owe something."""
    sheets = world.state.meta.chores.values()
    return min((one.until for one in sheets if any(c.done for c in one.chores)), default=None)


def review_chores(world: World) -> list[Task]:
    """Marks the chores that are done, and returns the others."""
    waiting = []
    for row in lists_in_hand(world):
        for task in (follow_its_row(world, task) for task in chores_of(world, row.id)):
            if task.has_just_finished:
                task.errand.done = True
                world.emit(ChoreDone(row.id, task.row.id))
            elif not task.errand.done:
                waiting.append(task)
    return waiting


@record
class ChorePayment:
    name: str
    tasks: list[Task]
    bonus: Rewards
    claimed: bool

    @property
    def rewards(self) -> Rewards:
        return total_of([*(task.row.rewards for task in self.tasks), self.bonus])

    def apply(self, world: World) -> None:
        for task in self.tasks:
            task.errand.claimed = True
        world.state.meta.chores[self.name].bonus_claimed |= bool(self.bonus)
        world.emit(ChoresPaid(tuple(self.rewards.items()), self.name, self.claimed))
        grant(world, self.rewards, Cause.CHORE, self.name)


def all_due(world: World, name: str, *, claimed: bool = True) -> ChorePayment | None:
    tasks = [task for task in chores_of(world, name) if task.is_claimable]
    bonus = bonus_due(world, name)
    return ChorePayment(name, tasks, bonus, claimed) if tasks or bonus else None


def _bar_on_list(world: World, name: str) -> Refusal | None:
    row = world.content.meta.chore_lists.get(name)
    if row and (barred := bar_on(world, _feature_of(row))):
        return barred
    return None if row and name in world.state.meta.chores else Refusal(Reason.NO_SUCH_CHORE)


def _chore(world: World, name: str, number: int) -> Refusal | Task:
    if barred := _bar_on_list(world, name):
        return barred
    tasks = chores_of(world, name)
    return tasks[number - 1] if 1 <= number <= len(tasks) else Refusal(Reason.NO_SUCH_CHORE)


@record
class ClaimChore:
    name: str
    number: int | None = None
    """From 1. None for all that is due, the bonus too."""

    def check(self, world: World) -> Refusal | ChorePayment:
        if self.number is None:
            barred = _bar_on_list(world, self.name)
            return barred or all_due(world, self.name) or Refusal(Reason.NOTHING_TO_CLAIM)
        task = _chore(world, self.name, self.number)
        if isinstance(task, Refusal):
            return task
        if not task.is_claimable:
            return Refusal(Reason.ALREADY_CLAIMED if task.errand.done else Reason.NOT_DONE)
        return ChorePayment(self.name, [task], {}, claimed=True)


@record
class ChoreSwap:
    name: str
    task: Task
    odds: Odds[str]

    def apply(self, world: World) -> None:
        state, old = world.state, self.task.errand
        new: ChoreRow = world.content.meta.chores[state.chance.weighted(_STREAM, self.odds)]
        chores = state.meta.chores[self.name].chores
        chores[chores.index(old)] = from_now(world, new)
        state.today.chore_rerolls += 1
        world.emit(ChoreRerolled(self.name, old.id, new.id))


@record
class RerollChore:
    """Swaps one that is not done for one that is not in the list."""

    name: str
    number: int

    def check(self, world: World) -> Refusal | ChoreSwap:
        task = _chore(world, self.name, self.number)
        if isinstance(task, Refusal):
            return task
        dealt = {one.id for one in world.state.meta.chores[self.name].chores}
        others = {
            id: weight for id, weight in _weights(world, self.name).items() if id not in dealt
        }
        if task.errand.done or not others:
            return Refusal(Reason.NOT_REROLLABLE)
        if not rerolls_left(world):
            return Refusal(Reason.USED_UP_TODAY, world.state.time_to_midnight)
        return ChoreSwap(self.name, task, Odds(others))
