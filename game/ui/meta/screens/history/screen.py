"""The ledger of rewards: the newest first, under a heading for each day."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.base.units import SECOND
from game.core.meta.state import Receipt
from game.meta.records import history
from game.ui.events.parts import draw_chips
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, Scroller, button, label_row, slot
from game.ui.meta.rooms import Room
from game.ui.meta.screens.history.captions import Shelf, caption_of, is_on_shelf
from game.ui.pictures import reward_picture
from game.ui.popups.popup import Popup
from game.ui.scene import Scene
from game.ui.stage import Stage

_LIVERY = Livery("#2f9470")
_ICONS = {
    Shelf.ALL: "icons/gift",
    Shelf.STORY: "icons/hammer",
    Shelf.EVENTS: "icons/calendar",
    Shelf.VALLEY: "meta/goals/valley",
    Shelf.SHOPS: "icons/shop",
    Shelf.PAID: "icons/gem",
}
_HEADING, _ENTRY, _GAP = 36, 68, 6
_MOST_CHIPS = 5
_PRICE = theme.Plate("#ffe4dc", "#ffd0c4", 12, "#e08878", 1.5)
_COST = replace(theme.COMPLAINT, size=17)
_SCROLL_KEYS = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 8, pygame.K_PAGEDOWN: -8}


class HistoryScreen(Popup):
    size = (1060, 700)
    sound = "page"
    ways_on = ("close",)
    frame, ribbon, heading = _LIVERY.dress

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage)
        self.shelf, self._scroller = Shelf.ALL, Scroller(self.kit, "entries")

    @property
    def title(self) -> str:
        return self.kit.say("room.history")

    @property
    def entries(self) -> list[Receipt]:
        return [one for one in self.stage.ask(history) if is_on_shelf(one, self.shelf)]

    def successor(self) -> Scene:
        return self

    def key_down(self, key: InputEvent) -> None:
        page = self.kit.controls.shown.get("entries")
        if key.key in _SCROLL_KEYS and page and page.on_step:
            page.on_step(_SCROLL_KEYS[key.key])
        else:
            super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        inside = Cutter(body)
        self._draw_shelves(inside.left(216, 16))
        self.kit.canvas.plate(inside.rest, theme.WELL)
        page = Cutter(inset(inside.rest, 12, 8))
        page.right(8)
        if entries := self.entries:
            self._draw_days(page.rest, entries)
        else:
            self._draw_empty(page.rest)

    def _turn_to(self, shelf: Shelf) -> None:
        self.shelf, self._scroller = shelf, Scroller(self.kit, "entries")
        self.kit.sound.play("page")

    def _draw_shelves(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(rect)
        kit.canvas.icon(Room.HISTORY.picture(), inside.top(124, 8).center, 120)
        for shelf, icon in _ICONS.items():
            name, place = f"tab.{shelf}", inside.top(54, 7)
            look = theme.BLUE if shelf is self.shelf else theme.CREAM
            button(kit, name, place, (), partial(self._turn_to, shelf), look)
            face = Cutter(inset(place, 12, 0).move(0, 0 if kit.controls.is_held(name) else -2))
            kit.canvas.icon(icon, face.left(38, 10).center, 38)
            kit.canvas.text(kit.say(f"history.shelf.{shelf}"), look.label, face.rest, "left")
        kept = self.game.content.tables.meta.receipts_kept
        kit.canvas.paragraph(kit.say("history.about", count=kept), theme.NOTE, inside.rest)

    def _draw_empty(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(centred(rect.center, 420, 220))
        kit.canvas.icon("icons/journal", inside.top(120, 10).center, 120)
        kit.canvas.text(kit.say("history.empty"), theme.HEADING, inside.top(34))
        kit.canvas.paragraph(kit.say("history.empty.means"), theme.BODY, inside.rest)

    def _draw_days(self, rect: FRect, entries: list[Receipt]) -> None:
        state = self.game.state
        days = [[*day] for _, day in groupby(entries, lambda one: state.days_since(one.at))]
        height = len(days) * (_HEADING + _GAP) + len(entries) * (_ENTRY + _GAP)
        with self._scroller.view(rect, height) as top:
            page = Cutter(FRect(rect.x, top, rect.width, height))
            for day in days:
                if (place := page.top(_HEADING, _GAP)).colliderect(rect):
                    self._draw_date(place, day[0])
                for receipt in day:
                    if (place := page.top(_ENTRY, _GAP)).colliderect(rect):
                        self._draw_entry(place, receipt, f"entry.{round(place.top - top)}")

    def _moment(self, receipt: Receipt) -> datetime:
        return datetime.fromtimestamp((self.game.state.epoch + receipt.at) // SECOND, UTC)

    def _draw_date(self, rect: FRect, receipt: Receipt) -> None:
        say, canvas, moment = self.kit.say, self.kit.canvas, self._moment(receipt)
        named = {0: "calendar.now", 1: "history.yesterday"}
        day = named.get(self.game.state.days_since(receipt.at), f"weekday.{moment.isoweekday()}")
        date = say("calendar.date", month=say(f"month.{moment.month}"), day=moment.day)
        words, line = say("history.day", name=say(day), date=date), Cutter(inset(rect, 0, 3))
        band = line.left(canvas.measure(words, theme.ON_HEADER) + 32, 10).move(0, 2)
        canvas.plate(band, theme.HEADER)
        canvas.text(words, theme.ON_HEADER, band)
        canvas.plate(centred(line.rest.move(0, 2).center, line.rest.width, 4), theme.EMPTY_WELL)

    def _draw_entry(self, rect: FRect, receipt: Receipt, name: str) -> None:
        kit, caption = self.kit, caption_of(self.stage, receipt)
        kit.canvas.plate(rect, theme.LETTER_PAPER)
        inside = Cutter(inset(rect, 10, 7))
        kit.canvas.text(f"{self._moment(receipt):%H:%M}", theme.SMALL_LABEL, inside.left(46, 8))
        slot(kit, inside.left(54, 12), caption.picture, theme.PORTRAIT_WELL)
        if gains := {item: amount for item, amount in receipt.items if amount > 0}:
            chips = inset(inside.right(min(_MOST_CHIPS, len(gains)) * 52, 8), 0, 2)
            draw_chips(self.stage, name, chips, gains)
        if costs := {item: -amount for item, amount in receipt.items if amount < 0}:
            self._draw_costs(inside.right(16 + 76 * len(costs), 8), costs, f"{name}.paid")
        kit.canvas.text(kit.say(f"history.{receipt.cause}"), theme.LABEL, inside.top(28), "left")
        words = kit.canvas.elided(caption.words, theme.NOTE, inside.rest.width * 1.2)
        kit.canvas.text(words, theme.NOTE, inside.rest, "left")

    def _draw_costs(self, rect: FRect, costs: dict[str, int], name: str) -> None:
        kit, content, inside = self.kit, self.game.content, Cutter(inset(rect, 4, 3))
        kit.controls.add(Control(name, rect, tooltip=self.stage.describe(costs)))
        kit.canvas.plate(rect, _PRICE)
        kit.canvas.text(kit.say("history.paid"), theme.SMALL_CAPTION, inside.top(17))
        label: list[str | Icon] = []
        for item, amount in costs.items():
            label += Icon(reward_picture(content, item)), f"-{abbreviated(amount)}"
        label_row(kit, label, _COST, inside.rest, 28)
