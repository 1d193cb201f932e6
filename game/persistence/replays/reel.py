"""Keeps a recording on the disk as it grows, so that it outlives a kill.

Another thread writes it, and nothing that fails here reaches play.
"""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from game.persistence.analytics.log_file import ROOM_FOR_SAVES
from game.persistence.folders import new_file, time_stamp
from game.persistence.replays.recording import HEADER, Recording

SUFFIX = ".replay"
FILES_KEPT = 20
_BYTES_A_FILE = 4 * 2**20
"""The first leg past this starts another file."""


class Reel:
    def __init__(self, folder: Path, profile: str, recording: Recording) -> None:
        self._folder, self._profile = folder, profile
        self._lines = [(line, not number) for number, line in enumerate(recording.lines())]
        self._path: Path | None = None
        """None after a failure, until the next leg: a replay with a gap would mislead."""
        self._size = 0
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replay")
        recording.on_line = lambda line, starts_a_leg: self._lines.append((line, starts_a_leg))

    def write_soon(self) -> None:
        if self._lines:
            lines, self._lines = self._lines, []
            self._writer.submit(self._write, lines)

    def close(self) -> None:
        self.write_soon()
        self._writer.shutdown()

    def _write(self, lines: list[tuple[bytes, bool]]) -> None:
        for line, starts_a_leg in lines:
            try:
                if starts_a_leg and (self._path is None or self._size > _BYTES_A_FILE):
                    self._path, self._size, line = self._start_a_file(), 0, HEADER + line
                if self._path:
                    with self._path.open("ab") as file:
                        self._size += file.write(line)
            except OSError:
                self._path = None

    def _start_a_file(self) -> Path | None:
        self._folder.mkdir(parents=True, exist_ok=True)
        files = sorted(self._folder.glob(f"*{SUFFIX}"), key=lambda path: path.stat().st_mtime_ns)
        for old in files[: 1 - FILES_KEPT]:
            with suppress(OSError):
                old.unlink()
        if shutil.disk_usage(self._folder).free < ROOM_FOR_SAVES + _BYTES_A_FILE:
            return None
        return new_file(self._folder, f"{self._profile}-{time_stamp()}", SUFFIX)
