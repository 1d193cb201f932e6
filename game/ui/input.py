"""Sends the window's events to the controls, or else to the top scene."""

from contextlib import suppress
from typing import Protocol

import pygame
from pygame import Vector2
from pygame.event import Event

from game.persistence.settings import MAX_WINDOW_SIDE
from game.ui.stage import Stage

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_STEP_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class Gate(Protocol):
    """Stands between the player and the scenes."""

    def admits(self, at: Vector2) -> bool: ...

    def takes(self, key: int) -> bool: ...


class InputRouter:
    def __init__(self, stage: Stage, window: pygame.Window, gate: Gate) -> None:
        self.focused = self.visible = True
        self._stage, self._window = stage, window
        self._controls, self._scenes = stage.kit.controls, stage.scenes
        self._gate = gate
        self._hand_cursor = self._typing = False

    def route(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._stage.quitting = True
            case pygame.MOUSEMOTION:
                self._move(self._point_at(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._point_at(event))
            case pygame.TEXTINPUT | pygame.TEXTEDITING if field := self._scenes.top.text_field:
                field.type(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._scenes.top.release(self._point_at(event))
                self._controls.release()
            case pygame.MOUSEWHEEL:
                self._controls.wheel(event.y)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._key_up(event)
            case _:
                self._window_event(event)

    def update_cursor(self) -> None:
        hovered = self._controls.hovered
        hand = self._scenes.top.wants_hand_cursor or bool(hovered and hovered.takes_presses)
        if hand != self._hand_cursor:
            self._hand_cursor = hand
            with suppress(pygame.error):  # A window off screen has no cursors.
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
                )

    def update_typing(self, elsewhere: pygame.Rect | None) -> None:
        """Text input is on only in a text field, or an input method would swallow the keys."""
        place, field = elsewhere, self._scenes.top.text_field
        if field and place is None:
            place = pygame.Rect([side / self._units_per_point for side in field.rect])
        if (typing := place is not None) != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        if place is not None:
            pygame.key.set_text_input_rect(place)

    @property
    def _units_per_point(self) -> float:
        """By the height, as the designer panel may have a share of the width."""
        return self._stage.kit.canvas.bounds.height / self._window.size[1]

    def _press(self, at: Vector2) -> None:
        self._stage.acted_at = self._stage.game.state.now
        self._scenes.let_go()
        if self._gate.admits(at) and not self._controls.press():
            self._scenes.top.press(at)

    def _key_up(self, event: Event) -> None:
        if field := self._scenes.top.text_field:
            field.let_go()
        self._scenes.top.key_up(event)

    def _point_at(self, event: Event) -> Vector2:
        """On a HiDPI screen, the window's points are not the surface's pixels."""
        self._controls.pointer = Vector2(event.pos) * self._units_per_point
        return self._controls.pointer

    def _move(self, at: Vector2) -> None:
        self._controls.drag()
        if self._stage.kit.canvas.bounds.collidepoint(at):
            self._scenes.top.drag(at)
        else:
            self._scenes.top.let_go()

    def _key_down(self, event: Event) -> None:
        controls, settings = self._controls, self._stage.kit.settings
        # Those who play by mouse close popups with Esc too, and want no keys shown for it.
        controls.keyboard_in_use |= event.key != pygame.K_ESCAPE
        self._stage.acted_at, field = self._stage.game.state.now, self._scenes.top.text_field
        if field and (field.key_down(event) or event.key == pygame.K_SPACE):
            return
        if event.key == pygame.K_F11:
            settings.fullscreen = not settings.fullscreen
        elif event.key == pygame.K_TAB:
            controls.move_focus(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif not (self._focus_takes(event.key) or self._gate.takes(event.key)):
            controls.focused = None
            self._scenes.top.key_down(event)

    def _focus_takes(self, key: int) -> bool:
        if key in _STEP_KEYS:
            return self._controls.step_focused(_STEP_KEYS[key])
        return key in CONFIRM_KEYS and self._controls.click_focused()

    def _window_event(self, event: Event) -> None:
        self._stage.kit.canvas.repainter.forget()  # The system may have spoilt the window's pixels.
        match event.type:
            case pygame.WINDOWLEAVE:
                self._controls.pointer_left()
                self._scenes.let_go()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.focused = event.type == pygame.WINDOWFOCUSGAINED
                if not self.focused:
                    self._scenes.let_go()
                elif self._scenes.page.flow:
                    self._stage.fetch_mail()
            case pygame.WINDOWMINIMIZED:
                self.visible = False
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self.visible = True
            case pygame.WINDOWSIZECHANGED:
                self._scenes.let_go()
                settings, (width, height) = self._stage.kit.settings, self._window.size
                if not settings.fullscreen:
                    settings.window_size = min(width, MAX_WINDOW_SIDE), min(height, MAX_WINDOW_SIDE)
