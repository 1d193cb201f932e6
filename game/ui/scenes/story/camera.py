"""The focus camera, which enlarges what has been drawn so far."""

from pygame import FRect, Rect, Vector2
from pygame.math import clamp
from pygame.transform import scale, smoothscale

from game.ui.kit.canvas import Canvas

_CLOSEST = 1.45
_SHARE_OF_WINDOW = 0.7
_WIDEST_SMOOTH = 1600
"""Past this many pixels, smoothing would cost frames and gain little."""


def zoom_for(canvas: Canvas, subject: FRect) -> float:
    """A wall or a floor is seen best from where the camera is."""
    fitting = min(canvas.bounds.width / subject.width, canvas.bounds.height / subject.height)
    return clamp(fitting * _SHARE_OF_WINDOW, 1, _CLOSEST)


def zoom_about(canvas: Canvas, spot: Vector2, zoom: float) -> None:
    """The spot stays where it is, so whatever flies to it still lands on it."""
    if zoom <= 1:
        return
    target = canvas.target
    view = Rect(spot * canvas.scale * (1 - 1 / zoom), Vector2(target.size) / zoom)
    enlarge = smoothscale if target.width <= _WIDEST_SMOOTH else scale
    enlarge(target.subsurface(view.clamp(target.get_rect())).copy(), target.size, target)
