"""What can be pointed at. Widgets declare themselves as they draw, for the next frame's input."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.kit import theme
from game.ui.kit.motion import Motion

_NOWHERE = (-1000, -1000)


@dataclass(slots=True)
class Control:
    name: str
    rect: FRect
    on_click: Callable[[], object] | None = None
    tooltip: str = ""
    on_drag: Callable[[Vector2], None] | None = None
    on_step: Callable[[int], None] | None = None
    """The wheel over it, or the left and right keys while it has the focus."""
    repeats: bool = False
    """It acts as soon as it is pressed, and again and again while it is held."""

    @property
    def takes_presses(self) -> bool:
        return bool(self.on_click or self.on_drag)


class Repeater:
    """The rhythm of a held button or key."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._next: float | None = None

    def start(self, delay: float = theme.HOLD_DELAY) -> None:
        self._next = self._motion.now + delay

    def stop(self) -> None:
        self._next = None

    def fires(self) -> bool:
        if self._next is None or self._motion.now < self._next:
            return False
        self._next = self._motion.now + theme.HOLD_REPEAT
        return True


class ClickGuard:
    """For a button that stays under the pointer, so that a double click counts once."""

    def __init__(self, motion: Motion) -> None:
        self._motion, self._pause = motion, motion.timer(0)

    @property
    def is_paused(self) -> bool:
        return not self._pause.done

    def pause(self) -> None:
        """For when something new has come under the pointer."""
        self._pause = self._motion.timer(theme.DOUBLE_CLICK)

    def is_meant(self) -> bool:
        """True for the first of a quick run of clicks."""
        if is_meant := not self.is_paused:
            self.pause()
        return is_meant


class Controls:
    def __init__(self, motion: Motion, on_activate: Callable[[], None]) -> None:
        self.shown: dict[str, Control] = {}
        self.pointer = Vector2(_NOWHERE)
        self.hovered: Control | None = None
        self.pressed: str | None = None
        self.focused: str | None = None
        self.keyboard_in_use = False
        self.clip: FRect | None = None
        self._motion, self._on_activate = motion, on_activate
        self._hovered_since = 0.0
        self._parked_at: Vector2 | None = None
        self._repeater = Repeater(motion)

    def add(self, control: Control) -> None:
        if self.clip:
            control.rect = control.rect.clip(self.clip)
        if control.rect.height:
            self.shown[control.name] = control

    def clear(self) -> None:
        self.shown = {}

    def release_all(self) -> None:
        self.pressed = None
        self._repeater.stop()

    def pointer_left(self) -> None:
        self.pointer = Vector2(_NOWHERE)

    def is_hovered(self, name: str) -> bool:
        return self.hovered is not None and self.hovered.name == name

    def is_held(self, name: str) -> bool:
        return self.pressed == name and self.is_hovered(name)

    def park_pointer(self) -> None:
        """What a new screen happens to put under the pointer shows no tip until it moves."""
        self._parked_at = Vector2(self.pointer)

    def due_tooltip(self) -> Control | None:
        if self._parked_at is not None:
            return None
        rested = self._motion.now - self._hovered_since >= theme.TOOLTIP_DELAY
        hovered = self.hovered
        return hovered if hovered and hovered.tooltip and rested and not self.pressed else None

    def update(self) -> None:
        under = self._under_pointer(lambda control: control.takes_presses or bool(control.tooltip))
        if self._parked_at is not None and self._parked_at != self.pointer:
            self._parked_at = self.hovered = None
        if under and not self.is_hovered(under.name):
            self._hovered_since = self._motion.now
        self.hovered = under
        if under and self.is_held(under.name) and self._repeater.fires():
            self._click(under)

    def press(self) -> bool:
        """True if a control took it."""
        self.focused, self.keyboard_in_use = None, False
        self._hovered_since = float("inf")  # The player knows what it does; spare them the tip.
        control = self._under_pointer(lambda control: control.takes_presses)
        if control is None:
            return False
        self.pressed = control.name
        self.drag()
        if control.repeats:
            self._repeater.start()
            self._click(control)
        return True

    def drag(self) -> None:
        control = self.shown.get(self.pressed or "")
        if control and control.on_drag:
            control.on_drag(self.pointer)

    def release(self) -> None:
        control = self.shown.get(self.pressed or "")
        self.release_all()
        if control and not control.repeats and control.rect.collidepoint(self.pointer):
            self._click(control)

    def wheel(self, steps: int) -> None:
        control = self._under_pointer(lambda control: bool(control.on_step))
        if control and control.on_step:
            control.on_step(steps)

    def move_focus(self, step: int) -> None:
        names = [name for name, control in self.shown.items() if control.takes_presses]
        if self.focused in names:
            self.focused = names[(names.index(self.focused) + step) % len(names)]
        elif names:
            self.focused = names[0 if step > 0 else -1]

    def click_focused(self) -> bool:
        control = self.shown.get(self.focused or "")
        if control:
            self._click(control)
        return control is not None

    def step_focused(self, step: int) -> bool:
        control = self.shown.get(self.focused or "")
        if control and control.on_step:
            control.on_step(step)
            return True
        return False

    def _click(self, control: Control) -> None:
        if control.on_click:
            self._on_activate()
            # A held button gives up at the first refusal, or it would nag six times a second.
            if control.on_click() is False:
                self._repeater.stop()

    def _under_pointer(self, wanted: Callable[[Control], bool]) -> Control | None:
        for control in reversed(self.shown.values()):
            if control.rect.collidepoint(self.pointer) and wanted(control):
                return control
        return None
