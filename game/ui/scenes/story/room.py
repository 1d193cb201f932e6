"""Stacks a chapter's objects into one picture, lit by how much of it is restored."""

from collections.abc import Collection

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

from game.content.content import Content
from game.content.story import SCENE_HEIGHT, SCENE_WIDTH, BuildPointRow, ChapterRow
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, crop_to_fill
from game.ui.kit.layout import centred
from game.ui.kit.motion import hump
from game.ui.pictures import object_picture

SCENE_SIZE = Vector2(SCENE_WIDTH, SCENE_HEIGHT)
_SAFE_SIZE = Vector2(1440, 900)
"""The middle of a scene, which no shape of window crops."""
_BLUR_SIZE = (18, 10)


class Room:
    def __init__(self, canvas: Canvas, content: Content, chapter: ChapterRow) -> None:
        self.chapter = chapter
        self.points = sorted(content.chapter_points[chapter.id], key=lambda point: point.layer)
        self._canvas, self._content = canvas, content

    @property
    def rect(self) -> FRect:
        width, height = self._canvas.bounds.size
        covering = max(width / SCENE_SIZE.x, height / SCENE_SIZE.y)
        scale = min(covering, width / _SAFE_SIZE.x, height / _SAFE_SIZE.y)
        return centred(self._canvas.bounds.center, *(SCENE_SIZE * scale + Vector2(2, 2)))

    def spot(self, point: BuildPointRow) -> Vector2:
        rect = self.rect
        return Vector2(point.marker_x, point.marker_y) * rect.width / SCENE_SIZE.x + rect.topleft

    def warmth(self, built: Collection[str]) -> float:
        return sum(point.id in built for point in self.points) / len(self.points)

    def prepare(self) -> None:
        for point in self.points:
            for restored in (False, True):
                picture = object_picture(self._content, point, restored=restored)
                self._canvas.prepare(picture, max(self._place(picture).size))

    def picture(self, built: Collection[str]) -> Surface:
        restored = frozenset(point.id for point in self.points if point.id in built)
        # Odd and even take turns, so that a build has both its before and its after at hand.
        slot = ("page", "other page")[len(restored) % 2]
        return self._canvas.baked(slot, (self.chapter.id, restored), lambda: self._paint(restored))

    def draw_miniature(self, rect: FRect, restored: bool) -> None:
        """The whole chapter, before it was begun or after it was finished."""
        canvas, built = self._canvas, [point.id for point in self.points if restored]

        def paint(size: tuple[int, int]) -> Surface:
            whole = self.picture(built)
            shown = Rect([value * canvas.scale for value in self.rect]).clip(whole.get_rect())
            return crop_to_fill(whole.subsurface(shown), size)

        canvas.custom((self.chapter.id, restored), rect, 12, paint)

    def _place(self, picture: str) -> FRect:
        box, rect = self._canvas.art.box(picture), self.rect
        scale = rect.width / SCENE_SIZE.x
        return FRect(Vector2(box[:2]) * scale + rect.topleft, Vector2(box[2:]) * scale)

    def _paint(self, restored: frozenset[str]) -> None:
        canvas = self._canvas
        for point in self.points:
            picture = object_picture(self._content, point, restored=point.id in restored)
            canvas.large_picture(picture, self._place(picture))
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
