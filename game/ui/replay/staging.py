"""Brings up the screen on which a player would have given a command."""

from game.base.grid import Cell
from game.core.board.state import MAIN, MINIGAME
from game.core.command import AnyCommand
from game.core.popups import Dismiss
from game.core.state import DuePopup
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.story.building import Begin, Build
from game.core.story.minigames import minigame_under_way
from game.engine.buying import CreatePurchase
from game.ui.events.doors import open_event
from game.ui.meta.rooms import Room, open_room
from game.ui.popups.flow import scene_of
from game.ui.popups.minigame import MinigamePopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.warehouse import WarehousePopup
from game.ui.scene import Place, Scene
from game.ui.stage import Stage

_ON_THE_BOARD = ("board", "bonuses", "chests", "orders", "production")
_POPUPS = {"warehouse": WarehousePopup, "shop": ShopPopup}


class Staging:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._place: Place | None = None
        self._over: object = None
        """What the popup on show was opened for."""
        self._top: Scene | None = None
        self._command: AnyCommand | None = None

    def set_for(self, command: AnyCommand) -> bool:
        """True if the screen has changed, and wants a moment to be seen."""
        if command is self._command:
            return False
        stage, before, self._command = self._stage, (self._place, self._over), command
        place, over = self._place_of(command) or self._place, self._subject_of(command)
        # A screen may have opened a popup of its own accord, which nobody is there to close.
        if (place, over) == before and stage.scenes.top is (self._top or stage.scenes.bottom):
            return False
        while len(list(stage.scenes)) > 1:
            stage.scenes.pop()
        if place and place is not self._place:
            stage.go(place)
        self._place, self._over = place, over
        self._open(over)
        self._top = stage.scenes.top
        return True

    def _place_of(self, command: AnyCommand) -> Place | None:
        if isinstance(command, Begin | Build):
            return Place.STORY
        is_on_the_board = _domain(command) in _ON_THE_BOARD or "cell" in dir(command)
        return Place.BOARD if is_on_the_board and _board(command) == MAIN else None

    def _subject_of(self, command: AnyCommand) -> object:
        if isinstance(command, Dismiss):
            return command.popup if command.popup in self._stage.game.state.popups else None
        if (board := _board(command)) != MAIN:
            return board.partition("/")[0]
        if (domain := _domain(command)) in set(Room):
            return Room(domain)
        if isinstance(command, CreatePurchase | OpenCheckout | Callback):
            return self._over
        activity = getattr(command, "activity", None)
        return activity or (None if "cell" in dir(command) else _POPUPS.get(domain))

    def _open(self, subject: object) -> None:
        stage = self._stage
        match subject:
            case Room():
                open_room(stage, subject)
            case DuePopup():
                stage.scenes.push(scene_of(stage, subject))
            case str() if subject == MINIGAME:
                if minigame := minigame_under_way(stage.game.world):
                    stage.scenes.push(MinigamePopup(stage, minigame))
            case str():
                open_event(stage, subject)
            case type():
                stage.scenes.push(subject(stage))


def cell_of(command: AnyCommand) -> Cell | None:
    """Where on the main board it acts."""
    cell: Cell | None = getattr(command, "target", None) or getattr(command, "cell", None)
    return cell if _board(command) == MAIN else None


def _domain(command: AnyCommand) -> str:
    """As `board` for game.core.board.moving, or `well` for game.meta.well."""
    return type(command).__module__.split(".")[2]


def _board(command: AnyCommand) -> str:
    return getattr(command, "board", MAIN)
