"""Posts the events that a mouse and a keyboard would, and knows nothing of the game."""

from abc import ABC, abstractmethod

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.ui.app import App
from game.ui.kit import theme

FRAME = 1 / 60
STRIDE = theme.LONGEST_FRAME


class Hands(ABC):
    app: App

    def __init__(self) -> None:
        self.pointer = Vector2()

    @abstractmethod
    def frame(self, seconds: float = FRAME) -> None: ...

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / STRIDE))):
            self.frame(STRIDE)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def move(self, point: Point, seconds: float = FRAME) -> None:
        self.pointer = Vector2(point)
        self.post(pygame.MOUSEMOTION, pos=self._window_point())
        self.frame(seconds)

    def press(self, point: Point) -> None:
        self.pointer = Vector2(point)
        self.post(pygame.MOUSEMOTION, pos=self._window_point())
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._window_point(), button=pygame.BUTTON_LEFT)
        self.frame()

    def release(self, seconds: float = FRAME) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=self._window_point(), button=pygame.BUTTON_LEFT)
        self.frame(seconds)

    def click_at(self, point: Point) -> None:
        """Press and release fall in one frame, as they do in a brisk click."""
        self.pointer = Vector2(point)
        self.post(pygame.MOUSEMOTION, pos=self._window_point())
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._window_point(), button=pygame.BUTTON_LEFT)
        self.release()

    def carry(self, start: Point, end: Point) -> None:
        self.press(start)
        self.move(end)
        self.release(STRIDE)

    def key(self, key: int, held: float = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=0)
        self.frame()
        if held:
            self.wait(held)
        self.post(pygame.KEYUP, key=key, mod=0)
        self.frame()

    def _window_point(self) -> tuple[int, int]:
        scale = self.app.window.size[1] / self.app.kit.canvas.bounds.height
        return round(self.pointer.x * scale), round(self.pointer.y * scale)
