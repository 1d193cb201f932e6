"""What floats above every screen: toasts, tooltips and the ring of keyboard focus."""

from pygame import FRect
from pygame.typing import Point

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Motion, Tween, overshoot

_WIDEST_TIP = 280
_WIDEST_TOAST = 440
_TOAST_ICON = 32
_FADE = 0.15


class Toasts:
    """One at a time: the newest message is the one that matters."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._toast: tuple[str, str, Point | None, Tween, Tween] | None = None

    @property
    def showing(self) -> str | None:
        return self._toast[0] if self._toast and not self._toast[3].done else None

    def show(self, message: str, icon: str = "icons/info", above: Point | None = None) -> None:
        life, entrance = self._motion.timer(theme.TOAST), self._motion.tween(_FADE, overshoot)
        self._toast = message, icon, above, life, entrance

    def clear(self) -> None:
        self._toast = None

    def draw(self, canvas: Canvas) -> None:
        if not self._toast or not self.showing:
            return
        message, icon, above, life, entrance = self._toast
        text_size = canvas.paragraph_size(message, theme.ON_DARK, _WIDEST_TOAST)
        box = FRect(0, 0, text_size.x + _TOAST_ICON + 42, max(text_size.y, _TOAST_ICON) + 18)
        box.midbottom = (above[0], above[1]) if above else (canvas.bounds.centerx, 160)
        box.clamp_ip(inset(canvas.bounds, theme.GAP))
        fade = (1 - life.progress) * theme.TOAST / _FADE
        with canvas.group(box.inflate(20, 20), 0.7 + 0.3 * entrance.value, fade):
            canvas.plate(box, theme.TIP)
            inside = Cutter(inset(box, 14, 4))
            canvas.icon(icon, inside.left(_TOAST_ICON, 10).center, _TOAST_ICON)
            canvas.paragraph(message, theme.ON_DARK, inside.rest, "left")


def draw_pointer_aids(canvas: Canvas, controls: Controls, *, tooltips: bool) -> None:
    if focused := controls.shown.get(controls.focused or ""):
        canvas.plate(focused.rect.inflate(10, 10), theme.FOCUS_RING)
    if tooltips and (control := controls.due_tooltip()):
        size = canvas.paragraph_size(control.tooltip, theme.ON_DARK, _WIDEST_TIP)
        box = centred(control.rect.center, size.x + 24, size.y + 14)
        box.bottom = control.rect.top - 6
        if box.top < theme.GAP:
            box.top = control.rect.bottom + 6
        box.clamp_ip(inset(canvas.bounds, 6))
        canvas.plate(box, theme.TIP)
        canvas.paragraph(control.tooltip, theme.ON_DARK, inset(box, 10, 4))
