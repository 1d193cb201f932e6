"""The ledger of rewards: bookmarks, a page of totals and a page of entries."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.core.meta.state import Receipt
from game.meta.records import history
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, split
from game.ui.kit.widgets import Icon, Scroller, button
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.history.captions import Shelf, is_on_shelf
from game.ui.meta.screens.history.entries import draw_entries
from game.ui.meta.screens.history.totals import draw_totals
from game.ui.stage import Stage

_ICONS = {
    Shelf.ALL: "icons/gift",
    Shelf.STORY: "icons/hammer",
    Shelf.EVENTS: "icons/calendar",
    Shelf.VALLEY: "meta/goals/valley",
    Shelf.SHOPS: "icons/shop",
    Shelf.PAID: "icons/gem",
}
_SCROLL_KEYS = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 8, pygame.K_PAGEDOWN: -8}
# Where the scene's drawing has them.
_BOOKMARKS = FRect(48, 158, 984, 48)
_LEFT_PAGE = FRect(58, 222, 312, 416)
_RIGHT_PAGE = FRect(422, 222, 588, 412)


class HistoryScreen(RoomScreen):
    room, livery = Room.HISTORY, Livery("#2f9470")
    sound = "page"

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self.shelf, self._scroller = Shelf.ALL, Scroller(self.kit, "entries")

    @property
    def entries(self) -> list[Receipt]:
        def on_shelf() -> list[Receipt]:
            return [one for one in history(self.game.world) if is_on_shelf(one, self.shelf)]

        return self.stage.recall(("entries", self.shelf), on_shelf)

    def key_down(self, key: InputEvent) -> None:
        page = self.kit.controls.shown.get("entries")
        if key.key in _SCROLL_KEYS and page and page.on_step:
            page.on_step(_SCROLL_KEYS[key.key])
        else:
            super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        stage, corner, entries = self.stage, self.scene_rect.topleft, self.entries
        self._draw_bookmarks(_BOOKMARKS.move(corner))
        draw_totals(stage, _LEFT_PAGE.move(corner), self.shelf, entries)
        if entries:
            draw_entries(stage, _RIGHT_PAGE.move(corner), entries, self._scroller)
        else:
            self._draw_blank(_RIGHT_PAGE.move(corner))

    def _turn_to(self, shelf: Shelf) -> None:
        self.shelf, self._scroller = shelf, Scroller(self.kit, "entries")
        self.kit.sound.play("page")

    def _draw_bookmarks(self, rect: FRect) -> None:
        kit = self.kit
        for place, (shelf, icon) in zip(split(rect, len(_ICONS), 8), _ICONS.items(), strict=True):
            look = theme.BLUE if shelf is self.shelf else theme.CREAM
            label = Icon(icon), kit.say(f"history.shelf.{shelf}")
            button(kit, f"tab.{shelf}", place, label, partial(self._turn_to, shelf), look)

    def _draw_blank(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(centred(rect.center, 420, 220))
        kit.canvas.icon(self.room.picture(), inside.top(120, 10).center, 120)
        kit.canvas.text(kit.say("history.empty"), theme.HEADING, inside.top(34))
        kit.canvas.paragraph(kit.say("history.empty.means"), theme.BODY, inside.rest)
