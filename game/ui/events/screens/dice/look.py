"""Plates, type and pictures that only the dice game uses."""

from dataclasses import replace
from typing import NamedTuple

from game.ui.events.parts import earned_picture, own_picture
from game.ui.events.style import Style
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.theme import Plate

BOARD = replace(theme.BOARD_FRAME, radius=22)
FELT = Plate("#00000048", "#00000020", 60)
PLAIN_TILES = (
    Plate("#fffaf0", "#fae6c2", 10, "#8a5226", 1.5, "#dcb478", 5, "#ffffff"),
    Plate("#fdeccc", "#f2d6a4", 10, "#8a5226", 1.5, "#d0a468", 5, "#ffffff"),
)
DOUBLE_TILE, BONUS_TILE, SUPER_TILE = (
    replace(one.plate, radius=10, lip_height=5, shadow=0)
    for one in (theme.BLUE, theme.ORANGE, theme.PURPLE)
)
HALO = Plate("#fff6a0", "#ffd84a", 16, theme.WHITE, 3)
FOOTFALL = Plate("#c8f488", "#6cc438", 10, theme.WHITE, 3)
PAWN_SHADOW = Plate("#28103c40", "#28103c40", 8)
RISING_FILL = Plate("#ffe878", "#f5a01e", 14)
ROLL, NO_ROLL = (replace(one, label=replace(one.label, size=28)) for one in (theme.RED, theme.GREY))

ON_TILE = replace(theme.ON_PICTURE, size=21)
OVER_POINTS = replace(theme.AMOUNT, size=14)


class Pictures(NamedTuple):
    pawn: str
    """It faces right."""
    hopping: str
    ticket: str


def pictures_of(kit: Kit, style: Style) -> Pictures:
    pawn = own_picture(kit, style, "pawn", style.icon)
    return Pictures(pawn, own_picture(kit, style, "pawn_hop", pawn), earned_picture(kit, style))


def die_picture(pips: int) -> str:
    return f"icons/die{pips}"
