"""Paints a frame's strokes only where they differ from those of the frame before.

Screens draw everything in every frame. At rest, that changes few of the pixels.
"""

from bisect import bisect_left
from itertools import compress, count
from operator import is_not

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
        self._boxes: list[Rect] = []

    def show(self, target: Surface, strokes: list[Stroke]) -> None:
        whole = target.get_rect()
        changed = self._follow(strokes, whole)
        for patch in _patches(changed, whole):
            clip = None
            target.set_clip(patch)
            for index in patch.collidelistall(self._boxes):
                stroke = strokes[index]
                if stroke[3] != clip:
                    clip = stroke[3]
                    target.set_clip(patch.clip(clip) if clip else patch)
                paint_stroke(target, stroke)
        target.set_clip(None)

    def _follow(self, strokes: list[Stroke], whole: Rect) -> list[Rect]:
        """Takes on the new frame, and returns the boxes of the strokes that came or went."""
        before, self._strokes = self._strokes, strokes
        if len(before) == len(strokes):  # As in most frames at rest, which need no matching up.
            renewed = compress(count(), map(is_not, strokes, before))
            changed = [index for index in renewed if strokes[index] != before[index]]
            if len(changed) < _MOST_PATCHES / 2:
                boxes = [self._boxes[index] for index in changed]
                for index in changed:
                    self._boxes[index] = _box(strokes[index], whole)
                return boxes + [self._boxes[index] for index in changed]
        return self._match_up(before, strokes, whole)

    def _match_up(self, before: list[Stroke], strokes: list[Stroke], whole: Rect) -> list[Rect]:
        """A stroke that has changed its place in the order counts as one that went and came."""
        first_places = dict(zip(reversed(before), reversed(range(len(before))), strict=True))
        boxes, places = self._boxes, list(map(first_places.get, strokes))
        self._boxes = [
            _box(stroke, whole) if place is None else boxes[place]
            for stroke, place in zip(strokes, places, strict=True)
        ]
        stayed = _longest_rising(places)
        came = set(range(len(strokes))).difference(stayed)
        went = set(range(len(boxes))).difference(map(places.__getitem__, stayed))
        return [*map(self._boxes.__getitem__, came), *map(boxes.__getitem__, went)]


def _longest_rising(places: list[int | None]) -> list[int]:
    """The indexes of a longest run of places that are still in order, by patience sorting."""
    tops, ends, links = [-1], [-1], [-1] * len(places)
    for index, place in enumerate(places):
        if place is None:
            continue
        if place > tops[-1]:
            links[index] = ends[-1]
            tops.append(place)
            ends.append(index)
        else:
            pile = bisect_left(tops, place)
            links[index], tops[pile], ends[pile] = ends[pile - 1], place, index
    run, index = [], ends[-1]
    while index >= 0:
        run.append(index)
        index = links[index]
    return run


def _patches(boxes: list[Rect], whole: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for box in filter(None, boxes):
        if (touched := box.collidelist(patches)) >= 0:
            patches[touched] = box.union(patches[touched])
        else:
            patches.append(box)
    area = sum(patch.width * patch.height for patch in patches)
    is_most = area > _MOST_OF_WINDOW * whole.width * whole.height
    return [whole] if is_most or len(patches) > _MOST_PATCHES else patches


def _box(stroke: Stroke, whole: Rect) -> Rect:
    sprite, corner, _, clip = stroke
    box = whole if isinstance(sprite, int) else Rect(corner, sprite.size)
    return box.clip(clip) if clip else box
