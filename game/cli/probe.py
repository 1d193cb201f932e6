"""`probe`: the child processes of `bench`. Each prints a line once it is up, and then its figures.

Imports stay inside the functions: what a probe imports is part of what it measures.
"""

import json
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from game.base.errors import InputError
from game.cli.options import parse
from game.cli.status import Status

if TYPE_CHECKING:
    from game.ui.app import App

PROFILE = "probe"
RETURNING = "level-35"
_LARGE = "1920x1080"
_BUSY_DAY = "2026-10-20T12:00:00Z"
_FRAMES_TO_CACHE = 80
"""Enough for a screen that paints bit by bit, as the album does, to ask for all its art."""

BARE = """
import pydantic, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 800))
window.get_surface()
window.flip()
print(flush=True)
import psutil
print(psutil.Process().memory_info().rss / 2**20)
"""


def run(options: Namespace) -> Status:
    if options.kind == "bare":
        exec(BARE)  # A packaged build has no `python -c`.
        return Status.DONE
    if options.home is None:
        raise InputError("probe needs --home, as it leaves a save there")
    if options.kind == "tours":
        print(flush=True)
        print(json.dumps(_time_tours(options)))
        return Status.DONE
    with _open_game(options) as app:
        run_while(app, lambda: app.loading)
        print(flush=True)
        run_while(app, lambda: app.kit.art.pending)
        print(json.dumps(_measure(options.kind, app)))
    return Status.DONE


def run_while(app: "App", condition: Callable[[], object]) -> None:
    app.frame(0)
    while condition():
        time.sleep(1 / 60)
        app.frame(1 / 60)


def _time_tours(options: Namespace) -> dict[str, float]:
    from game.cli.opening import table_arguments
    from game.cli.smoke import plan_of
    from game.ui.bench.openings import worst_frames
    from game.ui.kit.heap import keep_large_blocks

    keep_large_blocks()
    smoke = ["smoke", "--home", str(options.home), "--size", _LARGE, *table_arguments(options)]
    return worst_frames(plan_of(parse(smoke)))


def _open_game(options: Namespace) -> "AbstractContextManager[App]":
    from game.cli.opening import table_arguments
    from game.cli.play import opened

    where = ["--home", str(options.home), "--profile", PROFILE, "--seed", "1"]
    busy = ["--size", _LARGE, "--from", RETURNING, "--replace", "--now", _BUSY_DAY]
    kind = ["--size", "1280x800"] if options.kind == "start" else busy
    return opened(parse([*where, *kind, *table_arguments(options)]))


def _measure(kind: str, app: "App") -> object:
    if kind == "start":
        return None
    from game.ui.bench import frames, idling, memory, tour
    from game.ui.bench.workload import Workload

    if kind in ("memory", "hour"):
        return memory.peak_megabytes(app) if kind == "memory" else memory.peaks_by_minute(app)
    workload = Workload(app)
    run_while(app, lambda: app.kit.art.pending or app.kit.motion.is_astir)
    if kind in ("screens", "caching"):
        count = tour.FRAMES_OF_AN_OPENING if kind == "screens" else _FRAMES_TO_CACHE
        timed = list(tour.walk(app, count))
        run_while(app, lambda: app.kit.art.pending)
        return {name: max(ms for one, ms in timed if one == name) for name, _ in timed}
    return {
        **frames.time_frames(app, workload)._asdict(),
        "events": len(app.stage.game.state.activities.runs),
        "idle": idling.percent_of_a_core(app, minimised=False),
        "minimised": idling.percent_of_a_core(app, minimised=True),
    }
