"""The dialogues so far, chapter by chapter, to be played again."""

from functools import partial

from pygame import FRect

from game.content.dialogue import Cue, DialogueRow
from game.core.story.chapters import current_entry, entry_of
from game.core.story.narration import journal
from game.core.story.route import entries
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Scroller
from game.ui.pictures import portrait
from game.ui.popups.popup import Popup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.story.room import Room
from game.ui.stage import Stage

_CHAPTER_PITCH = 52
_SCENE_PITCH = 82


class JournalPopup(Popup):
    size = (1020, 680)
    sound = "page"

    def __init__(self, stage: Stage, chapter: str | None = None) -> None:
        super().__init__(stage)
        self._chapters = [entry.chapter for entry in entries(self.game.world)]
        self._index = Scroller(self.kit, "chapters")
        self._turn_to(chapter or current_entry(self.game.world).chapter)
        top = self._chapters.index(self.chapter) * _CHAPTER_PITCH
        self._index.reveal(top, top + _CHAPTER_PITCH, self.size[1] - 100)

    @property
    def title(self) -> str:
        return self.kit.say("journal.title")

    def draw_body(self, body: FRect) -> None:
        inside = Cutter(body)
        index = inside.left(300, 26)
        with self._index.view(index, len(self._chapters) * _CHAPTER_PITCH) as top:
            for number, chapter in enumerate(self._chapters, 1):
                rect = FRect(
                    index.x, top + (number - 1) * _CHAPTER_PITCH, index.width, _CHAPTER_PITCH - 6
                )
                if rect.colliderect(index):
                    self._draw_chapter(rect, number, chapter)
        page = inside.rest.inflate(-8, 0).move(-4, 0)
        with self._page.view(page, len(self._dialogues) * _SCENE_PITCH) as top:
            for place, dialogue in enumerate(self._dialogues):
                rect = FRect(page.x, top + place * _SCENE_PITCH, page.width, _SCENE_PITCH - 8)
                if rect.colliderect(page):
                    self._draw_dialogue(rect, dialogue)

    def _turn_to(self, chapter: str) -> None:
        self.chapter, self._dialogues = chapter, journal(self.game.world, chapter)
        self._page = Scroller(self.kit, "dialogues")

    def _draw_chapter(self, rect: FRect, number: int, chapter: str) -> None:
        kit, name, inside = self.kit, f"chapter.{chapter}", Cutter(inset(rect, 8, 0))
        kit.controls.add(Control(name, rect, partial(self._turn_to, chapter)))
        lit = chapter == self.chapter or kit.controls.is_hovered(name)
        kit.canvas.plate(rect, theme.MARKED_WELL if lit else theme.WELL)
        disc = centred(inside.left(38, 8).center, 36, 28)
        kit.canvas.plate(disc, theme.HEADER)
        kit.canvas.text(str(number), theme.ON_HEADER, disc)
        kit.canvas.text(kit.say(name), theme.LABEL, inside.rest, "left")

    def _draw_dialogue(self, rect: FRect, dialogue: DialogueRow) -> None:
        kit, name, inside = self.kit, f"replay.{dialogue.id}", Cutter(inset(rect, 8, 6))
        lines = self.game.content.story.lines[dialogue.id]
        kit.controls.add(Control(name, rect, partial(self._replay, dialogue)))
        kit.canvas.plate(
            rect, theme.MARKED_WELL if kit.controls.is_hovered(name) else theme.LETTER_PAPER
        )
        well = inside.left(inside.rest.height, 12)
        kit.canvas.plate(well, theme.PORTRAIT_WELL)
        face = portrait(lines[0].speaker, lines[0].mood) if lines[0].speaker else "icons/journal"
        kit.canvas.icon(face, well.center, well.width - 2)
        kit.canvas.icon("icons/play", inside.right(48, 8).center, 44)
        kit.canvas.text(self._heading(dialogue), theme.LABEL, inside.top(32), "left")
        opening_words = kit.canvas.elided(kit.say(lines[0].text_key), theme.NOTE, inside.rest.width)
        kit.canvas.text(opening_words, theme.NOTE, inside.top(24), "left")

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
