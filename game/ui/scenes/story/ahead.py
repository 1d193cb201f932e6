"""Has a chapter's drawings rendered before they are needed."""

from collections.abc import Iterable

from game.content.dialogue import Cue, DialogueRow
from game.core.story.chapters import points_left
from game.core.story.route import entries_ahead
from game.core.story.state import Entry
from game.ui.scenes.dialogue import prepare_dialogue
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.thumbnail import prepare_thumbnail
from game.ui.stage import Stage

_BUILDS_AHEAD = 3


def prepare_chapter(stage: Stage, entry: Entry) -> None:
    canvas, content = stage.kit.canvas, stage.game.content
    room = Room(canvas, content, entry)
    room.prepare()
    for one in room.objects.values():
        prepare_thumbnail(canvas, one)
    _prepare_dialogues(stage, content.story.chapter_dialogues.get(entry.chapter, ()))


def prepare_next_chapter(stage: Stage) -> None:
    """Near the end of this one."""
    world = stage.game.world
    if len(points_left(world)) > _BUILDS_AHEAD:
        return
    if ahead := entries_ahead(world):
        prepare_chapter(stage, ahead[0])
    else:
        _prepare_dialogues(stage, world.content.story.cued(Cue.ENDING))


def _prepare_dialogues(stage: Stage, dialogues: Iterable[DialogueRow]) -> None:
    for dialogue in dialogues:
        prepare_dialogue(stage, dialogue.id)
