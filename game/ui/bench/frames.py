"""Times whole frames of the board against a plain loop that blits the same sprites."""

import time
from statistics import mean, quantiles
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.app import App
from game.ui.bench.workload import Workload

_WARM_UP = 400
_ROUNDS = 10
_FRAMES_A_ROUND = 60

Blit = tuple[Surface, Any]


class FrameTimes(NamedTuple):
    mean_ms: float
    p99_ms: float
    plain_ms: float
    sprites: int


class _Recorder(Surface):
    """Stands in for the window, and notes what is put on it."""

    def __init__(self, like: Surface) -> None:
        super().__init__(like.size, 0, like)
        self.noted: list[Blit] = []

    def blit(self, source: Surface, dest: Any = (0, 0), *rest: Any, **named: Any) -> Rect:
        self.noted.append((source, dest))
        return super().blit(source, dest, *rest, **named)


def time_frames(app: App, workload: Workload) -> FrameTimes:
    """The two take turns, so that a busy machine slows both alike."""
    for _ in range(_WARM_UP):
        workload.frame()
    real, plain, sprites = [], [], []
    for _ in range(_ROUNDS):
        for blits in _record(app, workload):
            plain.append(_time_plain(app.window, blits))
            sprites.append(len(blits))
        for _ in range(_FRAMES_A_ROUND):
            started = time.perf_counter()
            workload.frame()
            real.append((time.perf_counter() - started) * 1000)
    return FrameTimes(mean(real), quantiles(real, n=100)[-1], mean(plain), round(mean(sprites)))


def _record(app: App, workload: Workload) -> list[list[Blit]]:
    recorder = app.stand_in = _Recorder(app.window.get_surface())
    frames = []
    for _ in range(_FRAMES_A_ROUND):
        workload.frame()
        frames.append(recorder.noted)
        recorder.noted = []
    app.stand_in = None
    return frames


def _time_plain(window: pygame.Window, blits: list[Blit]) -> float:
    started, target = time.perf_counter(), window.get_surface()
    for sprite, corner in blits:
        target.blit(sprite, corner)
    window.flip()
    return (time.perf_counter() - started) * 1000
