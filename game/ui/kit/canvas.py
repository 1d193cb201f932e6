"""Draws in design units onto a surface of any size, from sprites cached at that size."""

import math
from bisect import bisect
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2
from pygame.transform import rotozoom, smoothscale
from pygame.typing import ColorLike, Point

from game.ui.kit.art import Art
from game.ui.kit.cache import SurfaceCache
from game.ui.kit.plates import paint_plate, round_corners
from game.ui.kit.repainting import Box, Repainter, Stroke, paint_stroke
from game.ui.kit.text import LINE_HEIGHT, fits, set_line, text_width, wrap
from game.ui.kit.theme import DESIGN_SIZE, Plate, Type

Align = Literal["left", "centre", "right"]

ICON_MASTER = 120
"""Every picture up to this size is scaled down from one rendering."""

_MOST_SHRINK = 0.72
_MEGABYTES_AT_DESIGN_SIZE = 24


class Canvas:
    def __init__(self, art: Art, target: Surface) -> None:
        self.art = art
        self.overflows: set[str] = set()
        self.tape: list[tuple[Surface, Point]] | None = None
        """While it is a list, what is drawn at full strength is noted in it."""
        self._sprites = SurfaceCache(_MEGABYTES_AT_DESIGN_SIZE)
        self._baked: dict[str, tuple[Hashable, Surface]] = {}
        self._turned: tuple[Hashable, Surface] | None = None
        self._origin = (0, 0)
        self._size = (0, 0)
        self.repainter = Repainter()
        self._strokes: list[Stroke] | None = None
        """Of the frame in hand. While it is None, all is painted at once."""
        self._clip: Box | None = None
        self.aim_at(target)

    @property
    def target(self) -> Surface:
        """Whoever asks may read or change any pixel, so the rest of the frame is painted whole."""
        if self._strokes is not None:
            strokes, self._strokes = self._strokes, None
            self.repainter.show(self._target, strokes)
            self.repainter.forget()
            self._target.set_clip(self._clip)
        return self._target

    def frame(self) -> AbstractContextManager[None]:
        """What is drawn inside is painted at the end, where it differs from the last frame."""
        return self._noting_strokes()

    @contextmanager
    def _noting_strokes(self) -> Iterator[None]:
        self._strokes = []
        try:
            yield
        finally:
            strokes, self._strokes = self._strokes, None
            if strokes is not None:
                self.repainter.show(self._target, strokes)

    def aim_at(self, target: Surface) -> None:
        self._target = self._window = target
        if target.size != self._size:
            self._size = target.size
            self.scale = min(target.width / DESIGN_SIZE[0], target.height / DESIGN_SIZE[1])
            self.bounds = FRect(0, 0, target.width / self.scale, target.height / self.scale)
            self._sprites.megabytes = _MEGABYTES_AT_DESIGN_SIZE * max(1, self.scale**2)
            self.forget()

    def forget(self) -> None:
        self._sprites.clear()
        self._baked.clear()
        self._turned = None
        self.repainter.forget()

    def pixels(self, rect: FRect) -> Rect:
        scale, (left, top) = self.scale, self._origin
        x, y, width, height = rect
        size = round(width * scale), round(height * scale)
        return Rect((round(x * scale) - left, round(y * scale) - top), size)

    def stamp(self, sprite: Surface, at: Point, alpha: float = 1) -> None:
        """Puts the middle of a sprite on a point."""
        # This runs hundreds of times a frame, and `//` is quicker than round().
        (width, height), (left, top), scale = sprite.size, self._origin, self.scale
        corner = (
            (at[0] * scale - width * 0.5 + 0.5) // 1 - left,
            (at[1] * scale - height * 0.5 + 0.5) // 1 - top,
        )
        if alpha >= 1:
            alpha = 1
            if self.tape is not None:
                self.tape.append((sprite, corner))
        elif alpha <= 0:
            return
        if self._strokes is not None:
            self._strokes.append((sprite, corner, alpha, self._clip))
        else:
            paint_stroke(self._target, (sprite, corner, alpha, None))

    def plate(self, rect: FRect, plate: Plate, alpha: float = 1) -> None:
        scale = self.scale
        key = plate, (rect.width * scale + 0.5) // 1, (rect.height * scale + 0.5) // 1
        sprite = self._sprites.get(key)
        if sprite is None:
            size = max(1, int(key[1])), max(1, int(key[2]))
            sprite = self._sprites.put(key, paint_plate(plate, size, scale))
        self.stamp(sprite, rect.center, alpha)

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
            if sprite is None:
                sprite = self._scaled(name, size, int(side), int(side), tint)
            self.stamp(sprite, centre, alpha)

    def turned_icon(
        self, name: str, centre: Point, size: float, degrees: float, alpha: float = 1
    ) -> None:
        """Turning is slow, so the last result is kept for the others of the same frame."""
        side = round(size * self.scale)
        if self._turned is None or self._turned[0] != (name, side, degrees):
            sprite = rotozoom(self._scaled(name, size, side, side), degrees, 1)
            self._turned = (name, side, degrees), sprite
        self.stamp(self._turned[1], centre, alpha)

    def picture(self, name: str, rect: FRect, master: float | None = None) -> None:
        """Stretched over the rectangle. `master` names a rendering for several sizes to share."""
        width, height = self.pixels(rect).size
        self.stamp(self._scaled(name, master or max(rect.size), width, height), rect.center)

    def large_picture(self, name: str, rect: FRect) -> None:
        """For baking: the scaled copy is not kept."""
        place = self.pixels(rect)
        self.target.blit(smoothscale(self.master(name, max(rect.size)), place.size), place)

    def custom(
        self, key: Hashable, rect: FRect, radius: float, paint: Callable[[tuple[int, int]], Surface]
    ) -> None:
        """A sprite with round corners that the caller paints, once for each size."""
        size = self.pixels(rect).size
        sprite = self._sprites.get((key, size))
        if sprite is None:
            sprite = Surface(size, pygame.SRCALPHA)
            sprite.blit(paint(size))
            self._sprites.put((key, size), round_corners(sprite, round(radius * self.scale)))
        self.stamp(sprite, rect.center)

    def master(self, name: str, size: float) -> Surface:
        return self.art.surface(name, max(size, ICON_MASTER) * self.scale)

    def prepare(self, name: str, size: float = ICON_MASTER) -> None:
        self.art.prepare(name, max(size, ICON_MASTER) * self.scale)

    def _scaled(
        self, name: str, size: float, width: int, height: int, tint: str | None = None
    ) -> Surface:
        if sprite := self._sprites.get((name, width, height, tint)):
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
        return f"{line[: max(0, too_wide - 1)].rstrip()}…"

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
            sprite = self._sprites.put((text, style, pixels), set_line(text, style, pixels))
        self.stamp(sprite, (x, y), alpha)

    def tint(self, colour: ColorLike) -> None:
        self._lay((int(Color(colour)), (0, 0), 1, self._clip))

    def baked(self, slot: str, key: Hashable, paint: Callable[[], None]) -> Surface:
        """A whole opaque picture, painted again only when its key changes."""
        if slot not in self._baked or self._baked[slot][0] != key:
            surface = Surface(self._size, 0, self._window)
            with self._redirected(surface, (0, 0)):
                paint()
            self._baked[slot] = key, surface
        return self._baked[slot][1]

    def cover(self, surface: Surface, alpha: float = 1) -> None:
        """Lays a picture of the whole window over it."""
        if alpha > 0:
            self._lay((surface, (0, 0), min(alpha, 1), self._clip))

    def _lay(self, stroke: Stroke) -> None:
        if self._strokes is not None:
            self._strokes.append(stroke)
        else:
            paint_stroke(self._target, stroke)

    @contextmanager
    def group(
        self, rect: FRect, zoom: float = 1, alpha: float = 1, across: float = 1
    ) -> Iterator[None]:
        """What is drawn inside is zoomed and faded as one picture. `across` turns it edge on."""
        if zoom == across == 1 and alpha >= 1:
            yield
            return
        place = self.pixels(rect).move(self._origin)
        layer = Surface(place.size, pygame.SRCALPHA)
        with self._redirected(layer, place.topleft):
            yield
        if zoom != 1 or across != 1:
            factors = max(zoom * across, 0.01), max(zoom, 0.01)
            layer = pygame.transform.smoothscale_by(layer, factors)
        self.stamp(layer, rect.center, alpha)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before, whole = self._clip, self._target.get_clip()
        x, y, width, height = self.pixels(rect).clip(whole)
        self._clip = x, y, width, height
        self._target.set_clip(self._clip)
        try:
            yield
        finally:
            self._clip = before
            self._target.set_clip(whole)

    @contextmanager
    def _redirected(self, surface: Surface, origin: tuple[int, int]) -> Iterator[None]:
        before = self._target, self._origin, self._strokes, self._clip
        self._target, self._origin, self._strokes, self._clip = surface, origin, None, None
        try:
            yield
        finally:
            self._target, self._origin, self._strokes, self._clip = before


def _middle(rect: FRect, width: float, align: Align) -> float:
    if align == "centre":
        return rect.centerx
    return rect.left + width / 2 if align == "left" else rect.right - width / 2


def crop_to_fill(picture: Surface, size: tuple[int, int]) -> Surface:
    """The largest middle of the picture that has this shape, scaled to this size."""
    whole = picture.get_rect()
    return smoothscale(picture.subsurface(Rect((0, 0), size).fit(whole).clip(whole)), size)
