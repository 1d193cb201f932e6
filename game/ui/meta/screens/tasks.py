"""What the rooms of chores and of achievements share."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.base.units import ceil_div
from game.meta.errands import Task
from game.ui.events.parts import Goal, draw_chips, draw_stop
from game.ui.kit import theme
from game.ui.kit.kit import Kit, abbreviated
from game.ui.kit.layout import centred_row
from game.ui.kit.widgets import Scroller, bar
from game.ui.stage import Stage

_GAP = 10


def goal_of_task(task: Task) -> Goal:
    if task.is_claimable:
        return Goal.READY
    return Goal.TAKEN if task.errand.done else Goal.AHEAD


def draw_prize(stage: Stage, name: str, rect: FRect, task: Task) -> None:
    """In a square. Several things huddle on a medallion."""
    rect = rect.move(0, 2 * stage.kit.motion.wave(0.9)) if task.is_claimable else rect
    if len(task.row.rewards) > 1:
        draw_stop(stage, name, rect, task.row.rewards, Goal.AHEAD)
    else:
        draw_chips(stage, name, rect, task.row.rewards)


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
    width = (rect.width + _GAP) / columns - _GAP
    with scroller.view(rect, lines * pitch - _GAP) as top:
        places = []
        for line in range(lines):
            strip = FRect(rect.x, top + line * pitch, rect.width, pitch - _GAP)
            places += centred_row(strip, min(columns, count - line * columns), width, _GAP)
        yield {index: place for index, place in enumerate(places) if place.colliderect(rect)}
