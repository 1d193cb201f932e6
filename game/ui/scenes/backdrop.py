"""The valley behind the board and the loading bar."""

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import centred
from game.ui.pictures import BACKDROP


def backdrop_rect(canvas: Canvas) -> FRect:
    """Covers a window of any shape."""
    box, bounds = canvas.art.box(BACKDROP), canvas.bounds
    scale = max(bounds.width / box.width, bounds.height / box.height)
    return centred(bounds.center, box.width * scale + 2, box.height * scale + 2)


def paint_backdrop(canvas: Canvas) -> None:
    canvas.large_picture(BACKDROP, backdrop_rect(canvas))
