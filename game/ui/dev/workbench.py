"""Shares the window and its input between the game and the designer panel."""

from collections import deque

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.persistence.table_source import TableSource
from game.ui.app import App
from game.ui.dev import look, marks
from game.ui.dev.desk import Desk
from game.ui.dev.form import Form
from game.ui.dev.panel import Panel, mean_ms
from game.ui.dev.reloading import Reloader
from game.ui.kit.canvas import Canvas
from game.ui.kit.overlays import draw_pointer_aids

_FRAMES_KEPT = 120
_NOWHERE = Vector2(-1000, -1000)
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_TYPING = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Workbench:
    def __init__(self, app: App, source: TableSource) -> None:
        self.is_open = False
        self.desk = Desk(app)
        self._app, self._kit = app, app.kit
        self._canvas = Canvas(app.kit.art, app.window.get_surface())
        self._canvas.overflows = app.kit.canvas.overflows
        self.reloader = Reloader(self.desk, source, self._canvas)
        self.frames: deque[float] = deque(maxlen=_FRAMES_KEPT)
        self.form = Form(app.kit, self._canvas)
        self.panel = Panel(self.desk, self.reloader, self.form, self.frames)
        self._room = Surface((0, 0))
        self._pressed = False

    @property
    def typing_at(self) -> Rect | None:
        field = self.form.controls.shown.get(self.form.typing_in or "")
        points = self._app.window.size[1] / self._canvas.bounds.height
        return Rect([side * points for side in field.rect]) if field else None

    def takes(self, event: pygame.Event) -> bool:
        """True of an event that the game must not see."""
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_F1:
            self._toggle()
            return True
        if not self.is_open or key == pygame.K_F11:
            return False
        if event.type in _POINTING:
            return self._takes_pointer(event)
        if event.type == pygame.MOUSEWHEEL and self._is_pointed_at():
            self.form.controls.wheel(event.y)
            return True
        if event.type in _TYPING and self.form.typing_in:
            self.form.take(event)
            self.desk.revision += 1
            return True
        if event.type == pygame.WINDOWLEAVE:
            self.form.point_at(_NOWHERE)
        return key == pygame.K_ESCAPE and self.panel.give.put_down()

    def room_for_game(self, window: Surface) -> Surface:
        """Not a subsurface, which would outlive the window's pixels when that is resized."""
        self._canvas.aim_at(window)
        if not self.is_open:
            return window
        size = self._canvas.pixels(self.panel.rect).left, window.height
        if self._room.size != size:
            self._room = Surface(size, 0, window)
        return self._room

    def update(self, seconds: float) -> None:
        self.frames.append(self._app.frame_ms)
        if self._app.loading:
            return
        self.desk.update(seconds)
        self.reloader.update()
        if self.is_open:
            self.panel.update(seconds)

    def draw(self, window: Surface) -> None:
        canvas, room = self._canvas, FRect(self._canvas.bounds)
        if not self.is_open:
            marks.draw_hint(canvas, self._kit.say("panel.hint", time=mean_ms(self.frames)))
            self._draw_faults(room)
            return
        room.width -= look.WIDTH
        self._draw_game(window)
        self._draw_faults(room)
        self.form.controls.clear()
        self.panel.draw()
        draw_pointer_aids(canvas, self.form.controls, tooltips=True)

    def close(self) -> None:
        self.form.focus(None)
        self.reloader.close()

    def _toggle(self) -> None:
        self.is_open, self._pressed = not (self.is_open or self._app.loading), False
        self._app.stage.scenes.let_go()
        self.panel.give.put_down()
        self.form.focus(None)
        self.form.point_at(_NOWHERE)

    def _is_pointed_at(self) -> bool:
        return self.panel.rect.collidepoint(self.form.controls.pointer)

    def _takes_pointer(self, event: pygame.Event) -> bool:
        """A press that began on the panel is the panel's until it is released."""
        pixel = Vector2(event.pos) * self._canvas.target.height / self._app.window.size[1]
        self.form.point_at(pixel)
        if not (self._pressed or self._is_pointed_at()):
            at = pixel / self._kit.canvas.scale
            return event.type == pygame.MOUSEBUTTONDOWN and self._takes_press(event.button, at)
        if not self._pressed:  # For the game, the pointer has left the window.
            self._kit.controls.pointer_left()
            self._app.stage.scenes.let_go()
        if event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT:
            self._pressed = event.type == pygame.MOUSEBUTTONDOWN
            self.form.take(pygame.Event(event.type, event.dict | {"pos": pixel}))
            (self.form.controls.press if self._pressed else self.form.controls.release)()
            self.desk.revision += 1
        return True

    def _takes_press(self, button: int, at: Vector2) -> bool:
        """One on the game."""
        self.form.focus(None)
        if button != pygame.BUTTON_LEFT:
            return button == pygame.BUTTON_RIGHT and self.panel.give.put_down()
        return self.desk.on_board and self.panel.tab.press_on_board(at)

    def _draw_game(self, window: Surface) -> None:
        panel, desk = self.panel, self.desk
        if desk.on_board and panel.tab is panel.give and (piece := panel.give.in_hand):
            marks.draw_piece_in_hand(desk, piece)
        window.blit(self._room)
        if desk.on_board:
            picked = panel.orders.picked if panel.tab is panel.orders else None
            marks.draw_order_costs(desk, self._canvas, picked)

    def _draw_faults(self, room: FRect) -> None:
        say, canvas = self._kit.say, self._canvas
        if faults := self.reloader.faults:
            marks.draw_banner(canvas, room, say("panel.faults"), faults, look.FAULT)
        elif gaps := self.reloader.gaps:
            marks.draw_banner(canvas, room, say("panel.gaps"), gaps, look.WARNING)
