"""A pass: its lanes and tasks, and the ways to its board and to a last chance."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.content.economy import Rewards
from game.content.flows import PopupKind
from game.core.activities.state import LastChance
from game.core.economy.rewards import total_of
from game.core.state import DuePopup
from game.liveops.mechanics.passes import Pass
from game.liveops.sales import last_chances
from game.ui.events.doors import open_event
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes.chores import Chores
from game.ui.events.screens.passes.goods import picture_of
from game.ui.events.screens.passes.lanes import LanesPanel
from game.ui.events.screens.passes.last_chance import LastChancePopup
from game.ui.events.screens.passes.sheet import Standing, sheet_of
from game.ui.kit import theme
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, inset, stack
from game.ui.kit.widgets import Icon, badge, button, label_row
from game.ui.scene import Scene
from game.ui.stage import Stage

_TAB_KEYS = {pygame.K_UP: False, pygame.K_DOWN: True}


class PassScreen(EventScreen[Pass]):
    def __init__(self, stage: Stage, live: Pass) -> None:
        super().__init__(stage, live)
        self._panel, self._chores = LanesPanel(self), Chores(self)
        self.shows_tasks = False

    @property
    def remark(self) -> str:
        if self.live.complete and not self.due and self.live.lanes.on_sale():
            return self.kit.say("pass.all_reached")
        return super().remark

    @property
    def next_prize(self) -> Rewards:
        """That of the open lanes, or else what a pass would give."""
        lanes = self.live.lanes
        column = sheet_of(self.stage, self.live, lanes).column(lanes.next) if lanes.next else []
        own = total_of(berth.rewards for berth in column if berth.standing is Standing.AHEAD)
        return own or total_of(berth.rewards for berth in column)

    def successor(self) -> Scene | None:
        if not (live := self.reloaded):
            return None
        screen = PassScreen(self.stage, live)
        screen.skip_entrance()
        screen.shows_tasks = self.shows_tasks and bool(live.tasks)
        return screen

    def key_down(self, key: InputEvent) -> None:
        if key.key in _TAB_KEYS and self.live.tasks:
            self._turn_to(_TAB_KEYS[key.key])
        self._panel.key_down(key)
        super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        super().draw_body(body)
        if chance := self.stage.ask(last_chances).get(self.live.id):
            self._draw_last_chance(FRect(self.rect.x + 28, self.rect.y + 122, 206, 68), chance)

    def draw_field(self, rect: FRect) -> None:
        inside = Cutter(rect)
        if self.live.tasks:
            self._draw_tabs(inside.left(76, 8))
        if self.shows_tasks:
            self._chores.draw(inside.rest)
        else:
            self._panel.draw(inside.rest, self.live.lanes)

    def draw_action(self, rect: FRect) -> None:
        leader = self.live.progress.leader
        if leader in self.game.state.activities.runs and not (self.is_over or self.live.complete):
            label = Icon("icons/merge"), self.kit.say("pass.to_board")
            button(self.kit, "to_board", rect, label, partial(self._go_to, leader), theme.ORANGE)
        else:
            super().draw_action(rect)

    def _go_to(self, leader: str) -> None:
        """The board may have opened this screen, and then needs no second copy."""
        self.close()
        beneath = self.stage.scenes.top
        if not (isinstance(beneath, EventScreen) and beneath.live.id == leader):
            open_event(self.stage, leader)

    def _turn_to(self, tasks: bool) -> None:
        if tasks != self.shows_tasks:
            self.shows_tasks = tasks
            self.kit.sound.play("page")

    def _draw_tabs(self, rect: FRect) -> None:
        prizes, tasks = stack(rect, 2, 6)
        self._draw_tab(prizes, "prizes", "icons/gift", is_tasks=False)
        self._draw_tab(tasks, "tasks", "icons/journal", is_tasks=True)
        if self.shows_tasks and (waiting := len(self.live.run.unclaimed)):
            badge(self.kit, (prizes.right - 10, prizes.top + 10), str(waiting))

    def _draw_tab(self, rect: FRect, name: str, icon: str, *, is_tasks: bool) -> None:
        kit, is_chosen = self.kit, is_tasks == self.shows_tasks
        look = theme.BLUE if is_chosen else theme.CREAM
        button(kit, f"tab.{name}", rect, (), partial(self._turn_to, is_tasks), look)
        kit.canvas.icon(icon, rect.move(0, -16).center, 56)
        caption = inset(rect, 5, 0).move(0, 28)
        kit.canvas.text(kit.say(f"pass.tab.{name}"), look.label, caption)

    def _draw_last_chance(self, rect: FRect, chance: LastChance) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 8, 8).move(0, -2))
        button(kit, "last_chance", rect, (), self._open_last_chance, theme.RED)
        zoom = 1 + 0.05 * kit.motion.wave(1.2)
        kit.canvas.icon(picture_of(self.stage, chance.product), inside.left(56, 4).center, 60, zoom)
        kit.canvas.text(kit.say("pass.last.title"), theme.RED.label, inside.top(28))
        left = time_left(kit.say, chance.until - self.game.state.now)
        label_row(kit, [Icon("icons/clock"), left], theme.ON_BAR, inside.rest)

    def _open_last_chance(self) -> None:
        due = DuePopup(PopupKind.LAST_CHANCE, self.live.id)
        self.stage.scenes.push(LastChancePopup(self.stage, due))
