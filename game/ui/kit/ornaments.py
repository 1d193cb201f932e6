"""Small pictures that only show: rings, tags, banners and silhouettes."""

from math import tau

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.ui.kit import theme
from game.ui.kit.canvas import crop_to_fill
from game.ui.kit.fonts import needs_wide_font
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.theme import Plate, Type
from game.ui.kit.widgets import Icon, Label, label_row

BANNER_MASTER = 1000

_RING_STEPS = 60
_RING_THICKNESS = 0.11
_SUPERSAMPLE = 3
_TAG_HEIGHT = 20
_WIDE_TAG_PADDING = 4
_LARGEST_FACE = 110
_SILHOUETTE_ALPHA = 0.3
_BANNER_FRAME = Plate("#a86a32", "#a86a32", 14)


def ring(kit: Kit, rect: FRect, share: float) -> None:
    """Runs clockwise from the top."""
    steps = round(max(0, share) * _RING_STEPS)

    def paint(size: tuple[int, int]) -> Surface:
        radius = size[0] * _SUPERSAMPLE / 2
        large = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        large.fill((255, 255, 255, 0))
        for colour, length in ((theme.RING_TRACK, _RING_STEPS), (theme.RING, steps)):
            spokes = [
                Vector2(0, -radius).rotate_rad(tau * n / _RING_STEPS) for n in range(length + 1)
            ]
            edge = spokes + [spoke * (1 - _RING_THICKNESS) for spoke in reversed(spokes)]
            if length:
                pygame.draw.polygon(large, colour, [p + Vector2(radius, radius) for p in edge])
        return pygame.transform.smoothscale(large, size)

    kit.canvas.custom(("ring", steps), rect, 0, paint)


def tag(kit: Kit, centre: Point, label: Label, plate: Plate = theme.LEVEL_TAG) -> None:
    parts = [label] if isinstance(label, str) else label
    words = sum(kit.canvas.measure(p, theme.ON_BADGE) for p in parts if isinstance(p, str))
    icons = sum(isinstance(part, Icon) for part in parts)
    rect = centred(centre, max(22, words + 21 * icons + 11), _TAG_HEIGHT)
    if any(needs_wide_font(c) for part in parts if isinstance(part, str) for c in part):
        # Chinese characters fill their whole square, and would touch the rim.
        rect.inflate_ip(_WIDE_TAG_PADDING, _WIDE_TAG_PADDING)
    kit.canvas.plate(rect, plate)
    label_row(kit, label, theme.ON_BADGE, rect, 16)


def banner(kit: Kit, rect: FRect, picture: str, master: float = BANNER_MASTER) -> None:
    canvas = kit.canvas
    canvas.plate(rect.inflate(6, 6), _BANNER_FRAME)
    canvas.custom(
        picture, rect, 11, lambda size: crop_to_fill(canvas.master(picture, master), size)
    )


def picture_or_silhouette(kit: Kit, picture: str, centre: Point, size: float, known: bool) -> None:
    if known:
        kit.canvas.icon(picture, centre, size)
    else:
        kit.canvas.icon(picture, centre, size, alpha=_SILHOUETTE_ALPHA, tint=theme.SILHOUETTE)


def speech(kit: Kit, rect: FRect, face: str, words: str, style: Type = theme.LARGE_BODY) -> None:
    """A portrait, and what it says."""
    inside = Cutter(rect)
    side = min(rect.height, _LARGEST_FACE)
    well = centred(inside.left(side, 14).center, side)
    kit.canvas.plate(well, theme.PORTRAIT_WELL)
    kit.canvas.icon(face, (well.centerx, well.centery - 2), side + 2)
    kit.canvas.paragraph(words, style, inside.rest, "left")
