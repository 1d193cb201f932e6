"""The journal: a snapshot of each chapter on the left page, and its dialogues on the right."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.dialogue import Cue, DialogueRow
from game.core.story.chapters import current_entry, entry_of
from game.core.story.narration import journal
from game.core.story.route import entries, entries_ahead
from game.core.story.state import Entry
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, in_rows, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Scroller, bar
from game.ui.pictures import DIARY, portrait
from game.ui.popups.open_book import OpenBook
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.scenery import emblem
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.scenes.story.titles import chapter_title
from game.ui.stage import Stage

_COLUMNS, _ROWS = 3, 3
_SNAPSHOT_PITCH, _SCENE_PITCH = 192, 104
_SNAPSHOT = replace(theme.LETTER_PAPER, radius=6)
_CHOSEN_SNAPSHOT = replace(_SNAPSHOT, bottom="#ffe68c", edge="#e8443a", edge_width=4)
_NO_SNAPSHOT = theme.Plate("#a8784440", "#a8784440", 6, "#8f6a4460")
_COLD_SKY = replace(theme.SKY_WELL, radius=4, edge=None)
_WARM_SKY = replace(_COLD_SKY, top="#ffc070", bottom="#fff4d0")
_TITLE = replace(theme.TITLE, size=36)


class JournalPopup(OpenBook):
    binding = DIARY

    def __init__(self, stage: Stage, chapter: str | None = None) -> None:
        super().__init__(stage)
        self._entries = entries(self.game.world)
        self._album = Scroller(self.kit, "chapters")
        self._turn_to(chapter or current_entry(self.game.world).chapter)
        row = [entry.chapter for entry in self._entries].index(self.chapter) // _COLUMNS
        self._album.reveal(
            row * _SNAPSHOT_PITCH, (row + 1) * _SNAPSHOT_PITCH, _ROWS * _SNAPSHOT_PITCH
        )

    def draw_body(self, body: FRect) -> None:
        left, right = self.pages
        self._draw_album(Cutter(left.inflate(-12, 0).move(-4, 0)))
        self._draw_chapter(Cutter(right.inflate(-4, 0).move(2, 0)))

    def _turn_to(self, chapter: str) -> None:
        self.chapter, self._dialogues = chapter, journal(self.game.world, chapter)
        self._page = Scroller(self.kit, "dialogues")

    def _repairs(self, chapter: str) -> tuple[int, int]:
        """Those made, and those that there are."""
        points = {point.id for point in self.game.content.story.chapter_points[chapter]}
        built = self.stage.recall("built", lambda: set(self.game.state.story.built))
        return len(points & built), len(points)

    def _draw_album(self, page: Cutter) -> None:
        kit, count = self.kit, len(self._entries)
        kit.canvas.text(kit.say("journal.title"), _TITLE, page.top(44), "left")
        kit.canvas.text(kit.say("journal.places", count=count), theme.CAPTION, page.top(24, 14), "left")
        room = max(_COLUMNS * _ROWS - count, -count % _COLUMNS)
        rows = in_rows(range(count + len(self.stage.ask(entries_ahead)[:room])), _COLUMNS)
        with self._album.rows(page.rest, rows, _SNAPSHOT_PITCH, 12) as in_sight:
            for row, numbers in in_sight:
                for place, number in zip(split(row, _COLUMNS, 12), numbers, strict=False):
                    if number < count:
                        self._draw_snapshot(place, self._entries[number])
                    else:
                        self._draw_blank(place)
                    tag(kit, (place.left + 20, place.top + 18), str(number + 1))

    def _draw_blank(self, rect: FRect) -> None:
        canvas, inside = self.kit.canvas, Cutter(inset(rect, 8))
        canvas.plate(rect, _NO_SNAPSHOT)
        canvas.text(self.kit.say("journal.unwritten"), theme.SMALL_LABEL, inside.bottom(42))
        canvas.icon("icons/pencil", inside.rest.move(0, 10).center, 64, alpha=0.3, tint=theme.INK)

    def _draw_snapshot(self, rect: FRect, entry: Entry) -> None:
        kit, name, inside = self.kit, f"chapter.{entry.chapter}", Cutter(inset(rect, 8))
        kit.controls.add(Control(name, rect, partial(self._turn_to, entry.chapter)))
        is_lit = entry.chapter == self.chapter or kit.controls.is_hovered(name)
        kit.canvas.plate(rect, _CHOSEN_SNAPSHOT if is_lit else _SNAPSHOT)
        kit.canvas.paragraph(kit.say(name), theme.CAPTION, inside.bottom(42, 2))
        made, total = self._repairs(entry.chapter)
        kit.canvas.plate(inside.rest, _WARM_SKY if made == total else _COLD_SKY)
        draw_thumbnail(kit.canvas, emblem(self.game.content, entry), inside.rest, made == total)

    def _draw_chapter(self, page: Cutter) -> None:
        kit, (made, total) = self.kit, self._repairs(self.chapter)
        kit.canvas.text(chapter_title(self.stage, self.chapter), theme.PAGE_TITLE, page.top(44))
        track = inset(page.top(24, 14), 110, 0)
        bar(kit, track, made / total, f"{made} / {total}")
        kit.canvas.icon("icons/hammer", track.midleft, 36)
        with self._page.rows(page.rest, self._dialogues, _SCENE_PITCH, 10) as in_sight:
            for place, dialogue in in_sight:
                self._draw_dialogue(place, dialogue)

    def _draw_dialogue(self, rect: FRect, dialogue: DialogueRow) -> None:
        kit, name, row = self.kit, f"replay.{dialogue.id}", Cutter(rect)
        line, is_hovered = self.game.content.story.lines[dialogue.id][0], kit.controls.is_hovered(name)
        kit.controls.add(Control(name, rect, partial(self._replay, dialogue)))
        kit.canvas.plate(rect, theme.MARKED_WELL if is_hovered else theme.LETTER_PAPER)
        well = inset(row.left(rect.height, 6), 6)
        kit.canvas.plate(well, _WARM_SKY if dialogue.cue is Cue.AFTER else _COLD_SKY)
        face = portrait(line.speaker, line.mood) if line.speaker else "icons/journal"
        kit.canvas.icon(face, well.center, well.width)
        kit.canvas.icon("icons/play", row.right(56, 4).center, 40, 1.15 if is_hovered else 1)
        words = Cutter(inset(row.rest, 0, 8))
        kit.canvas.text(self._heading(dialogue), theme.LABEL, words.top(30), "left")
        opening = kit.canvas.elided(kit.say(line.text_key), theme.NOTE, 1.7 * words.rest.width)
        kit.canvas.paragraph(opening, theme.NOTE, words.rest, "left")

    def _heading(self, dialogue: DialogueRow) -> str:
        story, say = self.game.content.story, self.kit.say
        task = say(story.task_key(story.points[dialogue.point])) if dialogue.point else ""
        return say(f"journal.{dialogue.cue}", task=task, count=dialogue.build)

    def _replay(self, dialogue: DialogueRow) -> None:
        """In its room, as that was at the time."""
        room = Room(self.kit.canvas, self.game.content, entry_of(self.game.world, self.chapter))
        built = [point for point in self.game.state.story.built if point in room.objects]
        if dialogue.point in built:
            built = built[: built.index(dialogue.point) + (dialogue.cue is Cue.AFTER)]
        elif dialogue.cue not in (Cue.CLOSING, Cue.ENDING):
            built = built[: dialogue.build or 0]
        self.stage.scenes.push(
            DialogueScene(self.stage, dialogue.id, setting=partial(room.picture, built))
        )
