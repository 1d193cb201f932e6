"""Paints a frame's strokes only where they differ from those of the frame before.

Screens draw everything in every frame. On a board at rest, that changes a fiftieth of the pixels.
"""

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

Box = tuple[int, int, int, int]
Stroke = tuple[Surface | int, Point, float, Box | None]
"""A sprite, its corner, its strength and its clip. A colour in the sprite's place tints all."""

_MOST_PATCHES = 160
_MOST_OF_WINDOW = 0.6
"""Past either of these, it is quicker to paint all."""


def paint_stroke(target: Surface, stroke: Stroke) -> None:
    """Within the target's clip, and regardless of the stroke's own."""
    sprite, corner, alpha, _ = stroke
    if isinstance(sprite, int):
        target.fill(pygame.Color(sprite), special_flags=pygame.BLEND_RGB_MULT)
    elif alpha >= 1:
        target.blit(sprite, corner)
    else:
        sprite.set_alpha(round(alpha * 255))
        target.blit(sprite, corner)
        sprite.set_alpha(255 if sprite.get_masks()[3] else None)


class Repainter:
    """A sprite must not change once it has been drawn, and a frame must begin by covering all."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """After something else has painted on the window."""
        self._strokes: list[Stroke] = []
        self._boxes: dict[Stroke, Rect] = {}

    def show(self, target: Surface, strokes: list[Stroke]) -> None:
        whole, known = target.get_rect(), self._boxes
        covered = [known.get(stroke) or _box(stroke, whole) for stroke in strokes]
        boxes = dict(zip(strokes, covered, strict=True))
        for patch in self._patches(strokes, boxes, whole):
            clip = None
            target.set_clip(patch)
            for index in patch.collidelistall(covered):
                stroke = strokes[index]
                if stroke[3] != clip:
                    clip = stroke[3]
                    target.set_clip(patch.clip(clip) if clip else patch)
                paint_stroke(target, stroke)
        target.set_clip(None)
        self._strokes, self._boxes = strokes, boxes

    def _patches(self, strokes: list[Stroke], boxes: dict[Stroke, Rect], whole: Rect) -> list[Rect]:
        known = self._boxes
        stayed = [stroke for stroke in strokes if stroke in known]
        if not stayed or stayed != [stroke for stroke in self._strokes if stroke in boxes]:
            return [whole]  # They lie in another order, or one has gained or lost a twin.
        patches: list[Rect] = []
        for stroke in boxes.keys() ^ known.keys():
            box = boxes.get(stroke) or known.get(stroke)
            if box and (touched := box.collidelist(patches)) >= 0:
                patches[touched] = box.union(patches[touched])
            elif box:
                patches.append(box)
        area = sum(patch.width * patch.height for patch in patches)
        is_most = area > _MOST_OF_WINDOW * whole.width * whole.height
        return [whole] if is_most or len(patches) > _MOST_PATCHES else patches


def _box(stroke: Stroke, whole: Rect) -> Rect:
    sprite, corner, _, clip = stroke
    box = whole if isinstance(sprite, int) else Rect(corner, sprite.size)
    return box.clip(clip) if clip else box
