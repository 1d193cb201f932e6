"""Draws a card, or the gap that it would fill, at any size."""

from pygame import FRect, Surface
from pygame.transform import rotozoom, smoothscale
from pygame.typing import Point

from game.ui.events.screens.album import look
from game.ui.events.screens.album.deck import Card
from game.ui.events.screens.album.easel import Easel
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.theme import Type

STAR = "icons/star"

_LARGE = 260
_GLINT_PERIOD = 2.2
_GLINTS = ((0.08, 0.07), (0.95, 0.3), (0.05, 0.62), (0.9, 0.8))


def card_rect(centre: Point, height: float) -> FRect:
    return centred(centre, height * look.CARD_SHAPE, height)


def draw_card(kit: Kit, easel: Easel, card: Card, rect: FRect) -> None:
    kit.canvas.plate(rect.inflate(-rect.width / 20, -rect.width / 20), look.CARD_SHADOW)
    if face := easel.face(card, rect):
        kit.canvas.stamp(face, rect.center)
    _draw_words(kit, card, rect, look.LARGE_NAME if rect.width > _LARGE else look.SMALL_NAME)
    if card.row.gold:
        _draw_shimmer(kit, rect)


def draw_gap(kit: Kit, easel: Easel, card: Card, rect: FRect) -> None:
    kit.canvas.plate(rect, look.GOLD_GAP if card.row.gold else look.GAP)
    if shape := easel.gap(card, rect):
        kit.canvas.stamp(shape, rect.center)
    _draw_words(kit, card, rect, look.LARGE_GAP_NAME if rect.width > _LARGE else look.GAP_NAME)


def draw_stars(kit: Kit, centre: Point, count: int, size: float) -> None:
    for number in range(count):
        offset = number - (count - 1) / 2
        kit.canvas.icon(STAR, (centre[0] + offset * size * 0.86, centre[1]), size)


def draw_turned(kit: Kit, sprite: Surface, centre: Point, degrees: float, zoom: float = 1) -> None:
    kit.canvas.stamp(rotozoom(sprite, degrees, zoom) if degrees or zoom != 1 else sprite, centre)


def draw_edge_on(kit: Kit, sprite: Surface, centre: Point, width: float, zoom: float) -> None:
    """In mid-flip, with this share of its width in sight."""
    size = max(1, sprite.width * width * zoom), sprite.height * zoom
    kit.canvas.stamp(smoothscale(sprite, size), centre)


def _draw_words(kit: Kit, card: Card, rect: FRect, style: Type) -> None:
    band = centred((rect.centerx, rect.y + rect.height * 0.882), rect.width * 0.87, 40)
    kit.canvas.text(kit.say(card.title), style, band)
    size = rect.width * 0.17
    draw_stars(kit, (rect.centerx, rect.top + size * 0.16), card.row.stars, size)


def _draw_shimmer(kit: Kit, rect: FRect) -> None:
    for number, (across, down) in enumerate(_GLINTS):
        glow = kit.motion.wave(_GLINT_PERIOD, number / len(_GLINTS))
        centre = rect.x + across * rect.width, rect.y + down * rect.height
        kit.canvas.icon("icons/sparkle", centre, min(rect.width / 4, 70), max(0, glow))
