"""A drawing that covers a window of any shape."""

from collections.abc import Iterator

from pygame import FRect, Surface

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import centred


def _place(canvas: Canvas, picture: str) -> FRect:
    box, bounds = canvas.art.box(picture), canvas.bounds
    scale = max(bounds.width / box.width, bounds.height / box.height)
    return centred(bounds.center, box.width * scale + 2, box.height * scale + 2)


def prepare_backdrop(canvas: Canvas, picture: str) -> None:
    canvas.prepare(picture, max(_place(canvas, picture).size))


def paint_backdrop(canvas: Canvas, picture: str) -> Iterator[None]:
    """In the steps of a bake: each can take a frame's time."""
    place = _place(canvas, picture)
    canvas.master(picture, max(place.size))
    yield
    canvas.large_picture(picture, place)
    yield


def backdrop(canvas: Canvas, picture: str, slot: str = "page") -> Surface:
    return canvas.baked(slot, picture, lambda: paint_backdrop(canvas, picture))
