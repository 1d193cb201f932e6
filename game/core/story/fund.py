"""Past the last chapter, the valley fund takes the next build prices, so that levels go on."""

from game.content.story import BuildPriceRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.story.chapters import points_left
from game.core.story.events import Funded
from game.core.story.levels import advance_level
from game.core.world import World


def fund_builds(world: World) -> range:
    """The rows of the build prices that the fund has yet to take."""
    first = len(world.content.build_number) + world.state.story.funded + 1
    return range(first, world.content.tables.story.last_build + 1)


def fund_goal(world: World) -> BuildPriceRow | None:
    builds = fund_builds(world)
    return world.content.build_prices[builds[0]] if builds and not points_left(world) else None


def fund(world: World, row: BuildPriceRow) -> None:
    """Everything that a gift to the fund does, other than taking the coins."""
    world.state.story.funded += 1
    world.emit(Funded(row.build, row.coins))
    grant(world, row.rewards, Cause.BUILD)
    advance_level(world, row.coins)
