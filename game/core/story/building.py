"""Spending coins to restore a build point."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.content.economy import Currency, Rewards
from game.content.story import BuildPointRow, BuildPriceRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import shortfall, spend
from game.core.story.chapters import fix_prices, open_points
from game.core.story.events import Built, ChapterFinished
from game.core.story.fund import fund, fund_goal
from game.core.story.levels import advance_level
from game.core.world import World


def rewards_of(content: Content, point: str) -> Rewards:
    return content.build_prices[content.build_number[point]].rewards


def complete(world: World, point: BuildPointRow) -> None:
    """Everything that a build does, other than taking the coins."""
    story = world.state.story
    coins = story.prices.pop(point.id)
    story.built.append(point.id)
    world.emit(Built(point.id, coins))
    grant(world, rewards_of(world.content, point.id), Cause.BUILD)
    advance_level(world, coins)
    if all(other.id in story.built for other in world.content.chapter_points[point.chapter]):
        world.emit(ChapterFinished(point.chapter))
        fix_prices(world)


@record
class Construction:
    point: BuildPointRow
    coins: int

    def apply(self, world: World) -> None:
        spend(world, Currency.COIN, self.coins, Cause.BUILD)
        complete(world, self.point)


@record
class Donation:
    row: BuildPriceRow

    def apply(self, world: World) -> None:
        spend(world, Currency.COIN, self.row.coins, Cause.BUILD)
        fund(world, self.row)


@record
class Build:
    point: str | None = None
    """None for the first open point in sort order, or after the last chapter, the fund."""

    def check(self, world: World) -> Refusal | Construction | Donation:
        if self.point in world.state.story.built:
            return Refusal(Reason.ALREADY_BUILT)
        if row := fund_goal(world):
            return shortfall(world, Currency.COIN, row.coins) or Donation(row)
        points = open_points(world)
        if not points:
            return Refusal(Reason.STORY_FINISHED)
        point = next((point for point in points if self.point in (None, point.id)), None)
        if point is None:
            return Refusal(Reason.LOCKED)
        coins = world.state.story.prices[point.id]
        return shortfall(world, Currency.COIN, coins) or Construction(point, coins)
