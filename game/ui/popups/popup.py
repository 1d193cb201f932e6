"""The frame, entrance and exit that all popups share."""

from collections.abc import Hashable

import pygame
from pygame import Color, FRect, Surface, Vector2
from pygame.event import Event as InputEvent

from game.engine.game import Game
from game.ui.input import CONFIRM_KEYS
from game.ui.kit import theme
from game.ui.kit.layout import centred, inset
from game.ui.kit.motion import Tween, overshoot
from game.ui.kit.widgets import icon_button, snowcap
from game.ui.scene import Scene
from game.ui.stage import Stage

_DELIBERATE_MOVE = 16
_OVERHANG = 70, 90


class Popup(Scene):
    is_page = False
    size = (520, 380)
    sound = "popup"
    dims = True
    frame, ribbon, heading = theme.POPUP_FRAME, theme.RIBBON, theme.TITLE

    def __init__(self, stage: Stage) -> None:
        self.stage, self.kit = stage, stage.kit
        self._entrance = self.kit.motion.tween(theme.POPUP_OPEN, overshoot)
        self.pause_input()
        self._exit: Tween | None = None
        self._last_look: Surface | None = None
        """It leaves as a picture, which spares the frames that draw what comes next."""
        self.kit.sound.play(self.sound)

    @property
    def game(self) -> Game:
        return self.stage.game

    @property
    def title(self) -> str:
        return ""

    @property
    def rect(self) -> FRect:
        return centred(self.kit.canvas.bounds.center, *self.size).move(0, 16)

    @property
    def gone(self) -> bool:
        return self._exit is not None and self._exit.done

    @property
    def at_rest(self) -> Hashable:
        """The counters catch up once they have stopped."""
        return None if self.is_page else (self.kit.say.language, self.stage.hud.at_rest)

    def pause_input(self) -> None:
        """As it opens, and when other buttons take the place of one that was just clicked."""
        self._deaf = self.kit.motion.timer(theme.POPUP_OPEN)
        self._pause = self.kit.motion.timer(theme.CLICK_PAUSE)
        self._opened_at = Vector2(self.kit.controls.pointer)
        self._listening = False

    def skip_entrance(self) -> None:
        self._entrance = self._deaf = self._pause = self.kit.motion.tween(0)

    def draw_body(self, body: FRect) -> None:
        pass

    def accept(self) -> None:
        """What Enter does."""
        self.close()

    def close(self) -> None:
        if self.stage.scenes.top is self:
            self.stage.scenes.pop()

    def leave(self) -> None:
        self._exit = self.kit.motion.tween(theme.POPUP_CLOSE)

    def vanish(self) -> None:
        self._last_look = None  # The popup itself may wait long for the garbage collector.

    def press(self, at: Vector2) -> None:
        if not self._listening:
            self._pause = self.kit.motion.timer(theme.CLICK_PAUSE)
        elif not self.rect.inflate(30, 70).collidepoint(at):
            self.close()

    def update(self) -> None:
        """Clicking steadily on one spot is how the game is played, and must not answer a popup."""
        controls = self.kit.controls
        moved = controls.pointer.distance_to(self._opened_at) > _DELIBERATE_MOVE
        attentive = moved or self._pause.done or controls.keyboard_in_use
        self._listening = self._listening or (self._deaf.done and attentive)

    def key_down(self, key: InputEvent) -> None:
        if key.key == pygame.K_ESCAPE:
            self.close()
        elif key.key in CONFIRM_KEYS and self._deaf.done:
            self.accept()

    def draw(self) -> None:
        canvas, rect = self.kit.canvas, self.rect
        if not self._exit and self.stage.scenes.top is not self:
            self._entrance = self.kit.motion.tween(0)  # Or it would come to rest half open.
        leaving = self._exit.progress if self._exit else 0
        presence = min(1, 2.5 * self._entrance.progress) * (1 - leaving)
        if not presence:  # The page beneath need not wait for what nobody can see yet.
            self.kit.controls.clear()
            return
        if self.dims:
            canvas.tint(Color(theme.WHITE).lerp(theme.DIM, presence))
        zoom = 0.75 + 0.25 * self._entrance.value - 0.08 * leaving
        if not self._exit:
            with canvas.group(rect.inflate(*_OVERHANG), zoom, presence):
                self._draw_whole(rect)
        else:
            if self._last_look is None:
                with canvas.layer(rect.inflate(*_OVERHANG)) as self._last_look:
                    self._draw_whole(rect)
            canvas.stamp_zoomed(self._last_look, rect.center, zoom, presence)
        if not self._listening:
            self.kit.controls.clear()

    def _draw_whole(self, rect: FRect) -> None:
        self.draw_frame(rect)
        self.draw_body(FRect(rect.x + 36, rect.y + 50, rect.width - 72, rect.height - 88))

    def draw_frame(self, rect: FRect) -> None:
        kit, canvas = self.kit, self.kit.canvas
        canvas.plate(rect, self.frame)
        self.draw_paper(inset(rect, 14, 16).move(0, -2))
        snowcap(kit, rect)
        width = min(rect.width - 130, max(240, canvas.measure(self.title, theme.TITLE) + 70))
        ribbon = centred((rect.centerx, rect.top + 6), width, 60)
        canvas.plate(ribbon, self.ribbon)
        canvas.text(self.title, self.heading, inset(ribbon, 18, 0).move(0, -3))
        icon_button(kit, "close", (rect.right - 16, rect.top + 14), 50, "icons/close", self.close)

    def draw_paper(self, rect: FRect) -> None:
        self.kit.canvas.plate(rect, theme.POPUP_PAPER)
