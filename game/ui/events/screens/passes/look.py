"""The plates, type and pictures of passes."""

from dataclasses import replace
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.theme import Plate, Type

BACK, ON = "events/passes/back", "events/passes/on"


class Livery(NamedTuple):
    """The colours of one tier, wherever it is shown."""

    head: Plate
    band: Plate
    card: Plate
    name: Type
    title: Type


def _livery(pale: str, light: str, strong: str, dark: str, deep: str) -> Livery:
    return Livery(
        Plate(light, strong, 16, deep, 2.5, dark, 4, pale, shadow=3),
        Plate(pale, light, 16, dark, 2, rim="#ffffff"),
        Plate("#ffffff", pale, 12, dark, 2, light, 3, shadow=2),
        Type(19, theme.WHITE, outline=deep),
        Type(26, theme.WHITE, outline=deep),
    )


FREE = _livery("#eaf7ff", "#a8dcf8", "#48a4e4", "#3480c0", "#16488c")
GOLDEN = _livery("#fff6d0", "#ffdc70", "#f5a41e", "#cc7a10", "#8c4408")
ROYAL = _livery("#f8eaff", "#d8a4f8", "#9c4cdc", "#8038bc", "#4c1880")

READY = replace(theme.READY_CARD, radius=12, edge_width=3.5, lip_height=3, shadow=2)
HOVERED = replace(READY, top="#ffffff", bottom="#f0ffd8")
VEIL = Plate("#ffffff98", "#f0e8dcb0", 12)
BLANK = Plate("#ffffff80", "#ffffff80", 8)
HERE = Plate("#ffffff78", "#ffffff48", 14, "#ffffff", 2)
RAIL = Plate("#1c2460a0", "#141c50b8", 16, "#ffffff70", 1.5)
SHOWCASE = Plate("#2c3488", "#6a48c0", 16, "#f5b82e", 3, "#c8860e", 3, "#ffe9a0", shadow=3)
REACHED = Plate("#ffe878", "#f5a01e", 60, "#8c4408", 2.5, rim="#ffffff")
NEXT = replace(REACHED, top="#ffffff", bottom="#fff0c0", edge="#f5a01e", edge_width=3)
FAR = Plate("#e4eaf8", "#a8b4d8", 60, "#3c4470", 2)
ON_SHOWCASE = Type(24, theme.GOLD, outline=theme.NIGHT)
POINTS = Type(13, theme.WHITE)


def livery_of(paid_lanes: int) -> Livery:
    return (FREE, GOLDEN, ROYAL)[min(paid_lanes, 2)]
