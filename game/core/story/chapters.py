"""Where the player stands in the story."""

from game.content.economy import Rewards
from game.content.story import BuildPointRow, ChapterRow
from game.core.story.events import ChapterEntered
from game.core.story.route import builds_made, entries, entries_ahead
from game.core.story.state import Entry
from game.core.world import World


def current_entry(world: World) -> Entry:
    """The first chapter with something left to build, or the last once the story is finished."""
    points, story = world.content.story.points, world.state.story
    unfinished = {points[point].chapter for point in story.prices if point in points}
    for entry in story.entered:
        if entry.chapter in unfinished:
            return entry
    return entries(world)[-1]


def current_chapter(world: World) -> ChapterRow:
    return world.content.story.chapters[current_entry(world).chapter]


def entry_of(world: World, chapter: str) -> Entry:
    return next(entry for entry in world.state.story.entered if entry.chapter == chapter)


def chapter_number(world: World, chapter: str) -> int:
    return 1 + [entry.chapter for entry in entries(world)].index(chapter)


def build_number(world: World, point: BuildPointRow) -> int:
    """The point's row in the table of build prices."""
    place = world.content.story.chapter_points[point.chapter].index(point)
    return entry_of(world, point.chapter).first_build + place


def rewards_of(world: World, point: BuildPointRow) -> Rewards:
    """What building it would pay."""
    row = world.content.story.builds.get(build_number(world, point))
    return row.rewards if row and row.build not in world.state.story.rewarded else {}


def points_left(world: World, chapter: str | None = None) -> list[BuildPointRow]:
    """The unbuilt points of a chapter that has been entered, by default the current one."""
    points = world.content.story.chapter_points[chapter or current_entry(world).chapter]
    return [point for point in points if point.id in world.state.story.prices]


def open_points(world: World) -> list[BuildPointRow]:
    """The unbuilt points whose prerequisites are met, in sort order."""
    unbuilt = world.state.story.prices.keys()
    return [point for point in points_left(world) if unbuilt.isdisjoint(point.requires)]


def markers(world: World) -> list[BuildPointRow]:
    """The open points that are on offer at once."""
    return open_points(world)[: world.content.story.settings.max_markers]


def prerequisites_left(world: World, point: BuildPointRow) -> list[BuildPointRow]:
    return [other for other in points_left(world, point.chapter) if other.id in point.requires]


def locked_markers(world: World) -> list[BuildPointRow]:
    """The points that open next: only open points stand in their way."""
    left, ready = points_left(world), {point.id for point in open_points(world)}
    far_off = {point.id for point in left} - ready
    next_up = [
        point for point in left if point.id in far_off and far_off.isdisjoint(point.requires)
    ]
    return next_up[: world.content.story.settings.locked_markers]


def starts_in_story(world: World) -> bool:
    return builds_made(world) < world.content.story.settings.opening_builds


def price_of(world: World, build: int) -> int:
    """A build's price. Past the end of the table, where an older save may be, the last repeats."""
    prices = world.content.story.prices
    return prices[build if build in prices else max(prices)]


def enter_next_chapter(world: World) -> None:
    """Enters the next chapter, unless there is something left to build."""
    points = world.content.story.points
    while not any(point in points for point in world.state.story.prices):
        ahead = entries_ahead(world)
        if not ahead:
            return
        world.state.story.entered.append(ahead[0])
        fix_prices(world, ahead[0], set(world.state.story.built))
        world.emit(ChapterEntered(ahead[0].chapter))


def fix_prices(world: World, entry: Entry, built: set[str]) -> None:
    """Stores the prices of a chapter's points, so that retuning never moves a player's goal."""
    points = world.content.story.chapter_points[entry.chapter]
    for build, point in enumerate(points, entry.first_build):
        if point.id not in built:
            world.state.story.prices.setdefault(point.id, price_of(world, build))
