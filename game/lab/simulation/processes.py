"""Workers on this machine.

The standard pools cannot say which job a lost process had, and their workers outlive a parent
that is killed. Here each has a pipe of its own, and ends when that closes.
"""

import gc
import multiprocessing
import pickle
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from multiprocessing.connection import wait
from typing import Any

from game.base.errors import InputError
from game.lab.simulation.batches import Batch, PlayerCrashError, Ticket, play_ticket
from game.lab.simulation.diary import Diary

_MOST_ON_WINDOWS = 61
"""It cannot wait for more pipes at once."""


def in_processes(
    batches: Sequence[Batch], tickets: list[Ticket], count: int
) -> Generator[tuple[Ticket, Diary]]:
    packed = lru_cache(maxsize=1)(lambda batch: pickle.dumps(batches[batch].tables))
    waiting, workers = iter(tickets), list[_Worker]()
    try:
        for _ in range(min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count):
            with _deaf_to_interrupts():
                workers.append(_Worker())
        idle, busy = list(workers), dict[Any, _Worker]()
        while True:
            for worker, ticket in zip(idle, waiting, strict=False):
                worker.give(ticket, packed(ticket.batch))
                busy[worker.pipe] = worker
            if not busy:
                return
            idle = [busy.pop(pipe) for pipe in wait(list(busy))]
            yield from (worker.take() for worker in idle)
    finally:
        for worker in workers:
            worker.end()


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A child inherits this, so Ctrl-C prints no traceback from one that is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(far_end, gc.get_threshold()[0]), daemon=True
        )
        self._process.start()
        far_end.close()
        self._ticket: Ticket | None = None

    def give(self, ticket: Ticket, tables: bytes) -> None:
        has_tables = self._ticket is not None and self._ticket.batch == ticket.batch
        self._ticket = ticket
        with suppress(OSError):  # `take` tells of a process that is gone.
            self.pipe.send((ticket, None if has_tables else tables))

    def take(self) -> tuple[Ticket, Diary]:
        assert self._ticket
        try:
            outcome = self.pipe.recv()
        except (EOFError, OSError):
            self.end()
            cause = f"its process ended with status {self._process.exitcode}"
            raise PlayerCrashError(self._ticket, cause) from None
        if isinstance(outcome, Exception):
            raise outcome
        return self._ticket, outcome

    def end(self) -> None:
        self._process.terminate()
        self._process.join()
        self.pipe.close()


def _serve(pipe: Any, gc_threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(gc_threshold)
    with suppress(EOFError, OSError):
        while True:
            ticket, packed = pipe.recv()
            try:
                if packed:
                    gc.unfreeze()
                    tables = pickle.loads(packed)
                    gc.collect()
                    gc.freeze()
                pipe.send(play_ticket(tables, ticket))
            except PlayerCrashError as error:
                pipe.send(error)
            except InputError as error:
                pipe.send(InputError(str(error)))
