"""The share of a core that the game takes while nobody plays."""

import time
from threading import Timer

import pygame

from game.ui.app import App

_SETTLING_SECONDS = 4
_SECONDS = 8


def percent_of_a_core(app: App, *, minimised: bool) -> float:
    """In the real frame loop, with every thread of the process counted."""
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED if minimised else pygame.WINDOWRESTORED))
    _run_for(app, _SETTLING_SECONDS)
    started, used = time.perf_counter(), time.process_time()
    _run_for(app, _SECONDS)
    return 100 * (time.process_time() - used) / (time.perf_counter() - started)


def _run_for(app: App, seconds: int) -> None:
    """It posts no event to end the run, as that would wake the game."""
    app.stage.quitting = False
    Timer(seconds, setattr, (app.stage, "quitting", True)).start()
    app.run()
