"""The saves in a folder, for choosing among them."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.base.errors import InputError
from game.core.state import GameState
from game.persistence.store import read_save


class SavedGame(NamedTuple):
    profile: str
    state: GameState | None
    """None if it cannot be read. Opening it may still recover it, or will say why not."""


def saved_games(folder: Path) -> list[SavedGame]:
    games = []
    for path in sorted(folder.glob("*.json"), key=lambda path: path.stem.casefold()):
        try:
            games.append(SavedGame(path.stem, read_save(path).state))
        except InputError:
            games.append(SavedGame(path.stem, None))
    return games


def unused_name(games: list[SavedGame], stem: str) -> str:
    taken = {game.profile.casefold() for game in games}
    return next(name for n in count(2) if (name := f"{stem} {n}").casefold() not in taken)
