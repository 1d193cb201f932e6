"""A small picture of a build point's object."""

from functools import partial

from pygame import FRect

from game.content.content import Content
from game.content.story import BuildPointRow
from game.ui.kit.canvas import Canvas, crop_to_fill
from game.ui.kit.layout import inset
from game.ui.pictures import object_picture

_WIDE = 1.75
"""A wider object, such as a floor, would be a sliver, so only its middle is shown."""
_CROPPED_MASTER = 480


def _is_wide(canvas: Canvas, picture: str) -> bool:
    box = canvas.art.box(picture)
    return box.width > _WIDE * box.height


def prepare_thumbnail(canvas: Canvas, content: Content, point: BuildPointRow) -> None:
    picture = object_picture(content, point, restored=True)
    canvas.prepare(picture, _CROPPED_MASTER if _is_wide(canvas, picture) else 0)


def draw_thumbnail(canvas: Canvas, content: Content, point: BuildPointRow, rect: FRect) -> None:
    picture = object_picture(content, point, restored=True)
    if _is_wide(canvas, picture):
        master = partial(canvas.master, picture, _CROPPED_MASTER)
        canvas.custom(picture, inset(rect, 3), 11, lambda size: crop_to_fill(master(), size))
    else:
        canvas.picture(picture, FRect(canvas.art.box(picture)).fit(inset(rect, 5)))
