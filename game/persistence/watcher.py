"""Notices files that are saved, added or removed, by looking again and again."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

QUIET_SECONDS = 0.12
"""Editors save in several steps, and an import replaces many files in a row."""

_DRAFT_STARTS = (".", "~", "#")
_DRAFT_ENDS = ("~", ".tmp", ".swp", ".bak", ".old")

_Stamps = dict[str, tuple[int, int, int]]


class Watcher:
    def __init__(self, places: Iterable[Path]) -> None:
        """Each place is a file or a folder."""
        self._places = [str(place) for place in places]
        self._reported = self._seen = self._scan()
        self._changed_at = 0.0

    def poll(self, now: float) -> list[Path]:
        """What differs since the last report, once nothing has changed for a moment."""
        stamps = self._scan()
        if stamps != self._seen:
            self._seen, self._changed_at = stamps, now
        if stamps == self._reported or now - self._changed_at < QUIET_SECONDS:
            return []
        before, self._reported = self._reported, stamps
        return sorted({Path(file) for file, _ in before.items() ^ stamps.items()})

    def _scan(self) -> _Stamps:
        stamps = _Stamps()
        for place in self._places:
            if Path(place).is_dir():
                _scan_folder(place, stamps)
            else:
                with suppress(OSError):
                    stamps[place] = _stamp(Path(place).stat())
        return stamps


def _scan_folder(folder: str, stamps: _Stamps) -> None:
    """A file may go between being listed and being asked about."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith(_DRAFT_STARTS) or entry.name.endswith(_DRAFT_ENDS):
                continue
            try:
                if entry.is_dir():
                    _scan_folder(entry.path, stamps)
                else:
                    stamps[entry.path] = _stamp(entry.stat())
            except OSError:
                continue


def _stamp(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_mtime_ns, stat.st_size, stat.st_ino
