"""Times the opening of every scene, by playing the smoke tours: no scene is without a step."""

import gc
import time
from collections import defaultdict
from contextlib import closing

import pygame
from pygame import Surface

from game.core.command import AnyCommand
from game.session import Session
from game.ui.bench.tour import FRAMES_OF_AN_OPENING
from game.ui.bug_report import BugReportPopup
from game.ui.kit import theme
from game.ui.kit.art import Art
from game.ui.kit.canvas import Canvas
from game.ui.scene import Scene
from game.ui.smoke.driver import Driver
from game.ui.smoke.hands import FRAME
from game.ui.smoke.runner import Plan, in_a_scratch_folder, setup_of
from game.ui.smoke.step import Tour
from game.ui.smoke.tours import TOURS

_NOT_FOR_PLAYERS = ("panel",)
_WITHOUT_CACHED_ART = ("loading",)


class _WithoutWorkers(Canvas):
    """So that one pass caches all the art that is drawn, and no worker runs beside the next."""

    def __init__(self, art: Art, target: Surface) -> None:
        super().__init__(art, target)
        art.has_workers = art.makes_do = False
        self.allowance.seconds = theme.SPRITE_ALLOWANCE


class _Stopwatch(Driver):
    """While a scene opens, it cuts the steps' long frames into those of real play."""

    canvas_kind = _WithoutWorkers

    def __init__(self, plan: Plan, tour: Tour, worst: dict[str, float]) -> None:
        self._worst, self._frames_to_time = worst, 0
        super().__init__(setup_of(plan, tour), tour.preset)

    def open_window(self, session: Session) -> None:
        super().open_window(session)
        self._on_top: Scene = self.top

    def post(self, kind: int, **fields: object) -> None:
        """What a click or a key sets off is no part of the last opening."""
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self._frames_to_time = 0
        super().post(kind, **fields)

    def arrange(self, *cheats: AnyCommand) -> None:
        self._frames_to_time = 0
        super().arrange(*cheats)

    def frame(self, seconds: float = FRAME) -> None:
        if self.top is not self._on_top:  # A click would have opened it inside a frame.
            self._timed_frame(0)
        while self._frames_to_time and seconds > 1.5 * FRAME:
            self._timed_frame(FRAME)
            seconds -= FRAME
        self._timed_frame(seconds)

    def _timed_frame(self, seconds: float) -> None:
        started = time.perf_counter()
        super().frame(seconds)
        took = (time.perf_counter() - started) * 1000
        if self.top is not self._on_top:
            self._on_top, self._frames_to_time = self.top, FRAMES_OF_AN_OPENING
        if self._frames_to_time:
            self._frames_to_time -= 1
            name = type(self.top).__name__
            self._worst[name] = max(self._worst[name], took)


def worst_frames(plan: Plan) -> dict[str, float]:
    """In milliseconds, by the class of the scene that had just come to the top."""
    worst = defaultdict[str, float](float)
    for tour in TOURS:
        if tour.name not in (*_NOT_FOR_PLAYERS, *_WITHOUT_CACHED_ART):
            _play(plan, tour, worst)
            gc.collect()  # Or the process would hold the sprites of every game so far.
    worst.pop(BugReportPopup.__name__, None)  # It opens once F8's file has been written.
    return worst


def _play(plan: Plan, tour: Tour, worst: dict[str, float]) -> None:
    with in_a_scratch_folder(), closing(_Stopwatch(plan, tour, worst)) as driver:
        tour.arrive(driver)
        for step in tour.steps:
            step.play(driver)
