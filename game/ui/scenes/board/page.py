"""The board page: wires the board, its input and its panels together."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.content.economy import Currency
from game.content.flows import Flow
from game.core.board.events import Awarded, BoardEvent
from game.core.board.hints import hint
from game.core.chests.events import ChoicesOffered
from game.core.economy.events import Cause, GiftQueued
from game.core.event import Event
from game.core.meta.events import TrickDone
from game.core.orders.demand import spoken_for
from game.core.orders.events import OrderRerolled, OrderServed
from game.core.production.events import BoostChanged
from game.core.warehouse.state import WAREHOUSE
from game.liveops.events import ActivityEvent, TokenCashed
from game.meta.events import HeartsGained, Tipped
from game.ui.events.cheering import cheer
from game.ui.events.doors import open_calendar
from game.ui.events.rail import RAIL_WIDTH, Rail, on_the_rail
from game.ui.events.weather import draw_storm
from game.ui.kit.snowfall import draw_snowfall
from game.ui.pictures import BACKDROP, piece_picture
from game.ui.popups.choice import ChoicePopup
from game.ui.scene import Place, Scene
from game.ui.scenes.backdrop import paint_backdrop, prepare_backdrop
from game.ui.scenes.board.dock import Dock, dock_places
from game.ui.scenes.board.gestures import Outlet
from game.ui.scenes.board.gift_card import draw_gifts, first_gift_rect
from game.ui.scenes.board.info import InfoPanel
from game.ui.scenes.board.layout import BoardLayout
from game.ui.scenes.board.note import draw_note
from game.ui.scenes.board.orders import OrderColumn
from game.ui.scenes.board.perch import Perch, has_perch, pet_spot
from game.ui.scenes.board.shows import Doors
from game.ui.scenes.board.skin import worn_skin
from game.ui.scenes.board.tabletop import Tabletop
from game.ui.scenes.board.trick_shows import TrickShows
from game.ui.scenes.story.goal_card import draw_goal
from game.ui.scenes.top_bar import draw_top_bar, open_settings
from game.ui.stage import Stage

_NUMBER_KEYS = range(pygame.K_1, pygame.K_9 + 1)


class BoardPage(Scene):
    music = "valley"
    flow, quiet = Flow.HOME, True

    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit, self._board = stage, stage.kit, stage.game.world.main_board
        self.layout = BoardLayout(stage.kit.canvas.bounds, self._board.grid)
        self.table = Tabletop(
            stage, self._board, lambda: self.layout.cells, hint, self._doors, self._outlets
        )
        self.hand, self.view = self.table.hand, self.table.view
        self._dock = Dock(stage, self._board, self.hand)
        self._orders = OrderColumn(stage, self.table.actions)
        self._info = InfoPanel(stage, self.table.actions, self._dock.open_book)
        self._rail = Rail(stage)
        self.perch, self._tricks = Perch(stage), TrickShows(stage, self.table.animation)
        self._last_deed = Vector2()
        self._bind_keys()

    @property
    def busy(self) -> bool:
        return self.table.busy

    @property
    def wants_hand_cursor(self) -> bool:
        return self.table.wants_hand_cursor

    @property
    def gift_spot(self) -> Point:
        return first_gift_rect(self.layout.gifts).center

    @property
    def order_cards(self) -> dict[int, FRect]:
        return self._orders.places

    def prepare(self) -> None:
        prepare_backdrop(self._kit.canvas, BACKDROP)
        for piece in self._board.pieces.values():
            self._kit.canvas.prepare(piece_picture(piece.id))

    def update(self) -> None:
        rail = RAIL_WIDTH if self._stage.ask(on_the_rail) else 0
        layout, bounds, perch = self.layout, self._kit.canvas.bounds, self._stage.ask(has_perch)
        is_stale = layout.rail.width != rail or bool(layout.perch) != perch
        if layout.bounds != bounds or (is_stale and not self.busy):
            self.layout = BoardLayout(bounds, self._board.grid, rail, perch)
        self.table.update()
        self._orders.update(self.layout.orders)

    def show(self, event: Event) -> None:
        if isinstance(event, TokenCashed):
            self.table.let_go()  # It may be the piece in hand.
        if self._stage.scenes.top is not self:
            return  # Its sparkles would be drawn over the popup.
        self._tricks.note(event)
        match event:
            case ChoicesOffered():
                self._stage.scenes.push(ChoicePopup(self._stage, event))
            case BoardEvent():
                self.table.show(event)
                if not isinstance(event, Awarded):
                    self._last_deed = self.layout.cells.centres[event.cell]
                elif event.cause is Cause.ACTIVITY:
                    self.table.animation.arc(event.cell, self._last_deed)
            case ActivityEvent():
                cheer(self._stage, event, self._last_deed, self._rail.spot_of(event.activity))
            case OrderServed():
                door = Vector2(self._warehouse_button().center)
                self._last_deed = self._orders.guest_of(event.order) or self._last_deed
                self._orders.hand_over(event, {**self.layout.cells.centres, WAREHOUSE: door})
            case HeartsGained() | Tipped():
                self._orders.thank(event)
            case OrderRerolled():
                self._kit.sound.play("shuffle")
            case BoostChanged():
                self._kit.sound.play("boost")
                key = "boost.stepped_down" if event.automatic else "boost.set"
                message = self._kit.say(key if event.boost > 1 else f"{key}.off", boost=event.boost)
                self._kit.toasts.show(message, "icons/boost", self.layout.note.midbottom)
            case TrickDone():
                self.perch.figure.cheer()
                self._tricks.show(event, self._pet_spot())
            case GiftQueued(cause=Cause.GENERATOR_SPACE | Cause.COMPANION):
                by_pet = event.cause is Cause.COMPANION
                start = self._pet_spot() if by_pet else self.layout.dock.center
                self._kit.effects.fly(piece_picture(event.piece), start, self.gift_spot, 76)

    def draw(self) -> None:
        stage, kit, layout, actions = self._stage, self._kit, self.layout, self.table.actions
        setting = tuple(layout.frame), stage.ask(worn_skin)
        kit.canvas.cover(kit.canvas.baked("board", setting, self._paint_still_life))
        draw_storm(stage)
        draw_snowfall(kit, 0.7, avoid=layout.frame)
        self._orders.draw(layout.orders)
        self.view.draw(layout.cells, stage.ask(spoken_for))
        still = partial(stage.draw_still, may_lag=True)
        saved = round(stage.hud.shown[Currency.COIN])
        still(("goal", saved), layout.goal, partial(draw_goal, stage, layout.goal))
        draw_gifts(stage, layout.gifts, actions.place_gift)
        if layout.perch:
            self.perch.draw(layout.perch)
        note = "note", kit.settings.hints, stage.guide_is_speaking
        still(note, layout.note, partial(draw_note, stage, layout.note, actions))
        info = "info", self.hand.lifted or self.hand.selected
        still(info, layout.info, partial(self._info.draw, layout.info))
        if self.hand.lifted:
            self._dock.draw(layout.dock)
        else:
            still("dock", layout.dock, partial(self._dock.draw, layout.dock))
        if layout.rail.width:
            still("rail", layout.rail, partial(self._rail.draw, layout.rail))
        self.table.offer_tooltip()
        draw_top_bar(stage)
        self.view.draw_lifted(layout.cells)

    def press(self, at: Vector2) -> None:
        # A click that just misses one of the panel's buttons must not deselect its piece.
        if not self.layout.info.collidepoint(at):
            self.table.press(at)

    def drag(self, at: Vector2) -> None:
        self.table.drag(at)

    def release(self, at: Vector2) -> None:
        self.table.release(at)

    def key_down(self, key: InputEvent) -> None:
        if not self.table.key_down(key):
            open_settings(self._stage)

    def key_up(self, key: InputEvent) -> None:
        self.table.keys.up(key)

    def let_go(self) -> None:
        self.table.let_go()

    def _bind_keys(self) -> None:
        keys, actions, dock = self.table.keys, self.table.actions, self._dock
        keys.on_selection |= {
            pygame.K_DELETE: actions.sell,
            pygame.K_BACKSPACE: actions.sell,
            pygame.K_r: actions.pay,
            pygame.K_v: actions.store,
        }
        keys.anywhere |= {
            pygame.K_w: dock.open_warehouse,
            pygame.K_s: dock.open_shop,
            pygame.K_c: dock.open_book,
            pygame.K_p: self.perch.open_room,
            pygame.K_e: self._rail.open_first,
            pygame.K_l: partial(open_calendar, self._stage),
            pygame.K_x: dock.next_boost,
            pygame.K_g: actions.place_gift,
            pygame.K_z: actions.undo,
            pygame.K_i: actions.show_selected_chain,
            pygame.K_b: partial(self._stage.go, Place.STORY),
            pygame.K_h: partial(self._stage.go, Place.HOME),
        }
        keys.anywhere |= {key: partial(self._serve, n) for n, key in enumerate(_NUMBER_KEYS)}

    def _serve(self, place: int) -> None:
        for order in self._stage.game.state.orders.open[place : place + 1]:
            self.table.actions.serve(order.id)

    def _warehouse_button(self) -> FRect:
        return dock_places(self.layout.dock)["warehouse"]

    def _pet_spot(self) -> Vector2:
        return pet_spot(self.layout.perch or self.layout.gifts)

    def _outlets(self) -> list[Outlet]:
        return [Outlet(self._warehouse_button().inflate(16, 16), self.table.actions.store)]

    def _doors(self) -> Doors:
        return Doors(self.gift_spot, self._warehouse_button().center)

    def _paint_still_life(self) -> Iterator[None]:
        yield from paint_backdrop(self._kit.canvas, BACKDROP)
        self.view.paint_frame(self.layout.cells, self._stage.ask(worn_skin))
