"""A strip that is longer than its window, and slides sideways."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.ui.events.screens.passes import look
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.widgets import badge

_STEP = 130
_STEPS_OF_AN_ARROW = 3
_DELIBERATE_DRAG = 8
ARROW = 40


class Reel:
    def __init__(self, kit: Kit, name: str) -> None:
        self._kit, self._name = kit, name
        self._offset = self._goal = self._hidden = 0.0
        self._grip: float | None = None
        self._is_dragged = False

    @contextmanager
    def view(self, rect: FRect, length: float) -> Iterator[float]:
        """Yields the x at which the strip starts."""
        kit, controls = self._kit, self._kit.controls
        if controls.pressed is None:
            self._grip, self._is_dragged = None, False
        self._hidden = max(0, length - rect.width)
        self._goal = clamp(self._goal, 0, self._hidden)
        self._offset = clamp(kit.motion.approach(self._offset, self._goal), 0, self._hidden)
        controls.add(Control(self._name, rect, on_drag=self._drag, on_step=self.step))
        # The wheel counts towards the player as negative, and that should lead on.
        controls.add(Control(f"{self._name}.wheel", rect, on_step=lambda steps: self.step(-steps)))
        controls.clip = rect
        with kit.canvas.clipped(rect):
            yield rect.left - self._offset
        controls.clip = None

    def add(
        self, name: str, rect: FRect, on_click: Callable[[], object] | None, tooltip: str
    ) -> None:
        """A control on the strip. A drag may start on it, and is then no click."""
        on_drag = self._drag if on_click else None
        on_click = None if self._is_dragged else on_click
        self._kit.controls.add(Control(name, rect, on_click, tooltip, on_drag))

    def slide_to(self, offset: float, *, at_once: bool) -> None:
        self._goal = offset
        if at_once:
            self._offset = offset

    def step(self, steps: int) -> None:
        self._goal += steps * _STEP

    @property
    def can_go_back(self) -> bool:
        return self._goal > 0

    def draw_arrows(self, rect: FRect, waiting: tuple[int, int]) -> None:
        """`waiting` counts the prizes that are out of sight on each side."""
        reach = rect.width / 2 - ARROW / 2 - 2
        if self.can_go_back:
            self._draw_arrow("back", look.BACK, rect.move(-reach, 0), -1, waiting[0])
        if self._goal < self._hidden:
            self._draw_arrow("on", look.ON, rect.move(reach, 0), 1, waiting[1])

    def _draw_arrow(self, name: str, picture: str, at: FRect, way: int, waiting: int) -> None:
        kit, name, place = self._kit, f"{self._name}.{name}", centred(at.center, ARROW)
        on_click = partial(self.step, way * _STEPS_OF_AN_ARROW)
        kit.controls.add(Control(name, place, on_click, repeats=True))
        kit.canvas.icon(picture, place.center, ARROW, 1.1 if kit.controls.is_hovered(name) else 1)
        if waiting:
            badge(kit, (place.centerx, place.top - 3), str(waiting))

    def _drag(self, pointer: Vector2) -> None:
        if self._grip is None:
            self._grip = pointer.x + self._offset
        elif self._is_dragged or abs(self._grip - pointer.x - self._offset) > _DELIBERATE_DRAG:
            self._is_dragged = True
            self.slide_to(self._grip - pointer.x, at_once=True)
