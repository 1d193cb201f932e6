"""Working out where things go costs more than drawing them, so what stands still is replayed."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.repainting import Stroke


class Still(NamedTuple):
    sprites: list[Stroke]
    controls: dict[str, Control]


def take_still(kit: Kit, draw: Callable[[], None]) -> Still:
    """Draws, and notes what that took. Nothing in it may fade or move."""
    still, shown = Still([], {}), kit.controls.shown
    kit.canvas.tape, kit.controls.shown = still
    try:
        draw()
    finally:
        kit.canvas.tape, kit.controls.shown = None, shown
    shown.update(still.controls)
    return still


def show_still(kit: Kit, still: Still) -> None:
    kit.canvas.replay(still.sprites)
    kit.controls.shown.update(still.controls)
