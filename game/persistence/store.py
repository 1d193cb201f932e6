"""One profile's files: the save, its backup and the lock that keeps a second game out."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from game.base.decoding import MAX_FILE_BYTES
from game.base.errors import InputError
from game.content.loader import read_bytes
from game.persistence.atomic import write_atomically
from game.persistence.save_format import DamagedSaveError, NewerSaveError, Save, from_bytes, verify

_PROFILE_NAME = re.compile(r"\w([\w .-]{0,58}[\w-])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


class SaveFailedError(InputError):
    pass


@dataclass(frozen=True)
class Loaded:
    save: Save
    recovered_from: Path | None = None
    """When the backup was used: where the bad file is kept, or where the save should have been."""


def read_save(path: Path) -> Save:
    return _read(path)[0]


def _read(path: Path) -> tuple[Save, bytes]:
    try:
        data = read_bytes(path)
        return from_bytes(data), data
    except InputError as error:
        raise type(error)(f"{path}: {error}") from None


def is_profile_name(name: str) -> bool:
    return bool(_PROFILE_NAME.fullmatch(name)) and not _WINDOWS_DEVICE.fullmatch(name)


class SaveStore:
    """Holds the profile's lock from creation until `close`. The system frees it after a kill."""

    def __init__(self, folder: Path, profile: str) -> None:
        if not is_profile_name(profile):
            raise InputError(
                f"--profile: {profile[:70]!r} cannot name a save. "
                "Use up to 60 letters, digits, spaces, dots, - and _"
            )
        self.path = folder / f"{profile}.json"
        self.backup = folder / f"{profile}.json.bak"
        self._last_good: bytes | None = None
        self._lock = FileLock(folder / f"{profile}.json.lock", timeout=0, thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise InputError(
                f"{self.path}: profile {profile} is already open in another copy of the game. "
                "Close that one, or choose another --profile"
            ) from None
        except OSError as error:
            raise InputError(f"{folder}: cannot keep saves here: {error.strerror}") from None
        for draft in folder.glob(f"{profile}.json.*.tmp"):
            with suppress(OSError):
                draft.unlink()

    def exists(self) -> bool:
        return self.path.exists() or self.backup.exists()

    def load(self) -> Loaded | None:
        """None for a new profile. Raises, and writes nothing, if too new or beyond recovery."""
        if not self.exists():
            return None
        if not self.path.exists():
            return self._recover(f"{self.path}: is missing")
        try:
            save, self._last_good = _read(self.path)
        except DamagedSaveError as damage:
            return self._recover(str(damage))
        self._spare_a_newer_backup()
        return Loaded(save)

    def write(self, data: bytes) -> None:
        if len(data) > MAX_FILE_BYTES:
            raise SaveFailedError(f"{self.path}: cannot be saved: too large to be read back")
        verify(data)
        try:
            write_atomically(self.path, data)  # First, as a kill loses whatever waits for the disk.
            write_atomically(self.backup, self._last_good or data)
        except OSError as error:
            raise SaveFailedError(f"{self.path}: cannot be saved: {error.strerror}") from None
        self._last_good = data

    def retire(self) -> None:
        """Moves the profile's files out of the way of a new game, without losing them."""
        for path in (self.path, self.backup):
            if path.exists():
                self._keep(path, "replaced")

    def close(self) -> None:
        self._lock.release()

    def _spare_a_newer_backup(self) -> None:
        with suppress(InputError):
            try:
                read_save(self.backup)
            except NewerSaveError:
                self._keep(self.backup, "newer")

    def _recover(self, fault: str) -> Loaded:
        try:
            save, self._last_good = _read(self.backup)
        except NewerSaveError:
            raise
        except InputError as error:
            raise DamagedSaveError(
                f"The save is damaged, and there is no good backup.\n{fault}\n{error}\n"
                "Nothing was changed. Move these files away, or choose another --profile"
            ) from None
        return Loaded(save, self._keep(self.path, "damaged") if self.path.exists() else self.path)

    def _keep(self, path: Path, label: str) -> Path:
        names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
        try:
            return path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise SaveFailedError(f"{path}: cannot be moved aside: {error.strerror}") from None
