"""Which chapters a player gets, and in which order."""

from game.content.story import CandidateRow
from game.core.story.state import Entry
from game.core.world import World


def builds_made(world: World) -> int:
    return len(world.state.story.built) - len(world.state.set_aside.points)


def entries(world: World) -> list[Entry]:
    """The chapters entered so far, without those that the tables have lost."""
    known = world.content.story.chapters
    return [entry for entry in world.state.story.entered if entry.chapter in known]


def entries_ahead(world: World) -> list[Entry]:
    """The chapters not entered yet, as they would be if the tables stayed as they are."""
    story, behind = world.content.story, [entry.chapter for entry in entries(world)]
    ahead = [row.id for row in story.chapters.values() if row.enabled and row.id not in behind]
    place, palettes = story.settings.test_position - 1 - len(behind), {}
    if 0 <= place < len(ahead) and (tested := candidate(world, [*behind, *ahead[:place]])):
        moved = tested.chapter or ahead[place]
        ahead = [chapter for chapter in ahead if chapter != moved]
        ahead.insert(place, moved)
        palettes[moved] = tested.palette
    route, build = [], _first_free_row(world)
    for chapter in ahead:
        route.append(
            Entry(chapter, build, len(story.chapter_points[chapter]), palettes.get(chapter))
        )
        build += route[-1].builds
    return route


def _first_free_row(world: World) -> int:
    """A chapter that has left the tables keeps its rows, as it may return."""
    if not world.state.story.entered:
        return 1
    last = world.state.story.entered[-1]
    today = world.content.story.chapter_points.get(last.chapter, ())
    return last.first_build + max(last.builds, len(today))


def candidate(world: World, played: list[str]) -> CandidateRow | None:
    """What the chapter test gives this player, by seed and round. None outside the test group."""
    settings = world.content.story.settings
    chance = world.state.chance.keyed(settings.test_round)
    rows = [row for row in world.content.tables.candidates if row.chapter not in played]
    in_group = chance.below("story_test", 100) < settings.test_percent
    return chance.choice("story_test", rows) if in_group and rows else None
