"""Where the player stands in the story."""

from game.content.story import BuildPointRow, ChapterRow
from game.core.world import World


def current_chapter(world: World) -> ChapterRow:
    """The first with something left to build, or the last once the story is finished."""
    built, content = set(world.state.story.built), world.content
    for chapter in content.tables.chapters:
        if any(point.id not in built for point in content.chapter_points[chapter.id]):
            return chapter
    return content.tables.chapters[-1]


def chapter_number(world: World, chapter: ChapterRow) -> int:
    return world.content.tables.chapters.index(chapter) + 1


def points_left(world: World) -> list[BuildPointRow]:
    built = set(world.state.story.built)
    points = world.content.chapter_points[current_chapter(world).id]
    return [point for point in points if point.id not in built]


def open_points(world: World) -> list[BuildPointRow]:
    """Those whose prerequisites are met, in sort order."""
    built = set(world.state.story.built)
    return [point for point in points_left(world) if built.issuperset(point.requires)]


def markers(world: World) -> list[BuildPointRow]:
    return open_points(world)[: world.content.tables.story.max_markers]


def fix_prices(world: World) -> None:
    """Prices follow the place in the whole story, not the chapter."""
    content, story = world.content, world.state.story
    left = points_left(world)
    for point in left:
        story.prices.setdefault(
            point.id, content.build_prices[content.build_number[point.id]].coins
        )
