"""Decides when a save is due, and leaves the disk to another thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.base.units import MINUTE, SECOND, Millis
from game.persistence.store import SaveFailedError, SaveStore

INTERVAL = SECOND // 2
IDLE_INTERVAL = MINUTE


class Autosave:
    """With no store, it writes nothing."""

    def __init__(
        self, store: SaveStore | None, take: Callable[[], bytes], clock: Callable[[], Millis]
    ) -> None:
        self.store = store
        self.unsaved = True
        self.halted = False
        """What is in the store is to stay."""
        self.failure: SaveFailedError | None = None
        self._take = take
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._writing: Future[None] | None = None
        self.pace_by(clock)

    def pace_by(self, clock: Callable[[], Millis]) -> None:
        self._clock, self._saved_at = clock, clock()

    def save_if_due(self) -> None:
        if self._writing and self._writing.done():
            self.flush()
        interval = INTERVAL if self.unsaved else IDLE_INTERVAL
        if not self._writing and abs(self._clock() - self._saved_at) >= interval:
            self._start_writing()

    def save(self) -> None:
        self.flush()
        self._start_writing()
        self.flush()
        if self.failure:
            raise self.failure

    def flush(self) -> None:
        writing, self._writing = self._writing, None
        if writing is None:
            return
        try:
            writing.result()
            self.failure = None
        except SaveFailedError as failure:
            self.failure, self.unsaved = failure, True

    def close(self) -> None:
        try:
            if self.store:
                self.save()
        finally:
            self._writer.shutdown()
            if self.store:
                self.store.close()
                self.store = None

    def _start_writing(self) -> None:
        if self.store and not self.halted:
            self._writing = self._writer.submit(self.store.write, self._take())
            self._saved_at, self.unsaved = self._clock(), False
