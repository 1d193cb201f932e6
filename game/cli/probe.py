"""`probe`: the child processes of `bench`. Each prints a line at the moment that is timed.

Imports stay inside the functions: what a probe imports is part of what it measures.
"""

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


def open_game(options: Namespace, size: str) -> "AbstractContextManager[App]":
    from game.cli.opening import table_arguments
    from game.cli.play import opened

    where = ["--home", str(options.home), "--profile", PROFILE]
    return opened(parse([*where, "--size", size, "--seed", "1", *table_arguments(options)]))


def run_while(app: "App", condition: Callable[[], object]) -> None:
    app.frame(0)
    while condition():
        time.sleep(1 / 60)
        app.frame(1 / 60)


def run(options: Namespace) -> Status:
    if options.kind == "bare":
        exec(BARE)  # A packaged build has no `python -c`.
        return Status.DONE
    if options.home is None:
        raise InputError("probe needs --home, as it leaves a save there")
    with open_game(options, "1280x800" if options.kind == "start" else "1920x1080") as app:
        run_while(app, lambda: app.loading)
        print(flush=True)
        run_while(app, lambda: app.kit.art.pending)
        if options.kind == "memory":
            from game.ui.bench.memory import peak_megabytes

            print(peak_megabytes(app))
    return Status.DONE
