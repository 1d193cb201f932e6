"""Stacks a chapter's objects into one picture, lit by how much of it is restored."""

from collections.abc import Collection, Iterator

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

from game.content.content import Content
from game.content.scenery import SCENE_HEIGHT, SCENE_WIDTH
from game.core.story.state import Entry
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, crop_to_fill
from game.ui.kit.layout import centred
from game.ui.kit.motion import hump
from game.ui.scenes.story.scenery import scene_objects

SCENE_SIZE = Vector2(SCENE_WIDTH, SCENE_HEIGHT)
_SAFE_SIZE = Vector2(1440, 900)
"""The middle of a scene, which no shape of window crops."""
_BLUR_SIZE = (18, 10)


class Room:
    def __init__(self, canvas: Canvas, content: Content, entry: Entry) -> None:
        self.entry = entry
        self.objects = {one.point.id: one for one in scene_objects(content, entry)}
        self._canvas = canvas
        self._look = tuple((one.pictures, *one.origin, one.scale) for one in self.objects.values())
        """Its pictures are kept under this, as the tables may change while the game runs."""

    @property
    def rect(self) -> FRect:
        width, height = self._canvas.bounds.size
        covering = max(width / SCENE_SIZE.x, height / SCENE_SIZE.y)
        scale = min(covering, width / _SAFE_SIZE.x, height / _SAFE_SIZE.y)
        return centred(self._canvas.bounds.center, *(SCENE_SIZE * scale + Vector2(2, 2)))

    def spot(self, point: str) -> Vector2:
        in_scene = self.objects[point].spot(self._canvas.art)
        return Vector2(self._on_screen(FRect(in_scene, (0, 0))).topleft)

    def place(self, point: str, restored: bool = True) -> FRect:
        return self._on_screen(self.objects[point].box(self._canvas.art, restored))

    def warmth(self, built: Collection[str]) -> float:
        return len(self.objects.keys() & built) / len(self.objects)

    def prepare(self, states: tuple[bool, ...] = (False, True)) -> None:
        for restored in states:
            for point in self.objects:
                self._prepare(point, restored)

    def prepare_as_built(self, built: Collection[str]) -> None:
        for point in self.objects:
            self._prepare(point, point in built)

    def _prepare(self, point: str, restored: bool) -> None:
        picture = self.objects[point].pictures[restored]
        self._canvas.prepare(picture, max(self.place(point, restored).size))

    def picture(self, built: Collection[str]) -> Surface:
        restored = frozenset(self.objects.keys() & built)
        # Odd and even take turns, so that a build has both its before and its after at hand.
        slot = ("page", "other page")[len(restored) % 2]
        return self._canvas.baked(slot, (self._look, restored), lambda: self._paint(restored))

    def draw_miniature(self, rect: FRect, restored: bool) -> None:
        """The whole chapter, before it was begun or after it was finished."""
        canvas, built = self._canvas, frozenset(self.objects if restored else ())

        def paint(size: tuple[int, int]) -> Surface:
            whole = canvas.baked("spare", (self._look, built), lambda: self._paint(built))
            shown = Rect([value * canvas.scale for value in self.rect]).clip(whole.get_rect())
            return crop_to_fill(whole.subsurface(shown), size)

        canvas.custom((self._look, restored), rect, 12, paint)

    def _on_screen(self, box: FRect) -> FRect:
        rect = self.rect
        scale = rect.width / SCENE_SIZE.x
        return FRect(Vector2(box.topleft) * scale + rect.topleft, Vector2(box.size) * scale)

    def _paint(self, restored: frozenset[str]) -> Iterator[None]:
        canvas = self._canvas
        for point, one in self.objects.items():
            if one.hangs:  # Not every place has a ceiling where the slot is.
                cord = FRect(one.origin.x - 2, 0, 4, one.origin.y + 4)
                canvas.target.fill(theme.CORD, canvas.pixels(self._on_screen(cord)))
            is_restored = point in restored
            canvas.large_picture(one.pictures[is_restored], self.place(point, is_restored))
            yield
        warmth = self.warmth(restored)
        canvas.tint(Color(theme.COLD_LIGHT).lerp(theme.WHITE, warmth))
        # Lamplight falls on what is still grey. The finished room is warm by itself.
        lamplight = Color("black").lerp(theme.LAMPLIGHT, max(0, hump(warmth)))
        canvas.target.fill(lamplight, special_flags=pygame.BLEND_RGB_ADD)
        if not self.rect.contains(canvas.bounds):
            self._fill_margins()

    def _fill_margins(self) -> None:
        """A very wide or tall window shows a dark blur of the room around the room."""
        canvas, target = self._canvas, self._canvas.target
        place = canvas.pixels(self.rect).inflate(-2, -2).clip(target.get_rect())
        sharp = target.subsurface(place).copy()
        blurred = pygame.transform.box_blur(pygame.transform.smoothscale(sharp, _BLUR_SIZE), 1)
        target.blit(pygame.transform.smoothscale(blurred, target.size))
        canvas.tint(theme.DIM)
        target.blit(sharp, place)
