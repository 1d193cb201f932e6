"""A small picture of a build point's object."""

from pygame import FRect, Rect, Surface
from pygame.transform import smoothscale

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import inset
from game.ui.scenes.story.scenery import SceneObject

_WIDE, _LARGE = 1.5, 580
"""Something so wide and large, such as a floor, would be a sliver: only its marker's part shows."""
_CROPPED_MASTER = 600


def _is_cropped(canvas: Canvas, picture: str) -> bool:
    box = canvas.art.box(picture)
    return box.width > max(_LARGE, _WIDE * box.height)


def prepare_thumbnail(canvas: Canvas, subject: SceneObject) -> None:
    picture = subject.pictures[True]
    canvas.prepare(picture, _CROPPED_MASTER if _is_cropped(canvas, picture) else 0)


def draw_thumbnail(
    canvas: Canvas, subject: SceneObject, rect: FRect, restored: bool = True
) -> None:
    picture = subject.pictures[restored]

    def crop(size: tuple[int, int]) -> Surface:
        whole, box = canvas.master(picture, _CROPPED_MASTER), subject.box(canvas.art, restored)
        part = Rect((0, 0), size).fit(whole.get_rect())
        part.centerx = whole.width * (subject.spot(canvas.art).x - box.left) / box.width
        return smoothscale(
            whole.subsurface(part.clamp(whole.get_rect()).clip(whole.get_rect())), size
        )

    if _is_cropped(canvas, picture):
        canvas.custom((picture, *subject.spot(canvas.art)), inset(rect, 3), 11, crop)
    else:
        canvas.picture(picture, FRect(canvas.art.box(picture)).fit(inset(rect, 5)))
