"""The dogs and their sled, and the trees that pass them."""

from math import ceil

from pygame import FRect, Vector2
from pygame.typing import Point

from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.meta.rooms import Room

LOADS = 3
TRACK = 202
"""From the top of the scene to that of the sled."""

_picture = Room.PATROL.picture
_TRACE = theme.Plate("#f4685a", "#b82a28", 2, "#7a1420", 1)
_TREES_A_SECOND = 130
_STRIDE = 0.34
_DOGS = (318, 468)
"""Where each runs, from the back of the sled."""
_PUFFS = 4


def draw_sled(kit: Kit, corner: Point, load: int) -> None:
    rect = FRect(corner, (300, 180))
    kit.canvas.picture(_picture("sled"), rect)
    if load:
        kit.canvas.picture(_picture(f"load{load}"), rect)


def draw_team(kit: Kit, corner: Point, load: int, pace: float) -> None:
    """`corner` is that of the sled. At a pace of 0 the dogs stand and pant."""
    canvas, motion, at = kit.canvas, kit.motion, Vector2(corner)
    canvas.plate(FRect(at + Vector2(258, 116), (_DOGS[-1] - 232, 5)), _TRACE)
    draw_sled(kit, at + Vector2(0, 1.5 * pace * motion.wave(2 * _STRIDE)), load)
    for number, ahead in enumerate(_DOGS):
        stride = motion.wave(_STRIDE, 0.3 * number) * pace
        bob = -3 * stride + (1 - pace) * motion.wave(0.7, 0.4 * number)
        is_leaping = pace > 0.3 and stride >= 0
        place = FRect(at + Vector2(ahead, 56 + bob), (160, 120))
        canvas.picture(_picture("dog1" if is_leaping else "dog2"), place)
    for puff in range(_PUFFS if pace and not motion.reduced else 0):
        age = (1.5 * motion.now + puff / _PUFFS) % 1
        canvas.icon(
            "icons/puff", at + Vector2(14 - 90 * age, 160 - 22 * age), 36, alpha=pace * (1 - age)
        )


class Trail:
    """The team gathers speed and slows down, so the trees never jump."""

    def __init__(self, kit: Kit, *, running: bool) -> None:
        self._kit, self._pace, self._passed = kit, float(running), 0.0

    def update(self, *, running: bool) -> None:
        motion = self._kit.motion
        self._pace = motion.approach(self._pace, running, 4)
        if not motion.reduced:
            self._passed += _TREES_A_SECOND * self._pace * motion.step

    def draw(self, scene: FRect, fullness: float) -> None:
        canvas = self._kit.canvas
        trees = FRect(scene.x - self._passed % scene.width, scene.y + 108, scene.width, 200)
        with canvas.clipped(scene):
            canvas.picture(_picture("trees"), trees)
            canvas.picture(_picture("trees"), trees.move(scene.width, 0))
        draw_team(self._kit, (scene.x + 226, scene.y + TRACK), ceil(LOADS * fullness), self._pace)
