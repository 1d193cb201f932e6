"""An event's board, as a page of its own. Once the event is over, only its prizes are left."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.core.board.events import BoardEvent
from game.core.event import Event
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season
from game.ui.events.ahead import floor_backdrop
from game.ui.events.doors import open_event
from game.ui.events.fittings import draw_chest
from game.ui.events.screen import EventScreen
from game.ui.events.screens.boards.cards import pass_of
from game.ui.events.screens.boards.chain_card import draw_chain
from game.ui.events.screens.boards.column import draw_column
from game.ui.events.screens.boards.floor import Floor, best_floor
from game.ui.events.screens.boards.herald import Herald
from game.ui.events.screens.boards.portals import draw_portals
from game.ui.events.screens.boards.queue_card import way_back
from game.ui.events.screens.boards.season.screen import open_season
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, button
from game.ui.scene import Scene
from game.ui.scenes.backdrop import backdrop
from game.ui.scenes.top_bar import draw_top_bar
from game.ui.stage import Stage

_FLOOR_KEYS = {pygame.K_0 + number: number for number in range(1, 10)}


class BoardsScreen(EventScreen[Boards]):
    is_page = True
    music = "valley"
    sound = "whoosh"

    def __init__(self, stage: Stage, live: Boards, floor: int | None = None) -> None:
        super().__init__(stage, live)
        self.floor: Floor | None = None
        self._herald = Herald(self, self.visit)
        self._go_to(floor if floor and live.board(floor) else best_floor(live))

    @property
    def gone(self) -> bool:
        return True

    @property
    def busy(self) -> bool:
        return bool(self.floor and self.floor.table.busy)

    @property
    def wants_hand_cursor(self) -> bool:
        return bool(self.floor and self.floor.table.wants_hand_cursor)

    @property
    def gift_spot(self) -> Point:
        return way_back(self.floor.layout.queue).center if self.floor else self.rect.topright

    @property
    def last_words(self) -> str:
        return self.kit.say("side.over") if self.due else super().last_words

    def successor(self) -> Scene | None:
        if live := self.reloaded:
            return BoardsScreen(self.stage, live, self.floor.number if self.floor else None)
        return None

    def accept(self) -> None:
        """With a cell selected, Enter lifts its piece instead."""
        if self.floor and not self.live.run.unclaimed:
            self.floor.place()
        else:
            super().accept()

    def visit(self, number: int) -> None:
        if not self.floor or number == self.floor.number:
            return
        if not self.live.board(number):
            self.floor.explain_lock(number)
            return
        self.let_go()
        self.kit.effects.clear()
        self.kit.motion.cancel_calls()
        self.stage.scenes.fade()
        self.kit.sound.play("portal")
        self._go_to(number)

    def update(self) -> None:
        super().update()
        if self.floor and self.is_over:
            self.let_go()
            self.stage.scenes.fade()
            self.floor = None
        if self.floor:
            self.floor.update()
            self._herald.update()

    def show(self, event: Event) -> None:
        if not self.floor or self.stage.scenes.top is not self:
            self._show_under_a_popup(event)
            return
        super().show(event)
        if isinstance(event, BoardEvent):
            self.floor.shows.show(event)
        self._herald.show(event, self.floor)

    def draw(self) -> None:
        if self.floor is None:
            picture = floor_backdrop(self.kit, self.style.row, 1)
            self.kit.canvas.cover(backdrop(self.kit.canvas, picture))
            draw_top_bar(self.stage, with_home=False)
            self.kit.controls.clear()
            super().draw()
            return
        floor = self.floor
        floor.draw_setting()
        draw_column(self, floor.layout.goals)
        draw_portals(self.kit, self.live, floor, self.visit)
        floor.draw(self.stage.back_to_board)
        self._draw_top_bar()
        floor.table.view.draw_lifted(floor.layout.cells)

    def draw_field(self, rect: FRect) -> None:
        """After the end."""
        field = Cutter(inset(rect, 0, 14))
        if self.due:
            chest = field.right(field.rest.width / 2, 16).center
            draw_chest(self.stage, chest, self.kit.say("event.won"), self.due)
        place = centred(field.rest.center, 480, field.rest.height)
        draw_chain(self.stage, place, self.live)

    def press(self, at: Vector2) -> None:
        if self.floor is None:
            super().press(at)
        elif not self.floor.layout.info.collidepoint(at):
            self.floor.table.press(at)

    def drag(self, at: Vector2) -> None:
        if self.floor:
            self.floor.table.drag(at)

    def release(self, at: Vector2) -> None:
        if self.floor:
            self.floor.table.release(at)

    def key_down(self, key: InputEvent) -> None:
        if self.floor is None:
            super().key_down(key)
        elif (number := _FLOOR_KEYS.get(key.key, 0)) in self.floor.portals:
            self._take_portal(self.floor, number)
        elif not self.floor.table.key_down(key):
            self.close()

    def key_up(self, key: InputEvent) -> None:
        if self.floor:
            self.floor.table.keys.up(key)

    def let_go(self) -> None:
        if self.floor:
            self.floor.table.let_go()

    def _show_under_a_popup(self, event: Event) -> None:
        """Another event's screen shows its own prizes."""
        if not isinstance(self.stage.scenes.top, EventScreen) or self.stage.scenes.top is self:
            super().show(event)

    def _go_to(self, number: int) -> None:
        if self.is_over or not (board := self.live.board(number)):
            return
        self.stage.forget()  # The stills of another floor would place pieces there.
        self.floor = Floor(self.stage, self.live, number, board)
        keys: dict[int, Callable[[], object]] = {
            pygame.K_RETURN: self.accept,
            pygame.K_KP_ENTER: self.accept,
            pygame.K_a: self.claim,
            pygame.K_b: self.stage.back_to_board,
            pygame.K_p: self._open_pass,
        }
        self.floor.table.keys.anywhere |= keys

    def _take_portal(self, floor: Floor, number: int) -> None:
        """A piece in the hand goes through it alone."""
        if floor.table.hand.lifted and floor.table.hand.by_keyboard:
            floor.table.actions.drop_into(partial(floor.send, number))
        else:
            self.visit(number)

    def _open_pass(self) -> None:
        if isinstance(self.live, Season):
            open_season(self.stage, self.live)
        elif follower := pass_of(self.live):
            open_event(self.stage, follower.id)

    def _draw_top_bar(self) -> None:
        draw_top_bar(self.stage, with_home=False)
        strip = Cutter(self.stage.hud.rect)
        strip.right(56, 10)
        label, tooltip = [Icon("icons/close")], self.kit.say("side.leave")
        place = strip.right(56)
        button(
            self.kit, "close", place, label, self.close, theme.CREAM, tooltip=tooltip, icon_size=38
        )
