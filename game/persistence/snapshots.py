"""Games that a designer has put by under a name. Each is an ordinary save."""

from pathlib import Path

from game.base.errors import InputError, suggestion
from game.core.state import GameState
from game.persistence.atomic import write_atomically
from game.persistence.folders import UserFolders
from game.persistence.profiles import profile_names
from game.persistence.save_format import to_bytes
from game.persistence.store import is_profile_name, read_save


class Snapshots:
    def __init__(self, folders: UserFolders) -> None:
        self.folders, self.folder = folders, folders.home / "snapshots"

    def names(self) -> list[str]:
        return profile_names(self.folder)

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def save(self, name: str, state: GameState) -> None:
        """A snapshot that had the name is kept beside it, as NAME.json.bak."""
        if not is_profile_name(name):
            raise InputError(f"{name!r} cannot name a file; use letters, digits, spaces, - and _")
        path = self.path(name)
        try:
            if path.is_file():
                write_atomically(path.with_name(f"{path.name}.bak"), path.read_bytes())
            write_atomically(path, to_bytes(state, state.utc))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None

    def load(self, name: str) -> GameState:
        if name not in (names := self.names()):
            raise InputError(f"there is no snapshot {name}{suggestion(name, names)}")
        return read_save(self.path(name)).state
