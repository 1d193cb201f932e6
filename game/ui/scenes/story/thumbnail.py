"""A small picture of a build point's object."""

from functools import partial

from pygame import FRect

from game.ui.kit.canvas import Canvas, crop_to_fill
from game.ui.kit.layout import inset

_WIDE = 2.6
_VAST = 900
"""A wider or larger object, such as a floor, would be a sliver, so only its middle is shown."""
_CROPPED_MASTER = 480


def _is_cropped(canvas: Canvas, picture: str) -> bool:
    box = canvas.art.box(picture)
    return box.width > min(_VAST, _WIDE * box.height)


def prepare_thumbnail(canvas: Canvas, picture: str) -> None:
    canvas.prepare(picture, _CROPPED_MASTER if _is_cropped(canvas, picture) else 0)


def draw_thumbnail(canvas: Canvas, picture: str, rect: FRect, tint: str | None = None) -> None:
    if _is_cropped(canvas, picture):
        master = partial(canvas.master, picture, _CROPPED_MASTER)
        canvas.custom(picture, inset(rect, 3), 11, lambda size: crop_to_fill(master(), size))
    else:
        canvas.picture(picture, FRect(canvas.art.box(picture)).fit(inset(rect, 5)), tint=tint)
