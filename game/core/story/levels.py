"""Levels come from coins spent on building, and from nothing else."""

from game.content.content import Content
from game.content.economy import Rewards
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.story.events import LevelReached
from game.core.world import World


def coins_to_leave(content: Content, level: int) -> int:
    return content.levels[min(level, len(content.levels))].coins


def rewards_on_reaching(content: Content, level: int) -> Rewards:
    row = content.levels.get(level - 1)
    return row.rewards if row else {}


def advance_level(world: World, coins: int) -> None:
    """The surplus carries over, as building out of order can overshoot a level."""
    story, levels = world.state.story, world.content.levels
    story.level_coins += coins
    while story.level + 1 in levels and story.level_coins >= levels[story.level].coins:
        story.level_coins -= levels[story.level].coins
        story.level += 1
        world.emit(LevelReached(story.level))
        grant(world, rewards_on_reaching(world.content, story.level), Cause.LEVEL_UP)
