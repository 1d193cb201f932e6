"""The letters, a page at a time, and the one that is open."""

import re
from functools import partial
from itertools import zip_longest

from pygame import FRect

from game.base.units import DAY, ceil_div
from game.content.dialogue import Mood
from game.content.locale import LANGUAGES
from game.content.mail import ANY_LANGUAGE
from game.core.player.inbox import (
    CollectLetter,
    ReadLetter,
    inbox_pages,
    is_collectable,
    is_expired,
    needs_attention,
)
from game.core.player.state import Letter
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.kit.ornaments import banner
from game.ui.kit.widgets import Icon, Scroller, badge, button, label_row
from game.ui.pictures import POST_BANNER, portrait
from game.ui.popups.popup import Popup
from game.ui.popups.queued import draw_rewards, fly_rewards
from game.ui.stage import Stage

_TALLEST_ROW = 64
_PIGEONHOLE = theme.Plate("#dcbc8c38", "#dcbc8c38", 12, "#dcbc8880", 1.5)
_EMOJI = re.compile("[\u200d\ufe0f\U0001f000-\U0001faff]")
"""The fonts have none, and would show boxes."""


class InboxPopup(Popup):
    size = (1020, 720)
    sound = "mail"
    ways_on = ("collect", "close")

    def __init__(self, stage: Stage) -> None:
        stage.fetch_mail()
        super().__init__(stage)
        self.page = 0
        self.letter: Letter | None = None
        self._places: list[FRect] = []
        world, letters = self.game.world, self.game.state.inbox.letters[::-1]
        pressing = sorted(
            (one for one in letters if is_collectable(world, one)), key=lambda one: one.read
        )
        for letter in (
            pressing or [one for one in letters if needs_attention(world, one)] or letters
        )[:1]:
            self.page = next(n for n, page in enumerate(inbox_pages(world)) if letter in page)
            self._open(letter)

    @property
    def title(self) -> str:
        return self.kit.say("inbox.title")

    @property
    def rect(self) -> FRect:
        """With no letters it needs little room."""
        whole = super().rect
        return whole if self.game.state.inbox.letters else whole.inflate(-180, -290)

    def accept(self) -> None:
        if self.letter and is_collectable(self.game.world, self.letter):
            self._collect(self.letter)
        else:
            self.close()

    def draw_body(self, body: FRect) -> None:
        kit, inside, pages = self.kit, Cutter(body), inbox_pages(self.game.world)
        if not pages[0]:
            banner(kit, inside.top(210, 16), POST_BANNER)
            kit.canvas.icon("icons/mail_open", inside.left(150, 10).center, 110)
            kit.canvas.paragraph(kit.say("inbox.empty"), theme.HEADING, inside.rest, "left")
            return
        self.page = min(self.page, len(pages) - 1)
        column = Cutter(inside.left(390, 20))
        if len(pages) > 1:
            self._draw_pager(column.bottom(46, 8), len(pages))
        slots = stack(
            column.rest, self.game.content.tables.player.letters_per_page, 4, _TALLEST_ROW
        )
        for place, letter in zip_longest(slots, pages[self.page]):
            if letter:
                self._draw_row(place, letter)
            else:
                kit.canvas.plate(place, _PIGEONHOLE)
        banner(kit, inset(inside.top(116, 12), 3), POST_BANNER)
        if self.letter:
            self._draw_letter(inside.rest, self.letter)

    def _text(self, by_language: dict[str, str]) -> str:
        wished = (self.kit.say.language, ANY_LANGUAGE, *LANGUAGES, *by_language)
        text = next((by_language[code] for code in wished if code in by_language), "")
        return _EMOJI.sub("", text)

    def _status(self, letter: Letter) -> str:
        say, left = self.kit.say, letter.expires_at - self.game.state.now
        if letter.collected:
            return say("inbox.collected")
        if is_expired(self.game.world, letter):
            return say("inbox.expired")
        return (
            say("inbox.days", count=ceil_div(left, DAY))
            if left > DAY
            else say("inbox.time", time=countdown(left))
        )

    def _open(self, letter: Letter) -> None:
        self.letter, self._scroller = letter, Scroller(self.kit, "letter")
        if not letter.read:
            self.stage.run(ReadLetter(letter.number))

    def _draw_row(self, rect: FRect, letter: Letter) -> None:
        kit, world, name = self.kit, self.game.world, f"letter.{letter.number}"
        kit.controls.add(Control(name, rect, partial(self._open, letter)))
        lit = letter is self.letter or kit.controls.is_hovered(name)
        over = is_expired(world, letter)
        kit.canvas.plate(
            rect, theme.MARKED_WELL if lit else theme.SHUT_WELL if over else theme.WELL
        )
        inside = Cutter(inset(rect, 10, 3))
        icon = "gift" if is_collectable(world, letter) else "mail_open" if letter.read else "mail"
        kit.canvas.icon(
            f"icons/{icon}", inside.left(42, 10).center, 42, tint=theme.LOCKED if over else None
        )
        if needs_attention(world, letter):
            badge(kit, inside.right(26, 4).center, "!")
        title = kit.canvas.elided(self._text(letter.title), theme.LABEL, inside.rest.width)
        kit.canvas.text(title, theme.LABEL, inside.top(inside.rest.height * 0.58), "left")
        kit.canvas.text(self._status(letter), theme.NOTE, inside.rest, "left")

    def _draw_pager(self, rect: FRect, pages: int) -> None:
        kit, inside = self.kit, Cutter(rect)
        for name, place, page in (
            ("newer", inside.left(130), self.page - 1),
            ("older", inside.right(130), self.page + 1),
        ):
            if 0 <= page < pages:
                turn = partial(setattr, self, "page", page)
                button(kit, name, place, kit.say(f"inbox.{name}"), turn, theme.CREAM)
        kit.canvas.text(f"{self.page + 1} / {pages}", theme.LABEL, inside.rest)

    def _draw_letter(self, rect: FRect, letter: Letter) -> None:
        kit, content, inside = self.kit, self.game.content, Cutter(inset(rect, 20, 14))
        kit.canvas.plate(rect, theme.LETTER_PAPER)
        head = Cutter(inside.top(70, 8))
        if letter.sender in content.story.cast:
            well = head.right(70, 10)
            kit.canvas.plate(well, theme.PORTRAIT_WELL)
            kit.canvas.icon(portrait(letter.sender or "", Mood.HAPPY), well.center, 68)
        kit.canvas.paragraph(
            " ".join(self._text(letter.title).split()), theme.HEADING, head.rest, "left"
        )
        if letter.rewards:
            self._draw_collecting(inside.bottom(56, 2), letter)
            known = {item: n for item, n in letter.rewards.items() if content.is_item(item)}
            self._places = draw_rewards(self.stage, inside.bottom(126, 10), known)
        words, page = self._text(letter.body).expandtabs(4), inside.rest
        height = kit.canvas.paragraph_size(words, theme.LARGE_BODY, page.width).y
        with self._scroller.view(page, height) as top:
            kit.canvas.paragraph(
                words, theme.LARGE_BODY, FRect(page.x, top, page.width, height), "left"
            )

    def _draw_collecting(self, rect: FRect, letter: Letter) -> None:
        kit, place = self.kit, centred(rect.center, 230, rect.height)
        if is_collectable(self.game.world, letter):
            gains = any(amount > 0 for amount in letter.rewards.values())
            label = kit.say("level_up.collect" if gains else "inbox.accept")
            button(kit, "collect", place, label, partial(self._collect, letter), beckons=gains)
        else:
            icon = Icon("icons/tick" if letter.collected else "icons/clock")
            label_row(kit, (icon, self._status(letter)), theme.LABEL, rect)

    def _collect(self, letter: Letter) -> None:
        if self.stage.attempt(CollectLetter(letter.number)):
            fly_rewards(self.stage, letter.rewards, self._places)
