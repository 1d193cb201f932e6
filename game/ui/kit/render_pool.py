"""Renders drawings in other processes. The renderer holds the GIL, so a thread would not do."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from pathlib import Path

from game.ui.kit.drawings import Drawing
from game.ui.kit.pixels import pack

_MOST_WORKERS = 3
_NICENESS = 5


def serve_parent() -> None:
    """A worker leaves Ctrl+C to the game, and ends with it even if the game is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _rendered(drawing: Drawing, longest_side: int) -> bytes:
    return pack(drawing.render(longest_side))


class RenderPool:
    def __init__(self) -> None:
        workers = min(_MOST_WORKERS, os.cpu_count() or 1)
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(workers, spawn, serve_parent)
        self.jobs: dict[Path, tuple[Drawing, int, Future[bytes] | None]] = {}

    def submit(self, target: Path, drawing: Drawing, longest_side: int) -> None:
        if target in self.jobs:
            return
        try:
            future = self._pool.submit(_rendered, drawing, longest_side)
        except (BrokenExecutor, OSError):
            future = None
        self.jobs[target] = drawing, longest_side, future

    def finished(self) -> Iterator[tuple[Path, bytes]]:
        """Where workers cannot run, each call renders one drawing here instead."""
        for target, (drawing, longest_side, future) in list(self.jobs.items()):
            if future and not future.done():
                continue
            del self.jobs[target]
            if future is None or isinstance(future.exception(), BrokenExecutor):
                yield target, _rendered(drawing, longest_side)
                return
            yield target, future.result()

    def close(self, *, wait: bool) -> None:
        self._pool.shutdown(wait, cancel_futures=True)
