"""Queues the dialogues that go with building, and knows which the journal may replay."""

from collections.abc import Iterable

from game.content.dialogue import Cue, DialogueRow
from game.content.flows import PopupKind
from game.content.story import BuildPointRow
from game.core.state import DuePopup
from game.core.story.chapters import current_entry, points_left
from game.core.story.route import entries
from game.core.world import World

SPOKEN = (PopupKind.DIALOGUE, PopupKind.CLOSING, PopupKind.OPENING, PopupKind.ENDING)
"""The kinds of popup whose subject is a dialogue."""

_CUES = list(Cue)


def narrate_first_launch(world: World) -> None:
    story = world.content.story
    if story.settings.prologue:
        _queue(world, PopupKind.DIALOGUE, story.cued(Cue.PROLOGUE))
    _queue(world, PopupKind.DIALOGUE, story.cued(Cue.INTRO))
    narrate_opening(world)


def narrate_opening(world: World) -> None:
    _queue(
        world,
        PopupKind.OPENING,
        world.content.story.cued(Cue.OPENING, current_entry(world).chapter),
    )


def narrate_beginning(world: World, point: BuildPointRow) -> None:
    _queue(world, PopupKind.DIALOGUE, world.content.story.cued(Cue.BEFORE, point.chapter, point.id))


def narrate_build(world: World, point: BuildPointRow) -> None:
    """Queues what follows the building of this point, up to the next chapter's opening."""
    story, popups, chapter = world.content.story, world.state.popups, point.chapter
    left = len(points_left(world, chapter))
    _queue(world, PopupKind.DIALOGUE, story.cued(Cue.AFTER, chapter, point.id))
    made = len(story.chapter_points[chapter]) - left
    _queue(world, PopupKind.DIALOGUE, story.cued(Cue.BUILD, chapter, build=made))
    if left:
        return
    _queue(world, PopupKind.CLOSING, story.cued(Cue.CLOSING, chapter))
    if points_left(world):
        popups.append(DuePopup(PopupKind.NEXT_CHAPTER, chapter))
        narrate_opening(world)
    else:
        _queue(world, PopupKind.ENDING, story.cued(Cue.ENDING))
        popups.append(DuePopup(PopupKind.FINALE, chapter))


def skip_narration(world: World) -> None:
    """What is skipped stays in the journal."""
    passed = (*SPOKEN, PopupKind.NEXT_CHAPTER)
    world.state.popups[:] = [due for due in world.state.popups if due.kind not in passed]


def journal(world: World, chapter: str) -> list[DialogueRow]:
    """The dialogues that this chapter has come to, in the order in which they came."""
    story, behind = world.content.story, entries(world)
    own = {point.id for point in story.chapter_points[chapter]}
    built = [point for point in world.state.story.built if point in own]
    finished = len(built) == len(own)
    rows = list(story.chapter_dialogues.get(chapter, ()))
    if chapter == behind[0].chapter:
        rows += story.cued(Cue.INTRO) + story.cued(Cue.PROLOGUE) * story.settings.prologue
    if chapter == behind[-1].chapter:
        rows += story.cued(Cue.ENDING)

    def builds_needed(row: DialogueRow) -> int:
        if row.point:
            return built.index(row.point) + 1 if row.point in built else len(own) + 1
        return len(own) if row.cue in (Cue.CLOSING, Cue.ENDING) else row.build or 0

    reached = [row for row in rows if finished or builds_needed(row) <= len(built)]
    return sorted(reached, key=lambda row: (builds_needed(row), _CUES.index(row.cue)))


def _queue(world: World, kind: PopupKind, dialogues: Iterable[DialogueRow]) -> None:
    world.state.popups.extend(DuePopup(kind, row.id) for row in dialogues)
