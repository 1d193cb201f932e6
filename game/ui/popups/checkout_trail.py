"""The steps that a purchase has taken, and those that lie ahead of it."""

from collections.abc import Sequence

from pygame import FRect

from game.core.store.state import Step
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, split
from game.ui.kit.widgets import bar

_HAPPY_PATH = (Step.CREATED, Step.PENDING_PAYMENT, Step.PAID, Step.FULFILLED)
_DISC = 46


def draw_trail(kit: Kit, rect: FRect, trail: Sequence[Step]) -> None:
    steps = _HAPPY_PATH if set(trail) <= set(_HAPPY_PATH) else trail
    columns = split(rect, len(steps), 0)
    track = centred((rect.centerx, rect.top + _DISC / 2), rect.width - columns[0].width, 14)
    bar(kit, track, (len(trail) - 1) / max(1, len(steps) - 1))
    for column, step in zip(map(Cutter, columns), steps, strict=True):
        disc = centred(column.top(_DISC, 2).center, _DISC)
        if step not in trail:
            kit.canvas.plate(disc, theme.SPENT_STOP)
        elif step is trail[-1] is Step.PENDING_PAYMENT:
            kit.canvas.plate(disc, theme.NEXT_STOP)
            kit.canvas.icon("icons/hourglass", disc.move(0, -1).center, 32)
        elif step in _HAPPY_PATH:
            kit.canvas.icon("icons/tick", disc.center, _DISC + 4)
        else:
            kit.canvas.icon("icons/warning", disc.move(0, -3).center, _DISC + 8)
        style = theme.CAPTION if step in trail else theme.NOTE
        kit.canvas.text(kit.say(f"store.step.{step}"), style, column.rest)
