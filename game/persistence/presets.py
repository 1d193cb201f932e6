"""Saves that ship with the game, for starting in the middle."""

from pathlib import Path

from game.base.errors import InputError
from game.core.state import GameState
from game.persistence.folders import shipped, user_path
from game.persistence.store import read_save


def preset_names() -> list[str]:
    return sorted(path.stem for path in shipped("saves").glob("*.json"))


def load_preset(name: str) -> GameState:
    """By its name in the saves folder, or by the path of any save."""
    if name.removesuffix(".json") in preset_names() and not Path(name).is_file():
        return read_save(shipped("saves") / f"{name.removesuffix('.json')}.json").state
    if "/" in name or "\\" in name or name.endswith(".json"):
        return read_save(user_path(name)).state
    raise InputError(f"--from: there is no preset {name}. There are: {', '.join(preset_names())}")
