"""Puts the drawings of a card together.

A painter yields after each drawing, as one that has never been rendered takes a frame or two.
"""

from collections.abc import Generator, Iterator

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import box_blur, smoothscale

from game.content.liveops.card_faces import CardFaceRow
from game.ui.card_pictures import SMALL_SETTING, painted_setting
from game.ui.events.screens.album import look
from game.ui.events.screens.album.composition import Figure, Spot, cover_of, figures_of
from game.ui.events.screens.album.deck import Card
from game.ui.kit.canvas import ICON_MASTER, Canvas
from game.ui.kit.plates import round_corners

Size = tuple[int, int]
Painter = Generator[None, None, Surface]

_WINDOW = FRect(12 / 240, 12 / 320, 216 / 240, 250 / 320)
"""Where a frame shows its picture, as shares of its size."""
_MOST_STRETCH = 1.1
_OUTLINE = 0.011
_FAINT = 190
_BLUR = 0.008
_HAZE = 170
_SILHOUETTE = Spot(0.5, 0.88, 0.68, 0.7)


def paint_card(canvas: Canvas, card: Card, frame: str, size: Size) -> Painter:
    window = _window_of(size)
    picture = yield from _paint_scene(
        canvas, card.face, figures_of(card.face, card.row), window.size
    )
    return _framed(canvas, picture, frame, size)


def paint_gap(canvas: Canvas, card: Card, size: Size) -> Painter:
    """The shape of a missing card's subject."""
    gap, window = Surface(size, pygame.SRCALPHA), _window_of(size)
    sprite, place = _fitted(canvas, Figure(card.face.subject, _SILHOUETTE), window.size)
    yield
    gap.blit(_shape_of(sprite, look.SILHOUETTE), place.move(window.topleft))
    return gap


def paint_cover(canvas: Canvas, card: Card, size: Size) -> Painter:
    picture = yield from _paint_scene(canvas, card.face, cover_of(card.face), size)
    return round_corners(picture, round(look.COVER_RADIUS * canvas.scale))


def paint_back(canvas: Canvas, back: str, size: Size) -> Painter:
    master = canvas.master(back, size[1] / canvas.scale)
    yield
    return smoothscale(master, size)


def _window_of(size: Size) -> Rect:
    (width, height), (x, y, across, down) = size, _WINDOW
    return Rect(x * width, y * height, across * width + 2, down * height + 2)


def _framed(canvas: Canvas, picture: Surface, frame: str, size: Size) -> Surface:
    card = Surface(size, pygame.SRCALPHA)
    card.blit(picture, _window_of(size))
    card.blit(smoothscale(canvas.master(frame, size[1] / canvas.scale), size))
    return card


def _paint_scene(canvas: Canvas, face: CardFaceRow, figures: list[Figure], size: Size) -> Painter:
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(look.UNDERCOAT)
    yield from _lay_setting(canvas, face, picture)
    if face.night:
        picture.fill(look.NIGHT, special_flags=pygame.BLEND_RGB_MULT)
    _soften(picture)
    for figure in figures:
        sprite, place = _fitted(canvas, figure, size)
        if figure.distant and face.night:
            sprite.fill(look.DUSK, special_flags=pygame.BLEND_RGB_MULT)
        if figure.outlined:
            _outline(picture, sprite, place)
        picture.blit(sprite, place)
        yield
    return picture


def _soften(picture: Surface) -> None:
    """A setting that is a little out of focus leaves the eye to the subject."""
    blurred = box_blur(picture, max(1, round(picture.height * _BLUR)))
    blurred.set_alpha(_HAZE)
    picture.blit(blurred)


def _outline(picture: Surface, sprite: Surface, place: Rect) -> None:
    shape, reach = _shape_of(sprite, look.OUTLINE), Vector2(max(1, picture.height * _OUTLINE), 0)
    for degrees in range(0, 360, 30):
        picture.blit(shape, round(reach.rotate(degrees)) + place.topleft)


def _shape_of(sprite: Surface, colour: str) -> Surface:
    """Without its halo and its contact shadow, which are the faint parts."""
    shape = sprite.copy()
    shape.fill((0, 0, 0, _FAINT), special_flags=pygame.BLEND_RGBA_SUB)
    for _ in range(2):
        shape.blit(shape.copy(), special_flags=pygame.BLEND_RGBA_ADD)
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _lay_setting(canvas: Canvas, face: CardFaceRow, picture: Surface) -> Iterator[None]:
    names = painted_setting(face)
    boxes = [FRect(canvas.art.box(name)) for name in names]
    whole = boxes[0].unionall(boxes[1:])
    zoom = max(picture.height / whole.height, picture.width / whole.width)
    left = whole.x * zoom + (whole.width * zoom - picture.width) * face.pan / 100
    for name, box in zip(names, boxes, strict=True):
        master = _master(canvas, name, max(box.size) * zoom, SMALL_SETTING)
        layer = smoothscale(master, (box.width * zoom + 1, box.height * zoom + 1))
        picture.blit(layer, (box.x * zoom - left, (box.y - whole.y) * zoom))
        yield


def _fitted(canvas: Canvas, figure: Figure, size: Size) -> tuple[Surface, Rect]:
    (width, height), spot, box = size, figure.spot, canvas.art.box(figure.drawing)
    zoom = height * min(spot.width / box.width, spot.height / box.height)
    place = Rect(0, 0, max(1, box.width * zoom), max(1, box.height * zoom))
    place.midbottom = round(spot.across * width), round(spot.foot * height)
    if spot.hangs:
        place.top = round((spot.foot - spot.height) * height)
    master = _master(canvas, figure.drawing, max(place.size), ICON_MASTER)
    return smoothscale(master, place.size), place


def _master(canvas: Canvas, name: str, pixels: float, smallest: float) -> Surface:
    """In few sizes, so that the album, its covers and the board share their renderings."""
    size = smallest
    while size * canvas.scale * _MOST_STRETCH < pixels:
        size *= 1.55
    return canvas.master(name, size)
