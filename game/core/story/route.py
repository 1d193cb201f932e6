"""Which chapters a player gets, and in which order."""

from game.content.story import CandidateRow
from game.core.story.state import Entry
from game.core.world import World


def builds_made(world: World) -> int:
    return len(world.state.story.built) - len(world.state.set_aside.points)


def entries(world: World) -> list[Entry]:
    """Of the chapters that the tables still have."""
    known = world.content.story.chapters
    return [entry for entry in world.state.story.entered if entry.chapter in known]


def entries_ahead(world: World) -> list[Entry]:
    """The chapters not entered yet, as they would be if the tables stayed as they are."""
    story, behind = world.content.story, [entry.chapter for entry in entries(world)]
    ahead = [row.id for row in story.chapters.values() if row.enabled and row.id not in behind]
    place, palettes = story.settings.test_position - 1 - len(behind), {}
    if 0 <= place < len(ahead) and (tested := candidate(world, [*behind, *ahead[:place]])):
        ahead = [chapter for chapter in ahead if chapter != tested.chapter]
        ahead.insert(place, tested.chapter)
        palettes[tested.chapter] = tested.palette
    route, build = [], 1 + sum(len(story.chapter_points[chapter]) for chapter in behind)
    for chapter in ahead:
        route.append(Entry(chapter, build, palettes.get(chapter)))
        build += len(story.chapter_points[chapter])
    return route


def candidate(world: World, played: list[str]) -> CandidateRow | None:
    """None outside the test group. It depends on the seed and the round alone."""
    settings = world.content.story.settings
    chance = world.state.chance.keyed(settings.test_round)
    rows = [row for row in world.content.tables.candidates if row.chapter not in played]
    in_group = chance.below("story_test", 100) < settings.test_percent
    return chance.choice("story_test", rows) if in_group and rows else None
