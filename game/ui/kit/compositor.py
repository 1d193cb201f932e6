"""Lays sprites on a surface of any size, at places given in design units."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import pygame
from pygame import Color, FRect, Rect, Surface
from pygame.transform import scale_by, smoothscale_by
from pygame.typing import ColorLike, Point

from game.ui.kit.allowance import Allowance
from game.ui.kit.repainting import Box, Repainter, Stroke, paint_stroke
from game.ui.kit.theme import DESIGN_SIZE

_MOST_BAKED = 3
_MOST_SMOOTHED = 500_000
"""Pixels. Smoothing a whole screen takes a frame's time, and is not seen while it moves."""

Painter = Callable[[], Iterator[None] | None]


@dataclass(slots=True)
class _Bake:
    key: Hashable
    surface: Surface
    steps: Iterator[bool] | None


class Compositor:
    def __init__(self, target: Surface) -> None:
        self.tape: list[Stroke] | None = None
        """While it is a list, what is stamped is noted in it."""
        self.repainter, self.allowance = Repainter(), Allowance()
        self._strokes: list[Stroke] | None = None
        """Of the frame in hand. While it is None, all is painted at once."""
        self._baked: dict[str, _Bake] = {}
        self._clip: Box | None = None
        self._origin = self._size = (0, 0)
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

    @property
    def origin(self) -> tuple[int, int]:
        """Of the layer in hand, in the window's pixels. Strokes are measured from it."""
        return self._origin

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
            self.forget()

    def forget(self) -> None:
        """Drops every picture that has been kept."""
        self.edition = object()
        """Stills of another edition hold pictures of another size, or that have been redrawn."""
        self._baked.clear()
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
        if alpha <= 0:
            return
        stroke = sprite, corner, alpha if alpha < 1 else 1, self._clip
        if self.tape is not None:
            self.tape.append(stroke)
        if self._strokes is not None:
            self._strokes.append(stroke)
        else:
            paint_stroke(self._target, stroke)

    def replay(self, tape: list[Stroke]) -> None:
        if self._strokes is not None:
            self._strokes += tape
            return
        whole = self._target.get_clip()
        for stroke in tape:
            self._target.set_clip(stroke[3] or whole)
            paint_stroke(self._target, stroke)
        self._target.set_clip(whole)

    def tint(self, colour: ColorLike) -> None:
        self._lay((int(Color(colour)), (0, 0), 1, self._clip))

    def baked(self, slot: str, key: Hashable, paint: Painter) -> Surface:
        """A whole opaque picture, painted again only when its key changes.

        Where `paint` yields, the rest may be left to a later frame.
        """
        bake = self._baked.pop(slot, None)
        if bake is None or bake.key != key:
            self._make_room()
            bake = _Bake(key, Surface(self._size, 0, self._window), _in_steps(paint))
        while bake.steps and self.allowance.permits():
            with self._redirected(bake.surface, (0, 0)), self.allowance.applying(False):
                if not next(bake.steps, False):
                    bake.steps = None
            self.repainter.forget()
        self._make_room()
        self._baked[slot] = bake  # Last, or the pictures that it is made of would push it out.
        return bake.surface

    def _make_room(self) -> None:
        while len(self._baked) >= _MOST_BAKED:
            self.drop(next(iter(self._baked)))

    def drop(self, slot: str) -> None:
        self._baked.pop(slot, None)

    def cover(self, surface: Surface, alpha: float = 1) -> None:
        """Lays an opaque picture of the whole window over it."""
        if alpha >= 1 and self._strokes and self._clip is None:
            self._strokes.clear()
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
        with self.layer(rect) as layer:
            yield
        self.stamp_zoomed(layer, rect.center, zoom, alpha, across)

    @contextmanager
    def layer(self, rect: FRect) -> Iterator[Surface]:
        """What is drawn inside goes on a sprite, in place of the window."""
        place = self.pixels(rect).move(self._origin)
        layer = Surface(place.size, pygame.SRCALPHA)
        with self._redirected(layer, place.topleft):
            yield layer

    def stamp_zoomed(
        self, sprite: Surface, at: Point, zoom: float, alpha: float = 1, across: float = 1
    ) -> None:
        if zoom != 1 or across != 1:
            factors = max(zoom * across, 0.01), max(zoom, 0.01)
            is_large = sprite.width * sprite.height > _MOST_SMOOTHED
            sprite = (scale_by if is_large else smoothscale_by)(sprite, factors)
        self.stamp(sprite, at, alpha)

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
        before = self._target, self._origin, self._strokes, self._clip, self.tape
        self._target, self._origin = surface, origin
        self._strokes = self._clip = self.tape = None
        try:
            yield
        finally:
            self._target, self._origin, self._strokes, self._clip, self.tape = before


def _in_steps(paint: Painter) -> Iterator[bool]:
    for _ in paint() or ():
        yield True
