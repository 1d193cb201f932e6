"""A pack that shakes, and tears in two."""

from math import sin, tau

import pygame
from pygame import Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from game.ui.events.screens.album import look
from game.ui.events.screens.album.cards import draw_turned
from game.ui.events.screens.album.show import Rank, Show
from game.ui.kit.kit import Kit
from game.ui.kit.motion import ease_out, overshoot
from game.ui.kit.widgets import rays
from game.ui.pictures import PACK_MASTER

_TEETH = 14
_TEAR_LINE = 0.42
_SHAKES_A_SECOND = 7


class Wrapper:
    def __init__(self, kit: Kit, picture: str, rank: Rank, show: Show) -> None:
        self._kit, self._rank, self._show = kit, rank, show
        side = round(PACK_MASTER * kit.canvas.scale)
        self._whole = smoothscale(kit.canvas.master(picture, PACK_MASTER), (side, side))
        self._halves = _torn(self._whole, 0), _torn(self._whole, side)

    def draw(self, centre: Vector2) -> None:
        shaken, torn = self._show.progress(self._show.shake), self._show.progress(self._show.tear)
        if torn == 1:
            return
        if self._rank:
            rays(self._kit, centre, look.AURA + 60 * self._rank, shaken * (1 - torn))
        if shaken < 1:
            swing = sin(tau * _SHAKES_A_SECOND * shaken * self._show.shake.seconds)
            zoom = 0.5 + 0.5 * overshoot(min(1, 3 * shaken)) + 0.1 * shaken
            draw_turned(self._kit, self._whole, centre, swing * shaken * (7 + 2 * self._rank), zoom)
            return
        for half, way in zip(self._halves, (-1, 1), strict=True):
            apart = way * ease_out(torn)
            sprite = rotozoom(half, 24 * apart, 1.1)
            self._kit.canvas.stamp(sprite, centre + Vector2(-50, 170) * apart, 2 * (1 - torn))


def _torn(whole: Surface, edge: int) -> Surface:
    """The part between a jagged line and the top or bottom edge."""
    side, mask = whole.width, Surface(whole.size, pygame.SRCALPHA)
    line = [(side * n / _TEETH, side * (_TEAR_LINE + n % 2 / 20)) for n in range(_TEETH + 1)]
    pygame.draw.polygon(mask, "white", [*line, (side, edge), (0, edge)])
    mask.blit(whole, special_flags=pygame.BLEND_RGBA_MULT)
    return mask
