"""Spending coins to restore a build point: at one stroke, or begun and finished with its story."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.flows import PopupKind
from game.content.story import BuildPointRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import shortfall, spend
from game.core.state import DuePopup
from game.core.story.chapters import (
    build_number,
    enter_next_chapter,
    open_points,
    points_left,
    rewards_of,
)
from game.core.story.events import BuildBegun, Built, ChapterFinished
from game.core.story.levels import advance_level
from game.core.story.minigames import is_solved, lay_out_minigame
from game.core.story.narration import narrate_beginning, narrate_build, skip_narration
from game.core.world import World


def complete(
    world: World, point: BuildPointRow, *, paid: bool = True, narrated: bool = False
) -> None:
    """Everything that a build does, other than taking the coins."""
    story, build = world.state.story, build_number(world, point)
    coins, rewards = story.prices.pop(point.id), rewards_of(world, point)
    story.built.append(point.id)
    story.under_way = None
    lay_out_minigame(world)
    world.emit(Built(point.id, coins, paid))
    if rewards:
        story.rewarded.append(build)
        grant(world, rewards, Cause.BUILD, point.id)
    advance_level(world, build, coins)
    if not points_left(world, point.chapter):
        story.finished.append(point.chapter)
        world.emit(ChapterFinished(point.chapter))
        enter_next_chapter(world)
    if narrated:
        narrate_build(world, point)
        if rewards:
            world.state.popups.append(DuePopup(PopupKind.BUILD_REWARD, str(build)))
    else:
        skip_narration(world)


@record
class Construction:
    point: BuildPointRow
    coins: int
    narrated: bool = False

    def apply(self, world: World) -> None:
        spend(world, Currency.COIN, self.coins, Cause.BUILD)
        complete(world, self.point, narrated=self.narrated)


@record
class Build:
    """Skips the minigame and the dialogue."""

    point: str | None = None
    """None for the first open point in sort order."""

    def check(self, world: World) -> Refusal | Construction:
        points = open_points(world)
        point = next((point for point in points if self.point in (None, point.id)), None)
        if point is None and self.point in world.state.story.built:
            return Refusal(Reason.ALREADY_BUILT)
        if point is None:
            return Refusal(Reason.LOCKED if points else Reason.STORY_FINISHED)
        coins = world.state.story.prices[point.id]
        return shortfall(world, Currency.COIN, coins) or Construction(point, coins)


@record
class Beginning:
    point: BuildPointRow

    def apply(self, world: World) -> None:
        if world.state.story.under_way != self.point.id:
            narrate_beginning(world, self.point)
        world.state.story.under_way = self.point.id
        lay_out_minigame(world)
        world.emit(BuildBegun(self.point.id))


@record
class Begin:
    """It costs nothing yet. Beginning the same point again lays its minigame out afresh."""

    point: str | None = None

    def check(self, world: World) -> Refusal | Beginning:
        plan = Build(self.point).check(world)
        return plan if isinstance(plan, Refusal) else Beginning(plan.point)


@record
class Finish:
    def check(self, world: World) -> Refusal | Construction:
        if world.state.story.under_way is None:
            return Refusal(Reason.NOT_BEGUN)
        if not is_solved(world):
            return Refusal(Reason.MINIGAME_UNSOLVED)
        plan = Build(world.state.story.under_way).check(world)
        return plan if isinstance(plan, Refusal) else Construction(plan.point, plan.coins, True)
