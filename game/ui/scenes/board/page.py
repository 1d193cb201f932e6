"""The board page: wires the board, its input and its panels together."""

from functools import partial

import pygame
from pygame import Vector2
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.core.board.events import BoardEvent
from game.core.bonuses.events import BubbleBurst
from game.core.chests.events import ChoicesOffered
from game.core.economy.events import Cause, GiftQueued
from game.core.event import Event
from game.core.orders.demand import spoken_for
from game.core.orders.events import OrderRerolled, OrderServed
from game.core.production.events import BoostChanged
from game.core.story.events import Funded
from game.core.warehouse.state import WAREHOUSE
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter
from game.ui.kit.snowfall import draw_snowfall
from game.ui.kit.widgets import Icon, button
from game.ui.pictures import piece_picture
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.scene import Scene
from game.ui.scenes.backdrop import paint_backdrop
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.animation import BoardAnimation
from game.ui.scenes.board.dock import Dock, dock_places
from game.ui.scenes.board.gestures import Gestures
from game.ui.scenes.board.hand import Hand
from game.ui.scenes.board.info import InfoPanel
from game.ui.scenes.board.keys import Keys
from game.ui.scenes.board.layout import BoardLayout, CellMap
from game.ui.scenes.board.note import draw_note
from game.ui.scenes.board.orders import OrderColumn
from game.ui.scenes.board.shows import BoardShows
from game.ui.scenes.board.side_cards import draw_gifts, draw_goal, first_gift_rect, show_funding
from game.ui.scenes.board.view import BoardView
from game.ui.scenes.story.page import StoryPage
from game.ui.stage import Stage


