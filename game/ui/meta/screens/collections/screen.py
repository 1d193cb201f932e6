"""The gallery: a cabinet for each collection, beside the perks in force."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.meta.perks import CollectionRow
from game.core.event import Event
from game.meta.collecting import FinishCollection
from game.meta.events import CollectionFinished
from game.ui.events.parts import draw_pill
from game.ui.events.style import Livery
from game.ui.kit.effects import SPARKLES
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Scroller, badge, button
from game.ui.meta.parts import draw_how
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.collections.cabinet import CABINET_SIZE, draw_cabinet, is_whole
from game.ui.meta.screens.collections.summary import draw_summary
from game.ui.pictures import perk_picture
from game.ui.stage import Stage

_COLUMNS = 2
_GAP = 12
_PITCH = CABINET_SIZE[1] + 2


class CollectionsScreen(RoomScreen):
    room, livery = Room.COLLECTIONS, Livery("#24888c")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._scroller = Scroller(self.kit, "cabinets")
        self._sought = subject or next(iter(self._whole), "")

    def accept(self) -> None:
        if whole := self._whole:
            self._sought = whole[0]
            for collection in whole:
                self._take(collection)
        else:
            self.close()

    def show(self, event: Event) -> None:
        super().show(event)
        if not isinstance(event, CollectionFinished):
            return
        effects, shown = self.kit.effects, self.kit.controls.shown
        perk = self.game.content.meta.collections[event.collection].perk
        self.hand_over({}, "milestone")
        if line := shown.get(f"perk.{perk}"):
            end = line.rect.x + 29, line.rect.y + 26
            sparkle = partial(effects.spray, SPARKLES, end)
            effects.fly(perk_picture(perk), self._pressed().center, end, 64, on_landing=sparkle)

    def draw_foot(self, rect: FRect) -> None:
        strip, rows = Cutter(inset(rect, 6, 0)), self.game.content.meta.collections
        done = sum(name in rows for name in self.game.state.meta.collections)
        draw_pill(self.kit, strip.right(130, 10), self.room.picture(), f"{done}/{len(rows)}")
        if whole := self._whole:  # They may all be scrolled out of sight.
            place = strip.right(170).inflate(0, 4)
            button(self.kit, "claim", place, self.kit.say("room.claim_all"), self.accept)
            badge(self.kit, (place.right - 6, place.top + 2), str(len(whole)))
        draw_how(self.kit, strip.left(350).inflate(0, 8), self.kit.say("collection.how"))

    def draw_field(self, rect: FRect) -> None:
        field = Cutter(rect)
        field.top(8)
        self._draw_cabinets(field.left(_COLUMNS * (CABINET_SIZE[0] + _GAP) - _GAP, 22))
        field.top(4)
        draw_summary(self.stage, field.rest)

    @property
    def _rows(self) -> list[CollectionRow]:
        return list(self.game.content.meta.collections.values())

    @property
    def _whole(self) -> list[str]:
        return [row.id for row in self._rows if is_whole(self.stage, row.id)]

    def _take(self, collection: str) -> None:
        self.stage.attempt(FinishCollection(collection))

    def _draw_cabinets(self, rect: FRect) -> None:
        rows, (width, height) = self._rows, CABINET_SIZE
        if self.barred or not rows:
            self.draw_vacant(rect, "collection.none")
            return
        with self._scroller.view(rect, ceil_div(len(rows), _COLUMNS) * _PITCH) as top:
            for index, row in enumerate(rows):
                y, x = index // _COLUMNS * _PITCH, index % _COLUMNS * (width + _GAP)
                if row.id == self._sought:
                    self._scroller.reveal(y, y + _PITCH, rect.height)
                if (place := FRect(rect.x + x, top + y, width, height)).colliderect(rect):
                    draw_cabinet(self.stage, place, row, partial(self._take, row.id))
        self._sought = ""
