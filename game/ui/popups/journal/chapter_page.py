"""A chapter's page of the journal: its dialogues to play again, and a sticker for each repair."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.dialogue import Cue, DialogueRow
from game.content.story import BuildPointRow
from game.core.story.chapters import entry_of
from game.core.story.narration import journal
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, in_rows, inset, split
from game.ui.kit.widgets import Scroller, bar
from game.ui.pictures import portrait
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.scenery import scene_object
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.scenes.story.titles import chapter_title
from game.ui.stage import Stage

COLD_SKY = replace(theme.SKY_WELL, radius=4, edge=None)
WARM_SKY = replace(COLD_SKY, top="#ffc070", bottom="#fff4d0")

_PITCH, _GAP, _STICKERS_IN_A_ROW = 104, 10, 4
_STICKER = replace(WARM_SKY, radius=14, edge=theme.WHITE, edge_width=4, shadow=3)


class ChapterPage:
    def __init__(self, stage: Stage, chapter: str) -> None:
        self._stage, self._kit, world = stage, stage.kit, stage.game.world
        self._entry = entry_of(world, chapter)
        self._points = world.content.story.chapter_points[chapter]
        self._built = {point.id for point in self._points} & set(world.state.story.built)
        stickers = sorted(self._points, key=lambda point: point.id not in self._built)
        self._rows: list[DialogueRow | Sequence[BuildPointRow]] = [
            *journal(world, chapter),
            *in_rows(stickers, _STICKERS_IN_A_ROW),
        ]
        self._scroller = Scroller(stage.kit, "dialogues")

    def draw(self, rect: FRect) -> None:
        kit, page, made, total = self._kit, Cutter(rect), len(self._built), len(self._points)
        title = chapter_title(self._stage, self._entry.chapter)
        kit.canvas.text(title, theme.PAGE_TITLE, page.top(44))
        track = inset(page.top(24, 18), 110, 0)
        bar(kit, track, made / total, f"{made} / {total}")
        kit.canvas.icon("icons/hammer", track.midleft, 36)
        with self._scroller.rows(page.rest, self._rows, _PITCH, _GAP) as in_sight:
            for line, row in in_sight:
                if isinstance(row, DialogueRow):
                    self._draw_dialogue(line, row)
                else:
                    places = split(line, _STICKERS_IN_A_ROW, _GAP)
                    for place, point in zip(places, row, strict=False):
                        self._draw_sticker(place, point)

    def _draw_sticker(self, rect: FRect, point: BuildPointRow) -> None:
        kit, content = self._kit, self._stage.game.content
        if point.id in self._built:
            task = kit.say(content.story.task_key(point))
            kit.controls.add(Control(f"sticker.{point.id}", rect, tooltip=task))
            kit.canvas.plate(rect, _STICKER)
            draw_thumbnail(kit.canvas, scene_object(content, self._entry, point), inset(rect, 2))
        else:
            kit.canvas.plate(rect, theme.SHUT_WELL)
            kit.canvas.icon("icons/hammer", rect.center, 48, alpha=0.25, tint=theme.INK)

    def _draw_dialogue(self, rect: FRect, dialogue: DialogueRow) -> None:
        kit, name, row = self._kit, f"replay.{dialogue.id}", Cutter(rect)
        line, is_hovered = (
            self._stage.game.content.story.lines[dialogue.id][0],
            kit.controls.is_hovered(name),
        )
        kit.controls.add(Control(name, rect, partial(self._replay, dialogue)))
        kit.canvas.plate(rect, theme.MARKED_WELL if is_hovered else theme.LETTER_PAPER)
        well = inset(row.left(rect.height, 6), 6)
        kit.canvas.plate(well, WARM_SKY if dialogue.cue is Cue.AFTER else COLD_SKY)
        face = portrait(line.speaker, line.mood) if line.speaker else "icons/journal"
        kit.canvas.icon(face, well.center, well.width)
        kit.canvas.icon("icons/play", row.right(56, 4).center, 40, 1.15 if is_hovered else 1)
        words = Cutter(inset(row.rest, 0, 8))
        kit.canvas.text(self._heading(dialogue), theme.LABEL, words.top(30), "left")
        opening = kit.canvas.elided(kit.say(line.text_key), theme.NOTE, 1.8 * words.rest.width)
        kit.canvas.paragraph(opening, theme.NOTE, words.rest, "left")

    def _heading(self, dialogue: DialogueRow) -> str:
        story, say = self._stage.game.content.story, self._kit.say
        task = say(story.task_key(story.points[dialogue.point])) if dialogue.point else ""
        return say(f"journal.{dialogue.cue}", task=task, count=dialogue.build)

    def _replay(self, dialogue: DialogueRow) -> None:
        """In its room, as that was at the time."""
        room = Room(self._kit.canvas, self._stage.game.content, self._entry)
        built = [point for point in self._stage.game.state.story.built if point in room.objects]
        if dialogue.point in built:
            built = built[: built.index(dialogue.point) + (dialogue.cue is Cue.AFTER)]
        elif dialogue.cue not in (Cue.CLOSING, Cue.ENDING):
            built = built[: dialogue.build or 0]
        self._stage.scenes.push(
            DialogueScene(self._stage, dialogue.id, setting=partial(room.picture, built))
        )
