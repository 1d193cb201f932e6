"""Controls that leave the window or get in one another's way.

Two that want the pointer may overlap only by nesting: the later sits on a much larger one, or the
earlier has nothing but a tooltip and one holds the other wholly. A scroll area wants only the
wheel, and a tooltip in it may pass beneath a button, as it can be scrolled clear.
"""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.controls import Control

_SLACK = 1
"""In design units, for edges that touch but for rounding."""
_MOST_OF_ITS_HOST = 0.5


class Misplaced(NamedTuple):
    words: str
    controls: tuple[Control, ...]


def misplaced(controls: Collection[Control], window: FRect) -> Iterator[Misplaced]:
    """`controls` come in the order of drawing, so the later of two takes the pointer."""
    for control in controls:
        if not _lies_within(control, window):
            yield Misplaced(f"the control {control.name} leaves the window", (control,))
    scroll_areas = [control.rect for control in controls if control.on_step]
    pointed_at = [control for control in controls if control.takes_presses or control.tooltip]
    for under, over in combinations(pointed_at, 2):
        if _overlap(under, over) and not _is_meant(under, over, scroll_areas):
            yield Misplaced(f"the controls {under.name} and {over.name} overlap", (under, over))


def _is_meant(under: Control, over: Control, scroll_areas: list[FRect]) -> bool:
    if _sits_on(over, under):
        return True
    if under.takes_presses:
        return False
    scrolls = over.takes_presses and any(_lies_within(under, area) for area in scroll_areas)
    return scrolls or _lies_within(under, over.rect) or _lies_within(over, under.rect)


def _overlap(one: Control, other: Control) -> bool:
    return min(one.rect.clip(other.rect).size) > _SLACK


def _lies_within(control: Control, rect: FRect) -> bool:
    return rect.inflate(2 * _SLACK, 2 * _SLACK).contains(control.rect)


def _sits_on(guest: Control, host: Control) -> bool:
    """It may stand out, as a badge does on a corner."""
    is_small = _area(guest.rect) <= _MOST_OF_ITS_HOST * _area(host.rect)
    return is_small and host.rect.collidepoint(guest.rect.center)


def _area(rect: FRect) -> float:
    return rect.width * rect.height
