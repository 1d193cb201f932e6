"""Lets SIGTERM end a long run off screen as Ctrl+C does, with its workers and scratch files."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.status import Status


@contextmanager
def ending_on_sigterm() -> Iterator[None]:
    """Left to itself, SDL takes the signal for a click on the window's close button."""

    def end(*_: object) -> None:
        raise SystemExit(Status.TERMINATED)

    before = signal.signal(signal.SIGTERM, end)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
