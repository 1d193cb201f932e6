"""The smoke run's driver, made quick: long frames, few pixels and few saves."""

from collections import Counter
from math import inf

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.base.units import SECOND
from game.core.command import AnyCommand
from game.core.event import Event
from game.session import Session
from game.ui.events.screens.boards.screen import BoardsScreen
from game.ui.guide.pointer import Aim
from game.ui.kit.controls import Control
from game.ui.popups.minigame import MinigamePopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.board.tabletop import Tabletop
from game.ui.smoke.driver import Driver, Setup
from game.ui.smoke.hands import FRAME
from game.ui.smoke.sketch import Sketch

_PROFILE = "monkey"
_CLOCK_A_SECOND = SECOND // 8
_FRAMES_A_WHOLE_ONE = 16
_FRAMES_A_DRAWN_BOARD = 3
_FRAMES_AN_AUTOSAVE = 1000


class _SparingSession(Session):
    _frames = 0

    def autosave(self) -> None:
        self._frames += 1
        if self._frames % _FRAMES_AN_AUTOSAVE == 0:
            super().autosave()


class Paws(Driver):
    canvas_kind, session_kind = Sketch, _SparingSession

    def __init__(self, setup: Setup, preset: str | None = None) -> None:
        self.frames = self.painted = 0
        self.pause = 0.0
        """Seconds that pass before the next frame's input."""
        self.hurries = False
        """A gesture's last input then shares a frame with the next one's, as on a slow machine."""
        self.commands = Counter[str]()
        """Those that the rules have accepted."""
        super().__init__(setup, preset)

    @property
    def sketch(self) -> Sketch:
        assert isinstance(self.kit.canvas, Sketch)
        return self.kit.canvas

    @property
    def scene(self) -> str:
        return type(self.top).__name__

    @property
    def table(self) -> Tabletop | None:
        """The board that takes the input now, if one does."""
        top = self.top
        if isinstance(top, BoardsScreen):
            return top.floor.table if top.floor else None
        return top.table if isinstance(top, BoardPage | MinigamePopup) else None

    @property
    def buttons(self) -> list[Control]:
        return [control for control in self.kit.controls.shown.values() if control.takes_presses]

    @property
    def in_another_game(self) -> bool:
        return self.session.profile != _PROFILE

    def open(self, preset: str | None = None) -> None:
        """Always its own game, whichever it has strayed into through the settings."""
        self._profile = _PROFILE
        super().open(preset)
        self.app.longest_frame = inf
        self.kit.sound.close()

    def frame(self, seconds: float = FRAME) -> None:
        """Animation outruns the clock, as each new second has the screens ask the rules afresh."""
        seconds, self.pause = seconds + self.pause, 0
        self.clock.now += round(seconds * _CLOCK_A_SECOND)
        self.animate(seconds, self._scenes_worth_drawing())

    def animate(self, seconds: float, most_drawn: int | None = None) -> None:
        """A frame in which the clock stands still."""
        self.frames += 1
        self.session.witness, self.app.stage.scenes.most_drawn = self, most_drawn
        self.app.frame(seconds)

    def paint(self) -> None:
        """One frame with real pixels. Neither kind of frame can use the other's stills."""
        self.painted += 1
        self.app.stage.forget()
        with self.sketch.painting():
            self.animate(0)
        self.app.stage.forget()

    def cheat(self, command: AnyCommand) -> None:
        self.app.stage.run(command)
        del self.commands[type(command).__name__]

    def point_at(self, point: Point) -> None:
        self.pointer = Vector2(point)
        self.post(pygame.MOUSEMOTION, pos=self._window_point())

    def strike(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.end_gesture()

    def release(self, seconds: float = FRAME) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._window_point(), button=pygame.BUTTON_LEFT)
        self.end_gesture(seconds)

    def end_gesture(self, seconds: float = FRAME) -> None:
        if not self.hurries:
            self.frame(seconds)

    def carry(self, start: Point, end: Point) -> None:
        """All in one frame."""
        self.point_at(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._window_point(), button=pygame.BUTTON_LEFT)
        self.point_at(end)
        self.release()

    def follow(self, aim: Aim) -> None:
        if aim.end is None:
            self.click_at(aim.start.center)
        else:
            self.carry(aim.start.center, aim.end.center)

    def before(self, command: AnyCommand) -> None:
        if self.game.allows(command):
            self.commands[type(command).__name__] += 1

    def after(self, events: list[Event]) -> None:
        pass

    def _scenes_worth_drawing(self) -> int | None:
        """What is under a popup takes no input, and a board takes it without being drawn."""
        if self.frames % _FRAMES_A_WHOLE_ONE == 0:
            return None
        is_on_a_board = self.table and self.kit.controls.shown and not self.app.guide.pointer
        return 0 if is_on_a_board and self.frames % _FRAMES_A_DRAWN_BOARD else 1
