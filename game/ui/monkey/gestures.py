"""What the monkey can do. Each public method is one kind of event."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import Vector2

from game.core.board.hints import possible_merges
from game.lab.bot import next_basic_command
from game.ui.guide.aiming import aim_at, at_control
from game.ui.monkey.curiosity import Curiosity
from game.ui.monkey.paws import Paws
from game.ui.monkey.spots import Spots
from game.ui.monkey.upsets import Upsets

Gesture = Callable[[], None]

_KEYS = (
    *(pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB) * 6,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 3,
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_KP_ENTER, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
)
_FEEDS = ("serve.", "queue")
"""Controls that keep a board going."""
_MODIFIERS = (*[pygame.KMOD_NONE] * 8, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
_TEXTS = (
    "a",
    "Maren",
    " ",
    "W" * 40,
    "小雪",
    "鑫" * 20,
    "é",
    "👩‍🌾",
    "{name}",
    "../x",
    "con",
    "\t\0",
)


class Gestures:
    def __init__(self, paws: Paws, chance: Random, curiosity: Curiosity) -> None:
        self._paws, self._chance, self._curiosity = paws, chance, curiosity
        self._spots = Spots(paws, chance, curiosity)
        self.upsets = upsets = Upsets(paws, chance)
        clicks = {self.control: 46, self.sensible: 3, self.click: 3, self.double_click: 4}
        drags = {self.drag: 1.5, self.drag_off: 0.5, self.broken_drag: 1, self.hold: 1.5}
        others = {self.hover: 1.5, self.wheel: 3, self.key: 12, self.text: 0.3}
        rare = {upsets.time_jump: 0.8, upsets.window: 0.3, upsets.resize: 0.04}
        rare |= {upsets.restart: 0.04, self.bug_report: 0.01}
        self._anywhere: dict[Gesture, float] = {**clicks, **drags, **others, **rare}
        on_a_board = {self.sensible: 36, self.cell: 12, self.merge: 12, self.drag: 6}
        self._on_a_board = self._anywhere | on_a_board | {self.broken_drag: 4, self.control: 28}
        self._in_a_field = self._anywhere | {self.text: 20}

    def pick(self) -> Gesture:
        weights = self._on_a_board if self._paws.table else self._anywhere
        return self._one_of(self._in_a_field if self._paws.top.text_field else weights)

    def control(self) -> None:
        paws, scene = self._paws, self._paws.scene
        if not (buttons := paws.buttons):
            self.click()
            return
        control = self._curiosity.choose(scene, buttons)
        paws.click_at(self._spots.within(control.rect))
        self._curiosity.learn(scene, control, paws.scene)

    def sensible(self) -> None:
        """What the guide or the bot would do, without which few orders would be served."""
        paws, stage = self._paws, self._paws.app.stage
        aim = pointer.aim if (pointer := paws.app.guide.pointer) else None
        if paws.table is None:
            aim = aim or at_control(stage, *paws.top.ways_on)
        elif self._chance.random() < 0.3:
            feeds = (name for name in paws.kit.controls.shown if name.startswith(_FEEDS))
            aim = aim or at_control(stage, *feeds)
        if aim is None and (move := next_basic_command(paws.game)):
            aim = aim_at(stage, move)
        if aim:
            paws.follow(aim)
        else:
            self.merge()

    def click(self) -> None:
        self._paws.click_at(self._spots.anywhere())

    def cell(self) -> None:
        """Often the selected one, as it is the second click that acts."""
        table = self._paws.table
        if table and table.hand.selected and self._chance.random() < 0.5:
            self._paws.click_at(self._spots.within(table.cells().tiles[table.hand.selected]))
        else:
            self._paws.click_at(self._spots.piece())

    def double_click(self) -> None:
        spot = self._spots.likely()
        self._paws.click_at(spot)
        self._paws.pause = self._chance.choice((0, 0.1, 0.3))
        self._paws.click_at(spot)

    def hold(self) -> None:
        self._paws.press(self._spots.likely())
        self._linger()
        self._paws.release()

    def hover(self) -> None:
        self._paws.move(self._spots.on_one_of(list(self._paws.kit.controls.shown.values())))
        self._paws.frame(1)

    def merge(self) -> None:
        table = self._paws.table
        if table and (pairs := list(possible_merges(self._paws.game.content, table.board))):
            tiles = (table.cells().tiles[cell] for cell in self._chance.choice(pairs))
            self._paws.carry(*map(self._spots.within, tiles))
        else:
            self.drag()

    def drag(self) -> None:
        """By way of another point, and at times fast enough to be a flick."""
        self._lift()
        self._paws.point_at(self._spots.likely())
        self._paws.release(self._chance.choice((0.01, 0.2)))

    def drag_off(self) -> None:
        self._lift()
        size = Vector2(self._paws.kit.canvas.bounds.size)
        self._paws.point_at(size / 2 + size.rotate(self._chance.uniform(0, 360)))
        self._paws.release()

    def broken_drag(self) -> None:
        """Something else happens between the press and the release."""
        self._lift()
        upsets = self.upsets
        breaks = {self._escape: 3, self.key: 4, self.wheel: 1, upsets.window: 3}
        self._one_of({**breaks, upsets.time_jump: 1, upsets.resize: 0.05, upsets.restart: 0.05})()
        self._paws.release()

    def wheel(self) -> None:
        paws = self._paws
        lists = [control for control in paws.kit.controls.shown.values() if control.on_step]
        paws.point_at(self._spots.on_one_of(lists))
        paws.post(pygame.MOUSEWHEEL, x=0, y=self._chance.choice((-30, -4, -1, 1, 4, 30)))
        paws.end_gesture()

    def key(self) -> None:
        if self._chance.random() < 0.1:
            self._hold_key(self._chance.choice(_KEYS))
        else:
            self._paws.strike(self._chance.choice(_KEYS), self._chance.choice(_MODIFIERS))

    def text(self) -> None:
        self._paws.type(self._chance.choice(_TEXTS), self._chance.choice(("", "", "xiao'xue")))

    def bug_report(self) -> None:
        self._paws.strike(pygame.K_F8)

    def _one_of(self, weights: dict[Gesture, float]) -> Gesture:
        return self._chance.choices(list(weights), list(weights.values()))[0]

    def _escape(self) -> None:
        self._paws.strike(pygame.K_ESCAPE)

    def _hold_key(self, key: int) -> None:
        self._paws.post(pygame.KEYDOWN, key=key, mod=0)
        self._paws.frame()
        self._linger()
        self._paws.post(pygame.KEYUP, key=key, mod=0)

    def _linger(self) -> None:
        """Long enough for what is held to repeat."""
        for _ in range(self._chance.randint(1, 3)):
            self._paws.frame(0.9)

    def _lift(self) -> None:
        self._paws.press(
            self._spots.piece() if self._chance.random() < 0.8 else self._spots.likely()
        )
        self._paws.move(self._spots.likely())
