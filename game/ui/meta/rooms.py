"""Each daily system has a room. Its code is imported when it is first opened, for a quick start."""

from enum import StrEnum, auto
from pkgutil import resolve_name

from game.ui.scene import Scene
from game.ui.stage import Stage


class Room(StrEnum):
    """Its name is the text room.NAME, its art is in meta/NAME, and its code in screens/NAME."""

    SIGN_IN = auto()
    BOOSTS = auto()
    CHORES = auto()
    ACHIEVEMENTS = auto()
    PATROL = auto()
    WELL = auto()
    BUNDLES = auto()
    COMPANIONS = auto()
    COLLECTIONS = auto()
    FRIENDS = auto()
    WARDROBE = auto()
    MARKET = auto()
    HISTORY = auto()
    SHARE = auto()

    def picture(self, part: str = "icon") -> str:
        return f"meta/{self}/{part}"


def screen_of(stage: Stage, room: Room, subject: str = "") -> Scene:
    """`subject` is the tab, pet, friend or bundle to open on."""
    screen = resolve_name(f"game.ui.meta.screens.{room}:{room.title().replace('_', '')}Screen")
    opened: Scene = screen(stage, subject)
    return opened


def open_room(stage: Stage, room: Room, subject: str = "") -> None:
    stage.scenes.push(screen_of(stage, room, subject))
