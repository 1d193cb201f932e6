"""Snow that drifts down for ever."""

from math import sin
from random import Random

from pygame import FRect

from game.ui.kit.kit import Kit

_MOST_FLAKES = 60
_random = Random(1)
# Where across, where down, and how near, each from 0 to 1.
_FLAKES = [(_random.random(), _random.random(), _random.random()) for _ in range(_MOST_FLAKES)]


def draw_snowfall(kit: Kit, heaviness: float = 1, avoid: FRect | None = None) -> None:
    if kit.motion.reduced:
        return
    now, (width, height), icon = kit.motion.now, kit.canvas.bounds.size, kit.canvas.icon
    for across, down, near in _FLAKES[: round(_MOST_FLAKES * heaviness)]:
        x = across * width + 22 * sin(now * 0.6 + down * 40)
        y = (down * height + now * (16 + 30 * near)) % (height + 20) - 10
        if avoid is None or not avoid.collidepoint(x, y):
            icon("icons/snowflake", (x, y), 6 + 11 * near * near)
