"""Every event that is on, as a card with its name and what it has waiting."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.economy import Rewards
from game.core.economy.rewards import total_of
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.ranking import Ranking
from game.ui.events.doors import open_event
from game.ui.events.entrances import draw_news, time_in_words
from game.ui.events.fittings import draw_lit_case
from game.ui.events.parts import draw_chips
from game.ui.events.rail import on_the_rail
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import ordinal
from game.ui.kit.layout import Cutter, centred_row, in_rows, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, Scroller, bar, label_row
from game.ui.popups.checkout import dollars
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_COLUMNS = 6
_WIDTH = 170
_PITCH = 210
_GAP = 10
_MOST_ROWS = 3


class OverviewPopup(Popup):
    ways_on = ("close",)

    def __init__(self, stage: Stage) -> None:
        rows = ceil_div(len(on_the_rail(stage.game.world)), _COLUMNS)
        self.size = 1142, 88 - _GAP + min(rows, _MOST_ROWS) * _PITCH
        super().__init__(stage)
        self._scroller = Scroller(stage.kit, "overview")

    @property
    def title(self) -> str:
        return self.kit.say("event.overview")

    def draw_body(self, body: FRect) -> None:
        lives = self.stage.ask(on_the_rail)
        with self._scroller.rows(body, in_rows(lives, _COLUMNS), _PITCH, _GAP) as rows:
            for line, row in rows:
                for place, live in zip(centred_row(line, len(row), _WIDTH, _GAP), row, strict=True):
                    self._draw_card(place, live)

    def _draw_card(self, rect: FRect, live: AnyLive) -> None:
        kit, style, name = self.kit, style_of(live), f"event.{live.id}"
        due = total_of(prize.rewards for prize in live.run.unclaimed)
        is_hovered, plate = kit.controls.is_hovered(name), theme.READY_CARD if due else theme.CARD
        kit.canvas.plate(rect, theme.OWN_CARD if is_hovered else plate)
        inside = Cutter(inset(rect, 6).move(0, -1))
        case = inside.top(108, 2)
        draw_lit_case(kit, case, style)
        kit.canvas.icon(style.icon, case.move(0, -3).center, 96, 1.08 if is_hovered else 1)
        if words := time_in_words(self.stage, live):
            tag(kit, case.move(0, -7).midbottom, [Icon("icons/clock"), words], theme.TIP)
        draw_news(kit, (rect.right - 13, rect.top + 12), live)
        self._draw_standing(inside.bottom(38), live, due)
        kit.canvas.paragraph(kit.say(style.title), theme.CAPTION, inside.rest)
        on_click = partial(open_event, self.stage, live.id)
        kit.controls.add(Control(name, rect, on_click, self.stage.describe(due)))

    def _draw_standing(self, rect: FRect, live: AnyLive, due: Rewards) -> None:
        kit, catalogue = self.kit, self.game.content.catalogue
        if due:
            draw_chips(self.stage, f"due.{live.id}", inset(rect, 4, 0), due)
        elif live.complete:
            label_row(kit, [Icon("icons/tick"), kit.say("event.done")], theme.LABEL, rect)
        elif gauge := live.gauge:
            count = f"{gauge.have} / {gauge.need}"
            bar(kit, inset(rect, 6, 7), gauge.have / gauge.need, count, style_of(live).fill)
        elif prices := [catalogue[ware.product].cents for ware in live.wares()]:
            kit.canvas.text(dollars(min(prices)), theme.HEADING, rect)
        elif isinstance(live, Ranking) and live.progress.heat.points:
            label_row(
                kit, [Icon("icons/trophy"), ordinal(kit.say, live.place)], theme.HEADING, rect
            )
        else:
            kit.canvas.text(kit.say("event.look"), theme.SMALL_LABEL, rect)
