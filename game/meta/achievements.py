"""Chains of achievements. Each shows once the one before is completed, claimed or not."""

from collections.abc import Iterator

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Rewards
from game.content.features import Feature
from game.content.meta.chores import AchievementRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant, total_of
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.meta.errands import Task, follow_its_row, from_now, task_of
from game.meta.events import Achieved, AchievementsPaid


def shown_of(world: World, chain: list[AchievementRow]) -> list[Task]:
    shown = world.state.meta.achievements.shown
    return [task_of(world, shown[row.id], row) for row in chain if row.id in shown]


def shown_achievements(world: World) -> Iterator[Task]:
    for chain in world.content.meta.achievement_chains:
        yield from shown_of(world, chain)


def restart_daily_counts(world: World) -> None:
    state, achievements = world.state, world.state.meta.achievements
    if is_open(world, Feature.ACHIEVEMENTS) and achievements.day_ends_at <= state.now:
        achievements.day_ends_at = state.next_midnight
        for row in world.content.tables.achievements:
            if row.daily and (errand := achievements.shown.get(row.id)) and not errand.done:
                achievements.shown[row.id] = from_now(world, row)


def review_achievements(world: World) -> list[Task]:
    """Marks those that are done, shows those that follow, and returns the ones in hand."""
    if not is_open(world, Feature.ACHIEVEMENTS):
        return []
    fronts = (_review(world, chain) for chain in world.content.meta.achievement_chains)
    return [task for task in fronts if task]


def _review(world: World, chain: list[AchievementRow]) -> Task | None:
    shown = world.state.meta.achievements.shown
    for row in chain:
        if row.id not in shown:
            if not is_open(world, row.unlock):
                break
            shown[row.id] = from_now(world, row)
            if row.counts_hidden and not row.daily:
                shown[row.id].start = 0
        if shown[row.id].done:
            continue
        task = follow_its_row(world, task_of(world, shown[row.id], row))
        if not task.has_just_finished:
            return task
        task.errand.done = True
        world.emit(Achieved(row.id))
    return None


@record
class AchievementPayment:
    tasks: list[Task]

    @property
    def rewards(self) -> Rewards:
        return total_of(task.row.rewards for task in self.tasks)

    def apply(self, world: World) -> None:
        names = tuple(task.row.id for task in self.tasks)
        world.emit(AchievementsPaid(tuple(self.rewards.items()), names))
        for task in self.tasks:
            task.errand.claimed = True
            grant(world, task.row.rewards, Cause.ACHIEVEMENT, task.row.id)


@record
class ClaimAchievement:
    achievement: str | None = None
    """None for all that are due."""

    def check(self, world: World) -> Refusal | AchievementPayment:
        if barred := bar_on(world, Feature.ACHIEVEMENTS):
            return barred
        tasks = [one for one in shown_achievements(world) if self.achievement in (None, one.row.id)]
        if due := [task for task in tasks if task.is_claimable]:
            return AchievementPayment(due)
        if self.achievement is None:
            return Refusal(Reason.NOTHING_TO_CLAIM)
        return Refusal(
            Reason.ALREADY_CLAIMED if tasks and tasks[0].errand.done else Reason.NOT_DONE
        )