class BoardPage(Scene):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit, self._board = stage, stage.kit, stage.game.world.main_board
        self.hand = Hand(idle_since=stage.kit.motion.now)
        self.layout = BoardLayout(stage.kit.canvas.bounds, self._board.grid)
        self.animation = BoardAnimation(stage, self._cells)
        self.view = BoardView(stage, self._board, self.hand, self.animation)
        self._actions = BoardActions(stage, self._board, self.hand, self.animation)
        self._shows = BoardShows(stage, self.animation, lambda: self.layout)
        self._dock = Dock(stage, self._board, self.hand)
        self._gestures = Gestures(stage, self._actions, lambda: self.layout)
        self._keys = Keys(stage, self._actions, self._dock, self._cells)
        self._orders = OrderColumn(stage, self._actions)
        self._info = InfoPanel(stage, self._actions, self._dock.open_book)

    @property
    def busy(self) -> bool:
        return self._gestures.active or self.hand.lifted is not None

    @property
    def wants_hand_cursor(self) -> bool:
        piece = self._board.pieces.get(self._cells().cell_at(self._kit.controls.pointer) or "")
        return self.busy or bool(piece and not piece.is_covered)

    @property
    def gift_spot(self) -> Point:
        return first_gift_rect(self.layout.gifts).center

    def update(self) -> None:
        if self.layout.bounds != self._kit.canvas.bounds:
            self.layout = BoardLayout(self._kit.canvas.bounds, self._board.grid)
        self._gestures.update()
        self._keys.update()
        self.animation.update()
        self._orders.update(self.layout.orders)

    def show(self, event: Event) -> None:
        if self._stage.scenes.top is not self:
            return  # Its sparkles would be drawn over the popup.
        match event:
            case ChoicesOffered():
                self._stage.scenes.push(ChoicePopup(self._stage, event))
            case BoardEvent():
                if isinstance(event, BubbleBurst) and event.cell == self.hand.lifted:
                    self.let_go()
                self._shows.show(event)
            case OrderServed():
                door = dock_places(self.layout.dock)["warehouse"].center
                self._orders.hand_over(event, {**self._cells().centres, WAREHOUSE: Vector2(door)})
            case OrderRerolled():
                self._kit.sound.play("shuffle")
            case BoostChanged():
                self._kit.sound.play("boost")
                key = "boost.stepped_down" if event.automatic else "boost.set"
                message = self._kit.say(key if event.boost > 1 else f"{key}.off", boost=event.boost)
                self._kit.toasts.show(message, "icons/boost", self.layout.note.midbottom)
            case Funded():
                show_funding(self._stage, self.layout.goal, event)
            case GiftQueued(cause=Cause.BUILD | Cause.GENERATOR_SPACE):
                start = self.layout.goal if event.cause is Cause.BUILD else self.layout.dock
                self._kit.effects.fly(piece_picture(event.piece), start.center, self.gift_spot, 76)

    def draw(self) -> None:
        stage, kit, layout = self._stage, self._kit, self.layout
        kit.canvas.cover(kit.canvas.baked("board", None, self._paint_still_life))
        draw_snowfall(kit, 0.7, avoid=layout.frame)
        self._orders.draw(layout.orders)
        self.view.draw(layout.cells, stage.ask(spoken_for))
        draw_goal(stage, layout.goal, self._visit_story)
        draw_gifts(stage, layout.gifts, self._actions.place_gift)
        draw_note(stage, layout.note, self._actions.undo)
        self._info.draw(layout.info)
        if self.hand.lifted:
            self._dock.draw(layout.dock)
        else:
            stage.draw_still("dock", layout.dock, partial(self._dock.draw, layout.dock))
        self._offer_tooltip()
        spare = Cutter(stage.hud.draw(self._open_energy, self._open_settings))
        label, tooltip = [Icon("icons/home")], kit.say("tip.home")
        place = spare.right(56)
        button(
            kit, "home", place, label, self._visit_story, theme.CREAM, tooltip=tooltip, icon_size=42
        )
        self.view.draw_lifted(layout.cells)

    def press(self, at: Vector2) -> None:
        self.hand.idle_since = self._kit.motion.now
        # A click that just misses one of the panel's buttons must not deselect its piece.
        if not self.layout.info.collidepoint(at):
            self._gestures.press(at)

    def drag(self, at: Vector2) -> None:
        self._gestures.drag(at)

    def release(self, at: Vector2) -> None:
        self._gestures.release(at)
        self.hand.idle_since = self._kit.motion.now

    def key_down(self, key: InputEvent) -> None:
        self.hand.idle_since = self._kit.motion.now
        if self._gestures.active or (key.key == pygame.K_ESCAPE and self.busy):
            self.let_go()
        elif key.key == pygame.K_ESCAPE:
            self._open_settings()
        elif key.key == pygame.K_b:
            self._visit_story()
        else:
            self._keys.down(key)

    def key_up(self, key: InputEvent) -> None:
        self._keys.up(key)

    def let_go(self) -> None:
        self._gestures.cancel()
        self._keys.cancel()

    def _cells(self) -> CellMap:
        return self.layout.cells

    def _offer_tooltip(self) -> None:
        """The selected piece has the whole panel, so it needs none."""
        cell, say = self._cells().cell_at(self._kit.controls.pointer), self._kit.say
        piece = self._board.pieces.get(cell or "")
        if cell and piece and cell != self.hand.selected:
            name = say(f"info.{piece.cover}" if piece.is_hidden else f"piece.{piece.id}")
            self._kit.controls.add(Control(f"cell.{cell}", self._cells().tiles[cell], tooltip=name))

    def _paint_still_life(self) -> None:
        paint_backdrop(self._kit.canvas)
        self.view.paint_frame(self._cells())

    def _visit_story(self) -> None:
        self._kit.sound.play("whoosh")
        self._stage.scenes.push(StoryPage(self._stage))

    def _open_energy(self) -> None:
        self._stage.scenes.push(EnergyPopup(self._stage))

    def _open_settings(self) -> None:
        self._stage.scenes.push(SettingsPopup(self._stage))
