"""What the rooms of chores and of achievements share."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect, Vector2

from game.base.units import ceil_div
from game.meta.errands import ErrandRow, Task
from game.ui.events.parts import Goal
from game.ui.kit import theme
from game.ui.kit.kit import Kit, abbreviated
from game.ui.kit.layout import split
from game.ui.kit.widgets import Scroller, bar

_GAP = 10
_DOUBLE_CLICK, _SAME_SPOT = 0.5, 16


def goal_of_task(task: Task) -> Goal:
    if task.is_claimable:
        return Goal.READY
    return Goal.TAKEN if task.errand.done else Goal.AHEAD


def task_in_words(kit: Kit, row: ErrandRow) -> str:
    return kit.say(f"task.{row.deed}", count=row.amount)


def draw_gauge(kit: Kit, rect: FRect, task: Task, fill: theme.Plate) -> None:
    count = f"{abbreviated(task.have)} / {abbreviated(task.row.amount)}"
    bar(kit, rect, task.have / task.row.amount, count, fill)


@contextmanager
def card_places(
    scroller: Scroller, rect: FRect, count: int, columns: int, lowest: float
) -> Iterator[dict[int, FRect]]:
    """Those in sight, by their index. They share the height, and scroll rather than be cramped."""
    lines = max(1, ceil_div(count, columns))
    pitch = max(lowest + _GAP, (rect.height + _GAP) / max(2, lines))
    with scroller.view(rect, lines * pitch - _GAP) as top:
        strips = (FRect(rect.x, top + n * pitch, rect.width, pitch - _GAP) for n in range(lines))
        places = [place for strip in strips for place in split(strip, columns, _GAP)][:count]
        yield {index: place for index, place in enumerate(places) if place.colliderect(rect)}


class Echo:
    """The second half of a double click, which must not land on what the first one brought."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._spot, self._pause = Vector2(), kit.motion.timer(0)

    def expect(self) -> None:
        self._spot = Vector2(self._kit.controls.pointer)
        self._pause = self._kit.motion.timer(_DOUBLE_CLICK)

    def muffle(self) -> None:
        """Call it after drawing."""
        controls = self._kit.controls
        if not self._pause.done and controls.pointer.distance_to(self._spot) < _SAME_SPOT:
            controls.clear()
