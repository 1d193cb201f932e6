"""Draws plates, pictures and text, from sprites that are cached at the size of the window."""

import math
from bisect import bisect
from collections.abc import Callable, Hashable
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import rotozoom, smoothscale
from pygame.typing import Point

from game.ui.kit.art import Art
from game.ui.kit.cache import SurfaceCache
from game.ui.kit.compositor import Compositor
from game.ui.kit.plates import paint_plate, paint_strips, round_corners, strips_between
from game.ui.kit.text import LINE_HEIGHT, fits, set_line, text_width, wrap
from game.ui.kit.theme import Plate, Type

Align = Literal["left", "centre", "right"]

ICON_MASTER = 120
"""Every picture up to this size is scaled down from one rendering."""

_UNSEEN_PIXELS = 2
_LARGE_PLATE = 250_000
"""Pixels."""
_LEAST_KEPT = 0.7
"""Of a line that is cut at a word's end rather than inside the word."""
_MOST_SHRINK = 0.72
_MEGABYTES_AT_DESIGN_SIZE = 8, 12
"""For small and large sprites."""


class Canvas(Compositor):
    def __init__(self, art: Art, target: Surface) -> None:
        self.art = art
        self.overflows: set[str] = set()
        self._sprites = SurfaceCache(*_MEGABYTES_AT_DESIGN_SIZE)
        self._turned: tuple[Hashable, Surface] | None = None
        super().__init__(target)

    def forget(self) -> None:
        super().forget()
        self._sprites.clear()
        self._sprites.scale = self.scale
        self._turned = None

    def plate(self, rect: FRect, plate: Plate, alpha: float = 1) -> None:
        scale = self.scale
        key = plate, (rect.width * scale + 0.5) // 1, (rect.height * scale + 0.5) // 1
        sprite = self._sprites.get(key)
        if sprite is None:
            size = max(1, int(key[1])), max(1, int(key[2]))
            if size[0] * size[1] > _LARGE_PLATE and strips_between(plate, size, scale) > 1:
                self._plate_in_strips(rect, plate, size, alpha)
                return
            if not self.allowance.permits():
                return
            sprite = self._sprites.put(key, paint_plate(plate, size, scale))
        self.stamp(sprite, rect.center, alpha)

    def _plate_in_strips(
        self, rect: FRect, plate: Plate, size: tuple[int, int], alpha: float
    ) -> None:
        """Whole, the plates of two popups would not fit in the cache."""
        keys = [(plate, size, part) for part in ("left", "right", "between")]
        parts = [*filter(None, map(self._sprites.get, keys))]
        if len(parts) < len(keys):
            if not self.allowance.permits():
                return
            parts = [*map(self._sprites.put, keys, paint_strips(plate, size, self.scale))]
        left, right, between = parts
        row = left, *[between] * strips_between(plate, size, self.scale), right
        x = (rect.centerx * self.scale - sum(part.width for part in row) / 2 + 0.5) // 1
        for part in row:
            self.stamp(part, ((x + part.width / 2) / self.scale, rect.centery), alpha)
            x += part.width

    def icon(
        self,
        name: str,
        centre: Point,
        size: float,
        zoom: float = 1,
        alpha: float = 1,
        tint: str | None = None,
    ) -> None:
        """A square picture. `zoom` animates its size without asking for a new rendering."""
        side = (size * zoom * self.scale + 1) // 2 * 2
        if side > 0:
            sprite = self._sprites.get((name, side, side, tint))
            if sprite := sprite or self._scaled(name, size, int(side), int(side), tint):
                self.stamp(sprite, centre, alpha)

    def turned_icon(
        self, name: str, centre: Point, size: float, degrees: float, alpha: float = 1
    ) -> None:
        """Turning is slow, so the last result is kept for the others of the same frame."""
        side = round(size * self.scale)
        if self._turned is None or self._turned[0] != (name, side, degrees):
            if (upright := self._scaled(name, size, side, side)) is None:
                return
            self._turned = (name, side, degrees), rotozoom(upright, degrees, 1)
        self.stamp(self._turned[1], centre, alpha)

    def picture(self, name: str, rect: FRect, master: float | None = None) -> None:
        """Stretched over the rectangle. `master` names a rendering for several sizes to share."""
        width, height = self.pixels(rect).size
        if sprite := self._scaled(name, master or max(rect.size), width, height):
            self.stamp(sprite, rect.center)

    def large_picture(self, name: str, rect: FRect) -> None:
        """For baking: the scaled copy is not kept."""
        place, picture = self.pixels(rect), self.master(name, max(rect.size))
        if Vector2(picture.size).distance_to(place.size) > _UNSEEN_PIXELS:
            picture = smoothscale(picture, place.size)
        self.target.blit(picture, picture.get_rect(center=place.center))

    def custom(
        self, key: Hashable, rect: FRect, radius: float, paint: Callable[[tuple[int, int]], Surface]
    ) -> None:
        """A sprite with round corners. `paint` makes a new surface, once for each size."""
        size = self.pixels(rect).size
        sprite = self._sprites.get((key, size))
        if sprite is None:
            refusals = self.allowance.refusals
            sprite = _with_alpha(paint(size)) if self.allowance.permits() else None
            if sprite is None or self.allowance.refusals != refusals:
                return
            self._sprites.put((key, size), round_corners(sprite, round(radius * self.scale)))
        self.stamp(sprite, rect.center)

    def master(self, name: str, size: float) -> Surface:
        return self.art.surface(name, max(size, ICON_MASTER) * self.scale)

    def prepare(self, name: str, size: float = ICON_MASTER) -> None:
        self.art.prepare(name, max(size, ICON_MASTER) * self.scale)

    def _scaled(
        self, name: str, size: float, width: int, height: int, tint: str | None = None
    ) -> Surface | None:
        sprite = self._sprites.get((name, width, height, tint))
        if sprite or not self.allowance.permits():
            return sprite
        sprite = smoothscale(self.master(name, size), (width, height))
        if tint:
            sprite.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        return self._sprites.put((name, width, height, tint), sprite)

    def measure(self, text: str, style: Type) -> float:
        return text_width(text, style.heading, round(style.size * self.scale)) / self.scale

    def text(
        self, text: str, style: Type, rect: FRect, align: Align = "centre", alpha: float = 1
    ) -> None:
        """One line, made a little smaller if that lets it fit."""
        pixels, room = round(style.size * self.scale), rect.width * self.scale + 1
        smallest = self._fewest_pixels(style)
        while (width := text_width(text, style.heading, pixels)) > room:
            if pixels - 1 < smallest:
                self.overflows.add(text)
                break
            pixels -= 1
        self._line(
            text, style, pixels, _middle(rect, width / self.scale, align), rect.centery, alpha
        )

    def paragraph(
        self, text: str, style: Type, rect: FRect, align: Align = "centre", typed: int | None = None
    ) -> None:
        """Wrapped, and centred between top and bottom. `typed` shows only so many characters."""
        pixels, (width, height) = round(style.size * self.scale), self.pixels(rect).size
        smallest = self._fewest_pixels(style)
        while not fits(text, style.heading, pixels, width, height):
            if pixels - 1 < smallest:
                self.overflows.add(text)
                break
            pixels -= 1
        lines, pitch = wrap(text, style.heading, pixels, width), pixels * LINE_HEIGHT / self.scale
        for index, line in enumerate(lines):
            x = _middle(rect, text_width(line, style.heading, pixels) / self.scale, align)
            y = rect.centery + (index + 0.5 - len(lines) / 2) * pitch
            if typed is None or typed >= len(line):
                self._line(line, style, pixels, x, y)
            elif typed > 0:
                left = x - text_width(line, style.heading, pixels) / self.scale / 2
                reach = text_width(line[:typed], style.heading, pixels) / self.scale
                with self.clipped(FRect(left, y - pitch, reach, 2 * pitch)):
                    self._line(line, style, pixels, x, y)
            typed = None if typed is None else typed - len(line)

    def _fewest_pixels(self, style: Type) -> int:
        """Rounded down, so that what fits at the design size fits in a smaller window too."""
        return int(math.ceil(style.size * _MOST_SHRINK) * self.scale)

    def elided(self, text: str, style: Type, width: float) -> str:
        """As one line, cut short if need be: for words that are not the game's own."""
        line = " ".join(text.split())
        if self.measure(line, style) <= width:
            return line
        too_wide = bisect(
            range(len(line)), width, key=lambda n: self.measure(f"{line[:n]}…", style)
        )
        kept = line[: max(0, too_wide - 1)]
        if (space := line.rfind(" ", 0, too_wide)) > _LEAST_KEPT * len(kept):
            kept = line[:space]
        return f"{kept.rstrip()}…"

    def paragraph_size(self, text: str, style: Type, width: float) -> Vector2:
        pixels = round(style.size * self.scale)
        lines = wrap(text, style.heading, pixels, round(width * self.scale))
        widest = max(text_width(line, style.heading, pixels) for line in lines)
        return Vector2(widest + 2, len(lines) * pixels * LINE_HEIGHT + 2) / self.scale

    def _line(
        self, text: str, style: Type, pixels: int, x: float, y: float, alpha: float = 1
    ) -> None:
        sprite = self._sprites.get((text, style, pixels))
        if sprite is None:
            if not self.allowance.permits():
                return
            sprite = self._sprites.put((text, style, pixels), set_line(text, style, pixels))
        self.stamp(sprite, (x, y), alpha)


def _with_alpha(painted: Surface) -> Surface:
    if painted.get_masks()[3]:
        return painted
    sprite = Surface(painted.size, pygame.SRCALPHA)
    sprite.blit(painted)
    return sprite


def _middle(rect: FRect, width: float, align: Align) -> float:
    if align == "centre":
        return rect.centerx
    return rect.left + width / 2 if align == "left" else rect.right - width / 2


def crop_to_fill(picture: Surface, size: tuple[int, int]) -> Surface:
    """The largest middle of the picture that has this shape, scaled to this size."""
    whole = picture.get_rect()
    return smoothscale(picture.subsurface(Rect((0, 0), size).fit(whole).clip(whole)), size)
