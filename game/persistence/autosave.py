"""Decides when a save is due, and leaves the disk to another thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from game.base.units import MINUTE, SECOND, Millis
from game.persistence.store import SaveFailedError, SaveStore

INTERVAL = SECOND // 2
IDLE_INTERVAL = MINUTE
_BETWEEN_STANDBYS: Millis = 10
"""Less than a frame, and many commands of a script."""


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
        self._standby: Event | None = None
        """While there is one, a write is owed. Setting it calls that standby off."""
        self.pace_by(clock)

    def pace_by(self, clock: Callable[[], Millis]) -> None:
        self._clock = clock
        self._saved_at = self._taken_at = clock()

    def save_if_due(self) -> None:
        if self._writing and self._writing.done():
            self.flush()
        interval = INTERVAL if self.unsaved or self._standby else IDLE_INTERVAL
        if not self._writing and abs(self._clock() - self._saved_at) >= interval:
            self._start_writing()
        elif self.unsaved and abs(self._clock() - self._taken_at) >= _BETWEEN_STANDBYS:
            self._stand_by()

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
            self._writing = self._writer.submit(self.store.write, self._take_afresh())
            self._saved_at = self._taken_at

    def _stand_by(self) -> None:
        """The next call may be long in coming: Windows stops a window while it is dragged."""
        if self.store and not self.halted:
            data, self._standby = self._take_afresh(), Event()
            self._writer.submit(_write_unless_called_off, self.store, data, self._standby)

    def _take_afresh(self) -> bytes:
        if self._standby:
            self._standby.set()
        self._standby, self._taken_at, self.unsaved = None, self._clock(), False
        return self._take()


def _write_unless_called_off(store: SaveStore, data: bytes, called_off: Event) -> None:
    """A failure is left for the write that is still owed to find."""
    if not called_off.wait(INTERVAL / SECOND):
        store.write(data)
