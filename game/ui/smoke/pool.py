"""Processes that each play the client off screen, and do not outlast the run."""

import gc
import multiprocessing
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from game.ui.kit.render_pool import serve_parent


@contextmanager
def client_pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    spawn = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory(prefix="hearthvale-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(jobs, spawn, _start, (gc.get_threshold()[0], scratch)) as pool,
    ):
        try:
            yield pool
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.kill()  # SDL takes anything gentler for a wish to close the window.
            raise


def _start(gc_threshold: int, scratch: str) -> None:
    serve_parent()
    gc.set_threshold(gc_threshold)
    tempfile.tempdir = scratch  # So that a worker that is killed leaves nothing behind.
