"""How fast the simulator runs, on one core and on two, and as the days grow."""

import gc
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import psutil

from game.content.rulebook import TablesBySeed
from game.lab.simulation.batches import Batch
from game.lab.simulation.player import Job, play
from game.lab.simulation.runner import run_batches

_PLAIN_STEPS = 30_000_000


class Timed(NamedTuple):
    commands: int
    seconds: float
    megabytes: float = 0

    @property
    def rate(self) -> float:
        return self.commands / self.seconds


def time_batch(batch: Batch, workers: int) -> Timed:
    """As `simulate` does, with the start of its workers."""
    started = time.perf_counter()
    (diaries,) = run_batches([batch], workers=workers)
    return Timed(sum(diary.commands for diary in diaries), time.perf_counter() - started)


def time_alone(tables: TablesBySeed, job: Job) -> Timed:
    """In a process of its own, whose size at the end is the memory."""
    with _pool(1) as pool:
        return pool.submit(_time_here, tables, job).result()


def plain_speed_up() -> float:
    """What a second process gains on this machine, for a loop that shares nothing."""
    with _pool(2) as pool:
        list(pool.map(_count_up, (1, 1)))
        alone = _seconds(lambda: pool.submit(_count_up, _PLAIN_STEPS).result())
        together = _seconds(lambda: list(pool.map(_count_up, (_PLAIN_STEPS, _PLAIN_STEPS))))
    return 2 * alone / together


def _pool(workers: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(workers, get_context("spawn"), gc.set_threshold, gc.get_threshold())


def _time_here(tables: TablesBySeed, job: Job) -> Timed:
    started = time.perf_counter()
    diary = play(tables, job)
    seconds = time.perf_counter() - started
    return Timed(diary.commands, seconds, psutil.Process().memory_info().rss / 2**20)


def _count_up(steps: int) -> int:
    return sum(step & 1 for step in range(steps))


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started
