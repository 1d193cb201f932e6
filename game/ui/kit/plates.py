"""Paints plates: smooth rounded shapes with a gradient, an edge and a shadow."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Color, Rect, Surface

from game.ui.kit.theme import Plate

_STRIP = 128
_SUPERSAMPLE = 4
_TRIM = 14
"""Edge, rim and gloss keep within this of a plate's side."""
_SHADOW = Color(24, 14, 48, 105)
_CLEAR_WHITE = (255, 255, 255, 0)


def paint_plate(plate: Plate, size: tuple[int, int], scale: float) -> Surface:
    """The surface is larger than `size` by the shadow's margin on every side."""
    end = _end_width(plate, size[1], scale)
    if size[0] < 3 * end:
        return _paint(plate, size, scale)
    # Between its ends all columns are alike, so a short one is painted and drawn out.
    return _drawn_out(_paint(plate, (2 * end + 1, size[1]), scale), size[0] - 2 * end - 1)


def paint_strips(plate: Plate, size: tuple[int, int], scale: float) -> list[Surface]:
    """A wide plate's left end, its right end, and a strip to repeat until they meet."""
    ends = 2 * _end_width(plate, size[1], scale)
    short = paint_plate(plate, (ends + (size[0] - ends) % _STRIP + _STRIP, size[1]), scale)
    left, height = (short.width - _STRIP) // 2, short.height
    parts = (0, left), (left + _STRIP, short.width - left - _STRIP), (left, _STRIP)
    return [short.subsurface(x, 0, width, height) for x, width in parts]


def strips_between(plate: Plate, size: tuple[int, int], scale: float) -> int:
    return (size[0] - 2 * _end_width(plate, size[1], scale)) // _STRIP


def _end_width(plate: Plate, height: int, scale: float) -> int:
    return ceil(min(plate.radius * scale, height / 2) + (3 * plate.shadow + _TRIM) * scale)


def _drawn_out(short: Surface, more: int) -> Surface:
    half, height = short.width // 2, short.height
    long = pygame.transform.scale(
        short.subsurface(half, 0, 1, height), (short.width + more, height)
    )
    for start, place in ((0, 0), (half + 1, half + 1 + more)):
        long.fill((0, 0, 0, 0), (place, 0, half, height))
        long.blit(short, (place, 0), (start, 0, half, height), pygame.BLEND_RGBA_MAX)
    return long


def _paint(plate: Plate, size: tuple[int, int], scale: float) -> Surface:
    margin = ceil(plate.shadow * scale * 1.6)
    surface = Surface((size[0] + 2 * margin, size[1] + 2 * margin), pygame.SRCALPHA)
    whole, radius = Rect((margin, margin), size), round(plate.radius * scale)
    if plate.shadow:
        surface.blit(_shadow(surface.size, whole, radius, plate.shadow * scale))
    edge = max(1, round(plate.edge_width * scale)) if plate.edge else 0
    # The fill reaches under the edge, or the backdrop would show through between them.
    face, face_radius = whole.inflate(-edge // 2 * 2, -edge // 2 * 2), radius - (edge + 1) // 2
    if plate.lip:
        surface.blit(_shape(face.size, face_radius, plate.lip, plate.lip), face)
        face.height -= round(plate.lip_height * scale) + edge // 2
    surface.blit(_shape(face.size, face_radius, plate.top, plate.bottom), face)
    if plate.rim:
        width = edge // 2 + max(1, round(1.5 * scale))
        surface.blit(_ring(face.size, face_radius, width, plate.rim, Color(255, 255, 255, 0)), face)
    if plate.gloss:
        gloss = face.inflate(-round(8 * scale) - edge, -round(4 * scale) - edge)
        gloss.height //= 2
        surface.blit(_shape(gloss.size, face_radius, "#ffffff80", "#ffffff14"), gloss)
    if plate.edge:
        surface.blit(_ring(size, radius, edge, plate.edge, plate.edge), whole)
    return surface


def round_corners(surface: Surface, radius: int) -> Surface:
    """Cuts the corners of this surface, in place."""
    width, height = surface.size
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        disc = _disc(radius)
        for right, bottom in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = (right * (width - radius), bottom * (height - radius))
            quarter = Rect(right * radius, bottom * radius, radius, radius)
            surface.blit(disc, corner, quarter, pygame.BLEND_RGBA_MULT)
    return surface


@lru_cache(maxsize=128)
def _disc(radius: int) -> Surface:
    large = Surface((2 * radius * _SUPERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill(_CLEAR_WHITE)
    pygame.draw.ellipse(large, "white", large.get_rect())
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    # Scaling can round white down a shade, which would show as a seam.
    disc.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return disc


def _shape(size: tuple[int, int], radius: int, top: str | Color, bottom: str | Color) -> Surface:
    width, height = max(1, size[0]), max(1, size[1])
    ends = Surface((1, 2), pygame.SRCALPHA)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    strip = pygame.transform.smoothscale(ends, (1, height))
    return round_corners(pygame.transform.scale(strip, (width, height)), radius)


def _ring(
    size: tuple[int, int], radius: int, width: int, top: str | Color, bottom: str | Color
) -> Surface:
    ring = _shape(size, radius, top, bottom)
    hole = Surface((max(0, size[0] - 2 * width), max(0, size[1] - 2 * width)), pygame.SRCALPHA)
    hole.fill((0, 0, 0, 255))
    round_corners(hole, min(radius, size[0] // 2, size[1] // 2) - width)
    ring.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return ring


def _shadow(size: tuple[int, int], body: Rect, radius: int, blur: float) -> Surface:
    """Blurred small and then enlarged, which is a hundred times quicker than blurring it whole."""
    shrink = max(1.0, blur / 2.5)
    small = Surface((ceil(size[0] / shrink), ceil(size[1] / shrink)), pygame.SRCALPHA)
    small.fill((*_SHADOW[:3], 0))
    cast = [round(value / shrink) for value in body.move(0, blur * 0.55)]
    pygame.draw.rect(small, _SHADOW, cast, border_radius=round(radius / shrink))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), size)
