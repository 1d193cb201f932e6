"""Where the game's own files are, and where the player's go."""

import os
import sys
from dataclasses import dataclass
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
    def crashes(self) -> Path:
        return self.home / "crashes"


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
