"""The end of a chapter, with a glimpse of the next, and the end of the story."""

from pygame import FRect

from game.base.units import DAY
from game.content.dialogue import Mood
from game.core.story.chapters import current_entry, entry_of
from game.core.story.route import builds_made, entries
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.ornaments import banner
from game.ui.pictures import home_picture, portrait
from game.ui.popups.queued import QueuedPopup
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.scenery import emblem
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.scenes.story.titles import chapter_title


class NextChapterPopup(QueuedPopup):
    size = (780, 580)
    sound = "chapter"

    @property
    def title(self) -> str:
        return self.kit.say("chapter_end.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        kit.canvas.text(
            chapter_title(self.stage, self.due.subject), theme.HEADING, inside.top(36, 6)
        )
        self._draw_before_and_after(inside.top(212, 16))
        self.draw_buttons(inside.bottom(60, 14), kit.say("chapter_end.onwards"))
        self._draw_next(inset(inside.rest, 50, 0))

    def _draw_before_and_after(self, rect: FRect) -> None:
        kit, entry = self.kit, entry_of(self.game.world, self.due.subject)
        room = Room(kit.canvas, self.game.content, entry)
        for restored, place in enumerate(split(rect, 2, 20)):
            kit.canvas.plate(place, theme.PANEL)
            room.draw_miniature(inset(place, 9, 10).move(0, -2), bool(restored))
        kit.canvas.icon("icons/arrow", (rect.centerx + 3 * kit.motion.wave(1), rect.centery), 64)

    def _draw_next(self, rect: FRect) -> None:
        kit, entry, inside = self.kit, current_entry(self.game.world), Cutter(inset(rect, 12))
        kit.canvas.plate(rect, theme.MARKED_WELL)
        well = inside.left(inside.rest.height, 20)
        kit.canvas.plate(well, theme.SKY_WELL)
        draw_thumbnail(kit.canvas, emblem(self.game.content, entry), well, restored=False)
        inside.top(16)
        kit.canvas.text(kit.say("chapter_end.next"), theme.SMALL_LABEL, inside.top(28), "left")
        title = chapter_title(self.stage, entry.chapter)
        kit.canvas.text(title, theme.PAGE_TITLE, inside.top(44), "left")


class FinalePopup(QueuedPopup):
    size = (860, 660)
    sound = "finale"

    @property
    def title(self) -> str:
        return self.kit.say("finale.title")

    def draw_body(self, body: FRect) -> None:
        kit, canvas, inside, world = self.kit, self.kit.canvas, Cutter(body), self.game.world
        view = inside.top(300, 8)
        banner(kit, view, home_picture(world), view.width)
        cast = self.game.content.tables.cast
        places = centred_row(Cutter(view).bottom(92), len(cast), 92, -14)
        for index, (member, place) in enumerate(zip(cast, places, strict=True)):
            with canvas.clipped(view):
                hop = 5 + 4 * kit.motion.wave(1.2, index / 3)
                canvas.icon(portrait(member.id, Mood.HAPPY), place.move(0, hop).center, 92)
        self.draw_buttons(inside.bottom(60, 8), kit.say("continue"))
        days = 1 + self.game.state.now // DAY
        tally = kit.say(
            "finale.tally", chapters=len(entries(world)), builds=builds_made(world), days=days
        )
        canvas.text(tally, theme.PAGE_TITLE, inside.top(70))
        canvas.paragraph(
            kit.say("finale.text"),
            theme.LARGE_BODY,
            centred(inside.rest.center, 660, inside.rest.height),
        )
