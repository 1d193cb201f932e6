"""Working out where things go costs more than drawing them, so what stands still is replayed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.repainting import Stroke

_REACH = 40
"""Controls may stand out from their panel by half of this."""
_LONGEST_LAG = 0.09
_RETAKES_A_FRAME = 3


class _Still(NamedTuple):
    strokes: list[Stroke]
    controls: dict[str, Control]


class Stills:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._fresh: dict[Hashable, _Still | None] = {}
        """None for a panel in which a wave or a tween has a part."""
        self._stale: dict[Hashable, tuple[_Still, float]] = {}
        self._retakes, self._counted_at = 0, -1.0

    def clear(self) -> None:
        self._fresh, self._stale = {}, {}

    def expire(self) -> None:
        """The game has changed. The frame has that to show, and no time for what may lag."""
        now = self._kit.motion.now
        self._retakes, self._counted_at = _RETAKES_A_FRAME, now
        if self._fresh:
            recent = {key: one for key, one in self._stale.items() if now - one[1] < _LONGEST_LAG}
            self._stale = recent | {key: (one, now) for key, one in self._fresh.items() if one}
            self._fresh = {}

    def draw(self, name: Hashable, rect: FRect, draw: Callable[[], None], may_lag: bool) -> None:
        kit, controls = self._kit, self._kit.controls
        is_near = rect.inflate(_REACH, _REACH).collidepoint(controls.pointer)
        touch = is_near and (controls.hovered and controls.hovered.name, controls.pressed)
        key = name, tuple(rect), kit.canvas.edition, kit.canvas.origin, kit.say.language, touch
        if still := self._fresh.get(key):
            self._show(still)
        elif key in self._fresh:
            draw()
        elif may_lag and not is_near and (still := self._good_enough(key)):
            self._show(still)
        else:
            self._take(key, draw)

    def _good_enough(self, key: Hashable) -> _Still | None:
        """Panels take turns to catch up, so that no frame has to redraw them all."""
        motion = self._kit.motion
        if self._counted_at != motion.now:
            self._retakes, self._counted_at = 0, motion.now
        still, since = self._stale.get(key, (None, 0))
        is_recent = 0 < motion.step < _LONGEST_LAG / 2 and motion.now - since < _LONGEST_LAG
        if still and is_recent and self._retakes >= _RETAKES_A_FRAME:
            return still
        self._retakes += 1
        return None

    def _take(self, key: Hashable, draw: Callable[[], None]) -> None:
        canvas, controls, motion = self._kit.canvas, self._kit.controls, self._kit.motion
        readings, refusals = motion.readings, canvas.allowance.refusals
        still, outer, shown = _Still([], {}), canvas.tape, controls.shown
        canvas.tape, controls.shown = still
        try:
            draw()
        finally:
            canvas.tape, controls.shown = outer, shown
        self._pass_on(still)
        self._stale.pop(key, None)
        if canvas.allowance.refusals == refusals:
            self._fresh[key] = still if motion.readings == readings else None

    def _show(self, still: _Still) -> None:
        self._kit.canvas.replay(still.strokes)
        self._pass_on(still)

    def _pass_on(self, still: _Still) -> None:
        """To the frame, and to any still that is being taken around this one."""
        self._kit.controls.shown.update(still.controls)
        if self._kit.canvas.tape is not None:
            self._kit.canvas.tape += still.strokes
