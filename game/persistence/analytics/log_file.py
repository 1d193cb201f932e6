"""A log on the disk. It is written by another thread, and nothing that fails here reaches play."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.persistence.atomic import write_atomically

MAX_BYTES = 2 * 2**20
THINNED_BYTES = MAX_BYTES * 3 // 4
ROOM_FOR_SAVES = 16 * 2**20
"""The log never takes the last of a disk."""
_MOST_HELD = MAX_BYTES // 8


class LogFile:
    def __init__(self, path: Path, header: bytes) -> None:
        """The header is written whenever the file is found missing or empty."""
        self._path, self._header = path, header
        self._lines: list[bytes] = []
        self._held = b""
        """What the disk has refused so far. Only the writer's thread touches it."""
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="analytics")

    def add(self, line: bytes) -> None:
        self._lines.append(line)

    def write_soon(self) -> None:
        if self._lines:
            self._hand_over()

    def close(self) -> None:
        self._hand_over()
        self._writer.shutdown()

    def _hand_over(self) -> None:
        self._writer.submit(self._write, b"".join(self._lines))
        self._lines.clear()

    def _write(self, data: bytes) -> None:
        data, self._held = self._held + data, b""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if shutil.disk_usage(self._path.parent).free >= ROOM_FOR_SAVES:
                self._append(data)
                return
        except OSError:
            pass
        self._held = data[: data.rfind(b"\n", 0, _MOST_HELD) + 1]

    def _append(self, data: bytes) -> None:
        with self._path.open("a+b", buffering=0) as file:
            if size := file.seek(0, os.SEEK_END):
                file.seek(size - 1)
                data = data if file.read(1) == b"\n" else b"\n" + data  # After a torn line.
            else:
                data = self._header + data
            if size + len(data) <= MAX_BYTES:
                if file.write(data) != len(data):
                    file.truncate(size)  # Or the next attempt would repeat some lines.
                    raise OSError
                return
        from game.persistence.analytics.thinning import thinned  # Few runs ever need it.

        write_atomically(self._path, thinned(self._path.read_bytes() + data, THINNED_BYTES))


def set_aside(path: Path) -> None:
    """Keeps the log of a game that has been replaced, as its save is kept."""
    with suppress(OSError):
        if path.is_file():
            names = (path.with_name(f"{path.name}.replaced-{number}") for number in count(1))
            path.rename(next(name for name in names if not name.exists()))
