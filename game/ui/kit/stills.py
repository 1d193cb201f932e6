"""Working out where things go costs more than drawing them, so what stands still is replayed."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.repainting import Stroke


class Still(NamedTuple):
    sprites: list[Stroke]
    controls: dict[str, Control]


def take_still(kit: Kit, draw: Callable[[], None]) -> Still | None:
    """Draws, and notes what that took. None if a wave or a tween had a part in it."""
    canvas, controls, readings = kit.canvas, kit.controls, kit.motion.readings
    still, outer, shown = Still([], {}), canvas.tape, controls.shown
    canvas.tape, controls.shown = still
    try:
        draw()
    finally:
        canvas.tape, controls.shown = outer, shown
    if outer is not None:
        outer += still.sprites
    shown.update(still.controls)
    return still if kit.motion.readings == readings else None


def show_still(kit: Kit, still: Still) -> None:
    kit.canvas.replay(still.sprites)
    if kit.canvas.tape is not None:
        kit.canvas.tape += still.sprites
    kit.controls.shown.update(still.controls)
