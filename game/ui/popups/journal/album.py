"""The journal: a snapshot of each chapter on the left page, and the chosen one on the right."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.story.chapters import current_entry, points_left
from game.core.story.route import entries, entries_ahead
from game.core.story.state import Entry
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, in_rows, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Scroller
from game.ui.pictures import DIARY
from game.ui.popups.journal.chapter_page import COLD_SKY, WARM_SKY, ChapterPage
from game.ui.popups.open_book import OpenBook
from game.ui.scenes.story.scenery import emblem
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.stage import Stage

_COLUMNS, _ROWS = 3, 3
_PITCH = 192
_SNAPSHOT = replace(theme.LETTER_PAPER, radius=6)
_CHOSEN_SNAPSHOT = replace(_SNAPSHOT, bottom="#ffe68c", edge="#e8443a", edge_width=4)
_NO_SNAPSHOT = theme.Plate("#a8784440", "#a8784440", 6, "#8f6a4460")
_TITLE = replace(theme.TITLE, size=36)


class JournalPopup(OpenBook):
    binding = DIARY

    def __init__(self, stage: Stage, chapter: str | None = None) -> None:
        super().__init__(stage)
        self._entries = entries(self.game.world)
        self._album = Scroller(self.kit, "chapters")
        self._turn_to(chapter or current_entry(self.game.world).chapter)
        row = [entry.chapter for entry in self._entries].index(self.chapter) // _COLUMNS
        self._album.reveal(row * _PITCH, (row + 1) * _PITCH, _ROWS * _PITCH - 12)

    def draw_body(self, body: FRect) -> None:
        left, right = self.pages
        self._draw_album(Cutter(left.inflate(-12, 0).move(-4, 0)))
        self._page.draw(right.inflate(-4, 0).move(2, 0))

    def _turn_to(self, chapter: str) -> None:
        self.chapter, self._page = chapter, ChapterPage(self.stage, chapter)

    def _draw_album(self, page: Cutter) -> None:
        kit, count = self.kit, len(self._entries)
        kit.canvas.text(kit.say("journal.title"), _TITLE, page.top(44), "left")
        kit.canvas.text(
            kit.say("journal.places", count=count), theme.CAPTION, page.top(24, 14), "left"
        )
        room = max(_COLUMNS * _ROWS - count, -count % _COLUMNS)
        rows = in_rows(range(count + len(self.stage.ask(entries_ahead)[:room])), _COLUMNS)
        with self._album.rows(page.rest, rows, _PITCH, 12) as in_sight:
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
        is_finished = entry != self._entries[-1] or not self.stage.ask(points_left)
        kit.canvas.plate(inside.rest, WARM_SKY if is_finished else COLD_SKY)
        draw_thumbnail(kit.canvas, emblem(self.game.content, entry), inside.rest, is_finished)
