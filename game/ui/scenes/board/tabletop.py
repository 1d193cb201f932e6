"""A board with all that it takes to play on it: view, animation, mouse and keys."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2
from pygame.event import Event as InputEvent

from game.base.grid import Cell
from game.core.board.events import BoardEvent
from game.core.board.state import Board
from game.core.bonuses.events import BubbleBurst
from game.core.world import World
from game.ui.kit.controls import Control
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.animation import BoardAnimation
from game.ui.scenes.board.gestures import Gestures, Outlet
from game.ui.scenes.board.hand import Hand
from game.ui.scenes.board.keys import Keys
from game.ui.scenes.board.layout import CellMap
from game.ui.scenes.board.shows import BoardShows, Doors
from game.ui.scenes.board.view import BoardView
from game.ui.stage import Stage


class Tabletop:
    def __init__(
        self,
        stage: Stage,
        board: Board,
        cells: Callable[[], CellMap],
        find_hint: Callable[[World], tuple[Cell, Cell] | None],
        doors: Callable[[], Doors] | None = None,
        outlets: Callable[[], Sequence[Outlet]] = tuple,
        cover: str | None = None,
        view: Callable[..., BoardView] = BoardView,
    ) -> None:
        """`cover` is a drawing that hides pieces in place of the snow."""
        self.board, self.cells, self._kit = board, cells, stage.kit
        self.hand = Hand(idle_since=stage.kit.motion.now)
        self.animation = BoardAnimation(stage, cells)
        self.view = view(stage, board, self.hand, self.animation, find_hint, cover)
        self.actions = BoardActions(stage, board, self.hand, self.animation)
        self.keys = Keys(stage, self.actions, cells)
        self._gestures = Gestures(stage, self.actions, cells, outlets)
        self.shows = BoardShows(stage, self.animation, doors or self._edges)

    @property
    def busy(self) -> bool:
        return self._gestures.active or self.hand.lifted is not None

    @property
    def wants_hand_cursor(self) -> bool:
        piece = self.board.pieces.get(self.cells().cell_at(self._kit.controls.pointer) or "")
        return self.busy or bool(piece and not piece.is_covered)

    def update(self) -> None:
        self._gestures.update()
        self.keys.update()
        self.animation.update()

    def show(self, event: BoardEvent) -> None:
        if event.board != self.board.id:
            return
        if isinstance(event, BubbleBurst) and event.cell == self.hand.lifted:
            self.let_go()
        self.shows.show(event)

    def press(self, at: Vector2) -> None:
        self.hand.idle_since = self._kit.motion.now
        self._gestures.press(at)

    def drag(self, at: Vector2) -> None:
        self._gestures.drag(at)

    def release(self, at: Vector2) -> None:
        self._gestures.release(at)
        self.hand.idle_since = self._kit.motion.now

    def key_down(self, key: InputEvent) -> bool:
        """False for an Esc that there was nothing to let go of for."""
        self.hand.idle_since = self._kit.motion.now
        if self._gestures.active or (key.key == pygame.K_ESCAPE and self.busy):
            self.let_go()
        elif key.key == pygame.K_ESCAPE:
            return False
        else:
            self.keys.down(key)
        return True

    def let_go(self) -> None:
        self._gestures.cancel()
        self.keys.cancel()

    def offer_tooltip(self, hidden: str | None = None) -> None:
        """`hidden` is a text key for the covers. The selected piece has a panel, and needs none."""
        cells, say = self.cells(), self._kit.say
        cell = cells.cell_at(self._kit.controls.pointer)
        piece = self.board.pieces.get(cell or "")
        if cell and piece and cell != self.hand.selected:
            name = (
                say(hidden or f"info.{piece.cover}")
                if piece.is_hidden
                else say(f"piece.{piece.id}")
            )
            self._kit.controls.add(Control(f"cell.{cell}", cells.tiles[cell], tooltip=name))

    def _edges(self) -> Doors:
        rect = self.cells().rect
        return Doors(rect.midtop, rect.midbottom)
