"""The saves in a folder, for choosing among them."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.base.errors import InputError
from game.base.units import Millis
from game.core.state import GameState
from game.persistence.store import read_save


class SavedGame(NamedTuple):
    profile: str
    state: GameState | None
    """None if it cannot be read. Opening it may still recover it, or will say why not."""
    saved_at: Millis = 0


def profile_names(folder: Path) -> list[str]:
    return sorted((path.stem for path in folder.glob("*.json")), key=str.casefold)


def saved_games(folder: Path) -> list[SavedGame]:
    games = []
    for profile in profile_names(folder):
        try:
            save = read_save(folder / f"{profile}.json")
            games.append(SavedGame(profile, save.state, save.saved_at))
        except InputError:
            games.append(SavedGame(profile, None))
    return games


def unused_name(games: list[SavedGame], stem: str) -> str:
    taken = {game.profile.casefold() for game in games}
    return next(name for n in count(2) if (name := f"{stem} {n}").casefold() not in taken)
