"""Every event that is on, as a card with its name and what it has waiting."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.core.economy.rewards import total_of
from game.liveops.live import AnyLive
from game.ui.events.doors import open_event
from game.ui.events.entrances import draw_entrance
from game.ui.events.parts import draw_chips
from game.ui.events.rail import on_the_rail
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Scroller, bar
from game.ui.popups.checkout import dollars
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_COLUMNS = 4
_PITCH = 100
_MOST_ROWS = 6


class OverviewPopup(Popup):
    ways_on = ("close",)

    def __init__(self, stage: Stage) -> None:
        rows = ceil_div(len(on_the_rail(stage.game.world)), _COLUMNS)
        self.size = 1120, 84 + min(rows, _MOST_ROWS) * _PITCH
        super().__init__(stage)
        self._scroller = Scroller(stage.kit, "overview")

    @property
    def title(self) -> str:
        return self.kit.say("event.overview")

    def draw_body(self, body: FRect) -> None:
        lives = self.stage.ask(on_the_rail)
        rows = [lives[first : first + _COLUMNS] for first in range(0, len(lives), _COLUMNS)]
        with self._scroller.view(body, len(rows) * _PITCH - 8) as top:
            for number, row in enumerate(rows):
                line = FRect(body.x, top + number * _PITCH, body.width, _PITCH - 8)
                for place, live in zip(split(line, _COLUMNS, 8), row, strict=False):
                    self._draw_card(place, live)

    def _draw_card(self, rect: FRect, live: AnyLive) -> None:
        kit, style, name = self.kit, style_of(live), f"event.{live.id}"
        due = total_of(prize.rewards for prize in live.run.unclaimed)
        plate = theme.READY_CARD if due else style.panel
        kit.canvas.plate(rect, theme.OWN_CARD if kit.controls.is_hovered(name) else plate)
        inside = Cutter(inset(rect, 8, 6).move(0, -2))
        draw_entrance(self.stage, inside.left(64, 8), live)
        catalogue = self.game.content.catalogue
        prices = [catalogue[ware.product].cents for ware in live.wares()]
        title = inside.top(42) if due or live.gauge or prices else inside.rest
        kit.canvas.paragraph(kit.say(style.title), theme.CAPTION, title, "left")
        if due:
            draw_chips(self.stage, f"due.{live.id}", inside.rest, due)
        elif gauge := live.gauge:
            count = f"{gauge.have} / {gauge.need}"
            bar(kit, inset(inside.rest, 0, 7), gauge.have / gauge.need, count, style.fill)
        elif prices:
            kit.canvas.text(dollars(min(prices)), theme.LABEL, inside.rest, "left")
        kit.controls.add(Control(name, rect, partial(self._open, live.id)))

    def _open(self, activity: str) -> None:
        self.close()
        open_event(self.stage, activity)
