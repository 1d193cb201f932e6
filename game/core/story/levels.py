"""Levels come from building, and from nothing else."""

from game.content.content import Content
from game.content.economy import Rewards
from game.content.story import LevelMode
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.story.chapters import price_of
from game.core.story.events import LevelReached
from game.core.story.route import entries, entries_ahead
from game.core.story.state import Entry
from game.core.world import World


def level_cost(world: World, level: int) -> int:
    story = world.state.story
    return world.content.story.level_cost(level, story.mode, story.curve)


def rewards_on_reaching(content: Content, level: int) -> Rewards:
    row = content.story.levels.get(level - 1)
    return row.rewards if row else {}


def advance_level(world: World, build: int, coins: int) -> None:
    """Counts a build towards the next level. A surplus carries over."""
    story, tables = world.state.story, world.content.story
    story.progress += coins if story.mode is LevelMode.COIN else tables.exp_of(build)
    while story.level + 1 in tables.levels and story.progress >= level_cost(world, story.level):
        story.progress -= level_cost(world, story.level)
        story.level += 1
        world.emit(LevelReached(story.level))
        grant(
            world, rewards_on_reaching(world.content, story.level), Cause.LEVEL_UP, str(story.level)
        )
        grant(world, tables.welcome.get(story.level, {}), Cause.WELCOME, str(story.level))


def can_reach(world: World, level: int) -> bool:
    """True if building all that is left would reach this level."""
    story = world.state.story
    if level > len(world.content.story.levels):
        return False
    needed = sum(level_cost(world, passed) for passed in range(story.level, level))
    to_come = _worth(world, [*entries(world), *entries_ahead(world)], built=False)
    return story.progress + to_come >= needed


def convert_progress(world: World) -> None:
    """Restates the progress for tables with another level mode, curve or cost_percent.

    It becomes what the same builds would have earned, or failing that, the same share of the level.
    """
    story, settings = world.state.story, world.content.story.settings
    repriced = (story.cost_percent, story.curve) != (settings.cost_percent, settings.level_curve)
    if story.mode is settings.level_mode and not repriced:
        return
    old_cost = level_cost(world, story.level)
    if story.mode is LevelMode.COIN:
        old_cost = max(1, old_cost * story.cost_percent // settings.cost_percent)
    if repriced:
        # Or this chapter would be priced on one scale, and its levels on another.
        story.prices.clear()
    story.mode, story.cost_percent = settings.level_mode, settings.cost_percent
    story.curve = settings.level_curve
    cost = level_cost(world, story.level)
    behind = sum(level_cost(world, passed) for passed in range(1, story.level))
    exact = _worth(world, entries(world), built=True) - behind
    story.progress = (
        exact if 0 <= exact < cost else min(cost - 1, story.progress * cost // old_cost)
    )


def _worth(world: World, chapters: list[Entry], *, built: bool) -> int:
    """The progress that these chapters' built points stand for, or their unbuilt ones."""
    story, tables, done = world.state.story, world.content.story, set(world.state.story.built)
    builds = [
        (build, point.id)
        for entry in chapters
        for build, point in enumerate(tables.chapter_points[entry.chapter], entry.first_build)
        if (point.id in done) == built
    ]
    if story.mode is LevelMode.EXP:
        return sum(tables.exp_of(build) for build, _ in builds)
    return sum(story.prices.get(point, price_of(world, build)) for build, point in builds)
