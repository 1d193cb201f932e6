"""Where the game's own files are, and where the player's go."""

import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

APP_NAME = "Hearthvale"
HOME_VARIABLE = "HEARTHVALE_HOME"
FROZEN = getattr(sys, "frozen", False)

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(name: str) -> Path:
    """The data, assets or saves folder: beside the executable, in the wheel or in the checkout."""
    if FROZEN:
        return Path(sys.executable).resolve().parent / name
    in_wheel = _PACKAGE / "bundled" / name
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / name


@dataclass(frozen=True)
class UserFolders:
    home: Path
    cache: Path

    @property
    def saves(self) -> Path:
        return self.home / "saves"

    @property
    def settings(self) -> Path:
        return self.home / "settings.json"

    @property
    def inbox(self) -> Path:
        return self.home / "inbox"

    @property
    def analytics(self) -> Path:
        return self.home / "analytics"

    @property
    def postcards(self) -> Path:
        return self.home / "postcards"

    @property
    def replays(self) -> Path:
        return self.home / "replays"

    @property
    def bugs(self) -> Path:
        return self.home / "bugs"


def user_path(typed: str | Path) -> Path:
    """A leading ~ is the home folder, unless it names no user."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        return Path(typed)


def user_folders(home: Path | None = None) -> UserFolders:
    if chosen := home or os.environ.get(HOME_VARIABLE):
        folder = user_path(chosen).absolute()
        return UserFolders(folder, folder / "cache")
    return UserFolders(
        platformdirs.user_data_path(APP_NAME, appauthor=False),
        platformdirs.user_cache_path(APP_NAME, appauthor=False),
    )


def time_stamp() -> str:
    """For a file's name, by the clock on the player's wall."""
    return f"{datetime.now():%Y%m%d-%H%M%S}"


def new_file(folder: Path, stem: str, suffix: str, data: bytes = b"") -> Path:
    """Under a name that no file has yet. A failure raises OSError, and leaves no half file."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in count(1):
        path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        path.write_bytes(data)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
