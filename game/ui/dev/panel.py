"""The panel at the right of the window: the frame time, the tabs, and the bot's controls."""

from collections import deque
from functools import partial
from statistics import fmean

from pygame import FRect

from game.ui.dev import look
from game.ui.dev.desk import Desk, Tone
from game.ui.dev.form import Form
from game.ui.dev.pilot import SPEEDS
from game.ui.dev.reloading import Reloader
from game.ui.dev.tabs.console import ConsoleTab
from game.ui.dev.tabs.drops import DropsTab
from game.ui.dev.tabs.events import EventsTab
from game.ui.dev.tabs.give import GiveTab
from game.ui.dev.tabs.jump import JumpTab
from game.ui.dev.tabs.log import LogTab
from game.ui.dev.tabs.orders import OrdersTab
from game.ui.dev.tabs.saves import SavesTab
from game.ui.dev.tabs.switches import SwitchesTab
from game.ui.dev.tabs.tab import Tab
from game.ui.dev.tabs.tables import TablesTab
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset

_TABS_IN_A_ROW = 5
_FRAME_BUDGET_MS = 1000 / 60
_GRAPH_TOP_MS = 2 * _FRAME_BUDGET_MS
_AVERAGED = 30


def mean_ms(frames: deque[float]) -> str:
    return f"{fmean([*frames][-_AVERAGED:] or [0]):.1f} ms"


class Panel:
    def __init__(self, desk: Desk, reloader: Reloader, form: Form, frames: deque[float]) -> None:
        self.give, self.orders = GiveTab(desk, form), OrdersTab(desk, form)
        self.tabs: list[Tab] = [
            self.give,
            JumpTab(desk, form),
            EventsTab(desk, form),
            SwitchesTab(desk, form),
            TablesTab(desk, form, reloader),
            DropsTab(desk, form),
            self.orders,
            SavesTab(desk, form),
            ConsoleTab(desk, form),
            LogTab(desk, form),
        ]
        self.tab = self.tabs[0]
        self._desk, self._form, self._frames = desk, form, frames
        self._built_for: tuple[object, ...] = ()
        self._filled_for: tuple[object, ...] = ()

    @property
    def rect(self) -> FRect:
        bounds = self._form.canvas.bounds
        return FRect(bounds.right - look.WIDTH, 0, look.WIDTH, bounds.height)

    def update(self, seconds: float) -> None:
        desk, form = self._desk, self._form
        if self._built_for != (layout := self._layout()):
            typing_in, same_tab = form.typing_in, self.tab in self._built_for
            self._build()
            form.focus(typing_in if same_tab else self.tab.first_field)
            self._built_for, self._filled_for = layout, ()
        contents = desk.revision, desk.game.state.now // 1000, desk.app.board.hand.selected
        if self._filled_for != contents:
            self._filled_for = contents
            self.tab.sheet.show(list(self.tab.lines()))
        form.update(seconds)

    def draw(self) -> None:
        canvas, form = self._form.canvas, self._form
        canvas.target.fill(look.NIGHT, canvas.pixels(self.rect.inflate(2, 2).move(1, 0)))
        canvas.text(form.say("panel.title"), look.TITLE, self._title, "left")
        self._draw_frame_time()
        self.tab.sheet.draw()
        form.draw()
        self._draw_status()

    def _layout(self) -> tuple[object, ...]:
        desk, form = self._desk, self._form
        is_playing = bool(desk.pilot.autoplay)
        return self.tab, form.canvas.target.size, form.say.language, form.say.texts, is_playing

    def _build(self) -> None:
        form, area = self._form, Cutter(inset(self.rect, look.MARGIN, 8))
        form.clear()
        header = Cutter(area.top(34, 8))
        self._graph, self._figure = header.right(120, 8), header.right(64)
        self._title = header.rest
        for start in range(0, len(self.tabs), _TABS_IN_A_ROW):
            tabs = {f"tab.{tab.name}": tab for tab in self.tabs[start : start + _TABS_IN_A_ROW]}
            form.choice(area.top(28, 3), tabs, lambda: self.tab, partial(setattr, self, "tab"))
        area.top(7)
        self._status = area.bottom(22, 4)
        self._build_bot(Cutter(area.bottom(look.CONTROL_HEIGHT, 8)))
        self.tab.build(area)
        self.tab.sheet.place(area.rest)

    def _build_bot(self, row: Cutter) -> None:
        desk, form, pilot = self._desk, self._form, self._desk.pilot
        place = row.left(92, look.GAP)
        if pilot.autoplay:
            form.button("bot.stop", place, desk.stop_bot, lit=lambda: True)
        else:
            form.button(
                "bot.play", place, lambda: desk.start_bot(None, pilot.spender), kind="@main"
            )
        form.button(
            "bot.spender", row.right(72, look.GAP), self._flip_spender, lit=lambda: pilot.spender
        )
        form.choice(
            row.rest,
            {f"bot.speed.{speed or 'top'}": speed for speed in SPEEDS},
            lambda: pilot.speed,
            partial(setattr, pilot, "speed"),
            lambda speed: form.say("panel.bot.speed", count=speed) if speed else None,
        )

    def _flip_spender(self) -> None:
        pilot = self._desk.pilot
        pilot.spender = not pilot.spender
        if pilot.autoplay:
            pilot.autoplay.spender = pilot.spender

    def _draw_frame_time(self) -> None:
        form, canvas, frames = self._form, self._form.canvas, self._frames
        canvas.text(mean_ms(frames), look.BRIGHT, self._figure, "right")
        canvas.plate(self._graph, look.INSET)
        plot = canvas.pixels(inset(self._graph, 4, 3))
        canvas.target.fill(look.GRAPH_LIMIT, (plot.x, plot.centery, plot.width, 1))
        pitch = max(1, round(canvas.scale))
        for age, took in enumerate([*frames][::-1][: plot.width // pitch], 1):
            height = max(1, round(plot.height * min(1, took / _GRAPH_TOP_MS)))
            colour = look.GRAPH_SLOW if took > _FRAME_BUDGET_MS else look.GRAPH
            canvas.target.fill(
                colour, (plot.right - age * pitch, plot.bottom - height, pitch, height)
            )
        tip = form.say("panel.frames.tip", worst=f"{max(frames, default=0):.1f}")
        form.controls.add(Control("frames", self._figure.union(self._graph), tooltip=tip))

    def _draw_status(self) -> None:
        desk, form = self._desk, self._form
        text, style = form.say("panel.status"), look.CAPTION
        if autoplay := desk.pilot.autoplay:
            key = "panel.bot.playing" if desk.on_board else "panel.bot.waiting"
            text = form.say(key, count=autoplay.played)
        elif desk.status:
            text = f"> {desk.status.text}" if desk.status.tone is Tone.TYPED else desk.status.text
            style = look.BRIGHT_BAD if desk.status.tone is Tone.BAD else look.BRIGHT
        shown = form.canvas.elided(text[:400], style, self._status.width)
        form.canvas.text(shown, style, self._status, "left")
        form.controls.add(
            Control("status", self._status, tooltip="" if shown == text else text[:400])
        )
