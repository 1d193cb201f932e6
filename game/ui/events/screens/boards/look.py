"""The plates and type that only the events' boards use."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.ui.events.style import Style
from game.ui.kit import theme

CRACK, SPADE = "covers/crack", "icons/dig"
LOOSENED = theme.Plate("#ffffff90", "#fff0b090", 10, "#ffffff", 3)
PORTAL = theme.Plate("#3a3488e8", "#201a58f0", 18, "#b4c8ff90", 2, shadow=4)
PRESENT_PORTAL = replace(PORTAL, top="#ffe68c", bottom="#f5a01e", edge="#ffffff", edge_width=3)
INVITING_PORTAL = replace(PORTAL, top="#8cdcff", bottom="#2a8ce8", edge="#ffffff", edge_width=3)
SHUT_PORTAL = theme.Plate("#8c90c0e0", "#5c608ce8", 18, "#b4c8ff70", 2, shadow=4)
KEYHOLE = theme.Plate("#f4f6ff", "#c8d0f0", 40, "#565e84", 2)
EXPERIENCE = replace(theme.GREEN_FILL, top="#8cf0b8", bottom="#18a868")
ON_EXPERIENCE = theme.Type(24, theme.WHITE, outline="#0c5c3c")


class Furniture(NamedTuple):
    frame: theme.Plate
    title: theme.Type


@cache
def furniture_of(style: Style) -> Furniture:
    return Furniture(replace(style.frame, radius=24, shadow=10), replace(style.heading, size=22))
