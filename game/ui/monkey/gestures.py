"""What the monkey can do. Each public method is one kind of event."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import FRect, Vector2

from game.base.units import DAY, HOUR, MINUTE, SECOND, Millis
from game.core.board.hints import possible_merges
from game.lab.bot import next_basic_command
from game.ui.guide.aiming import aim_at, at_control
from game.ui.monkey.curiosity import Curiosity
from game.ui.monkey.hands import Hands

Gesture = Callable[[], None]

_SIZES = ((1024, 640), (1280, 800), (1366, 768), (1024, 900), (1600, 640), (1920, 1080))
_JUMPS = {20 * SECOND: 30, 10 * MINUTE: 30, 3 * HOUR: 20, DAY: 12, 4 * DAY: 4, 35 * DAY: 2}
"""The longest of each sort of jump, and its weight."""
_BACKWARDS = 0.2
_KEYS = (
    *(pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_SPACE, pygame.K_TAB) * 6,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 3,
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_KP_ENTER, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
)
_MODIFIERS = (*[pygame.KMOD_NONE] * 8, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
_TEXTS = ("a", "Maren", " ", "W" * 40, "小雪", "鑫" * 20, "é", "👩‍🌾", "{name}", "../x", "con", "\t\0")


class Gestures:
    def __init__(self, hands: Hands, chance: Random, curiosity: Curiosity) -> None:
        self._hands, self._chance, self._curiosity = hands, chance, curiosity
        self._anywhere: dict[Gesture, float] = {
            **{self.control: 46, self.sensible: 3, self.click: 3, self.double_click: 4},
            **{self.hold: 1.5, self.hover: 1.5, self.wheel: 3, self.key: 12, self.text: 0.3},
            **{self.drag: 1.5, self.drag_off: 0.5, self.broken_drag: 1, self.window: 0.3},
            **{self.time_jump: 0.8, self.resize: 0.04, self.restart: 0.04, self.bug_report: 0.01},
        }
        on_a_board = {self.sensible: 36, self.cell: 12, self.merge: 12, self.drag: 6}
        self._on_a_board = self._anywhere | on_a_board | {self.broken_drag: 4}
        self._in_a_field = self._anywhere | {self.text: 20}

    def pick(self) -> Gesture:
        weights = self._on_a_board if self._hands.table else self._anywhere
        weights = self._in_a_field if self._hands.top.text_field else weights
        return self._chance.choices(list(weights), list(weights.values()))[0]

    def control(self) -> None:
        hands, scene = self._hands, self._hands.scene
        if not (buttons := hands.buttons):
            self.click()
            return
        control = self._curiosity.choose(scene, buttons)
        hands.click_at(self._within(control.rect))
        self._curiosity.learn(scene, control, hands.scene)

    def sensible(self) -> None:
        """What the guide or the bot would do, without which few orders would be served."""
        hands, stage = self._hands, self._hands.app.stage
        aim = pointer.aim if (pointer := hands.app.guide.pointer) else None
        aim = aim or at_control(stage, *hands.top.ways_on)
        if aim is None and (move := next_basic_command(hands.game)):
            aim = aim_at(stage, move)
        if aim:
            hands.follow(aim)
        else:
            self.merge()

    def click(self) -> None:
        self._hands.click_at(self._point())

    def cell(self) -> None:
        """Often the selected one, as it is the second click that acts."""
        table = self._hands.table
        if table and table.hand.selected and self._chance.random() < 0.5:
            self._hands.click_at(self._within(table.cells().tiles[table.hand.selected]))
        else:
            self._hands.click_at(self._piece())

    def double_click(self) -> None:
        spot = self._spot()
        self._hands.click_at(spot)
        self._hands.pause = self._chance.choice((0, 0.1, 0.3))
        self._hands.click_at(spot)

    def hold(self) -> None:
        self._hands.press(self._spot())
        self._linger()
        self._hands.release()

    def hover(self) -> None:
        shown = list(self._hands.kit.controls.shown.values())
        self._hands.move(self._within(self._chance.choice(shown).rect) if shown else self._point())
        self._hands.frame(1)

    def merge(self) -> None:
        table = self._hands.table
        if table and (pairs := list(possible_merges(self._hands.game.content, table.board))):
            tiles = (table.cells().tiles[cell] for cell in self._chance.choice(pairs))
            self._hands.carry(*map(self._within, tiles))
        else:
            self.drag()

    def drag(self) -> None:
        """By way of another point, and at times fast enough to be a flick."""
        self._lift()
        self._hands.point_at(self._spot())
        self._hands.release(self._chance.choice((0.01, 0.2)))

    def drag_off(self) -> None:
        self._lift()
        size = Vector2(self._hands.kit.canvas.bounds.size)
        self._hands.point_at(size / 2 + size.rotate(self._chance.uniform(0, 360)))
        self._hands.release()

    def broken_drag(self) -> None:
        """Something else happens between the press and the release."""
        self._lift()
        upsets: dict[Gesture, float] = {self._escape: 3, self.key: 4, self.window: 3}
        upsets |= {self.time_jump: 1, self.wheel: 1, self.resize: 0.05, self.restart: 0.05}
        self._chance.choices(list(upsets), list(upsets.values()))[0]()
        self._hands.release()

    def wheel(self) -> None:
        hands = self._hands
        lists = [control for control in hands.kit.controls.shown.values() if control.on_step]
        hands.point_at(self._within(self._chance.choice(lists).rect) if lists else self._point())
        hands.post(pygame.MOUSEWHEEL, x=0, y=self._chance.choice((-30, -4, -1, 1, 4, 30)))
        hands.end_gesture()

    def key(self) -> None:
        if self._chance.random() < 0.1:
            self._hold_key(self._chance.choice(_KEYS))
        else:
            self._hands.strike(self._chance.choice(_KEYS), self._chance.choice(_MODIFIERS))

    def text(self) -> None:
        self._hands.type(self._chance.choice(_TEXTS), self._chance.choice(("", "", "xiao'xue")))

    def window(self) -> None:
        """It loses the focus or the pointer, or is minimised, and then has it back."""
        away, back = self._chance.choice(
            (
                (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
                (pygame.WINDOWLEAVE, pygame.WINDOWENTER),
                (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
            )
        )
        for kind in (away, back):
            self._hands.post(kind)
            self._hands.frame(self._chance.choice((0.1, 5)))

    def resize(self) -> None:
        self._hands.resize(self._chance.choice(_SIZES))

    def time_jump(self) -> None:
        self._hands.clock.now += self._jump()
        self._hands.frame()

    def restart(self) -> None:
        """Time passes, or is set back, with the game closed."""
        self._hands.close()
        self._hands.clock.now += self._jump()
        self._hands.open()

    def bug_report(self) -> None:
        self._hands.strike(pygame.K_F8)

    def _escape(self) -> None:
        self._hands.strike(pygame.K_ESCAPE)

    def _hold_key(self, key: int) -> None:
        self._hands.post(pygame.KEYDOWN, key=key, mod=0)
        self._hands.frame()
        self._linger()
        self._hands.post(pygame.KEYUP, key=key, mod=0)

    def _linger(self) -> None:
        """Long enough for what is held to repeat."""
        for _ in range(self._chance.randint(1, 3)):
            self._hands.frame(0.9)

    def _lift(self) -> None:
        self._hands.press(self._piece() if self._chance.random() < 0.8 else self._spot())
        self._hands.move(self._spot())

    def _jump(self) -> Millis:
        [longest] = self._chance.choices(list(_JUMPS), list(_JUMPS.values()))
        jump = self._chance.randrange(longest)
        return -min(jump, self._hands.clock.now) if self._chance.random() < _BACKWARDS else jump

    def _spot(self) -> Vector2:
        """On a cell, on a control, or anywhere."""
        table, buttons = self._hands.table, self._hands.buttons
        if table and self._chance.random() < 0.6:
            return self._within(table.cells().rect)
        if buttons and self._chance.random() < 0.8:
            return self._within(self._curiosity.choose(self._hands.scene, buttons).rect)
        return self._point()

    def _piece(self) -> Vector2:
        table = self._hands.table
        if table and (cells := sorted(cell for cell, _ in table.board.free_pieces())):
            return self._within(table.cells().tiles[self._chance.choice(cells)])
        return self._spot()

    def _point(self) -> Vector2:
        return self._within(self._hands.kit.canvas.bounds)

    def _within(self, rect: FRect) -> Vector2:
        across, down = self._chance.random(), self._chance.random()
        return Vector2(rect.x + across * rect.width, rect.y + down * rect.height)
