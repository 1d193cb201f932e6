"""The valley behind the board and the loading bar."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import centred
from game.ui.pictures import BACKDROP


def paint_backdrop(canvas: Canvas) -> None:
    """Covers a window of any shape."""
    box, bounds = canvas.art.box(BACKDROP), canvas.bounds
    scale = max(bounds.width / box.width, bounds.height / box.height)
    size = box.width * scale + 2, box.height * scale + 2
    canvas.large_picture(BACKDROP, centred(bounds.center, *size))
