"""The room's colours."""

from dataclasses import replace

from game.ui.events.style import Livery
from game.ui.kit import theme

LIVERY = Livery("#d8588c")
HEART_FILL = replace(theme.GREEN_FILL, top="#ff9ab0", bottom="#e8385c")
ALCOVE = theme.Plate("#ffc4dc", "#fff4e4", 14, "#e8a0bc", 1.5)
BUBBLE = theme.Plate(theme.WHITE, "#fffaf0", 20, "#b04874", 2.5, shadow=3)
NAME = replace(LIVERY.heading, size=22)
GAIN = theme.Type(26, "#2f8a22")
SO_FAR = theme.Type(26, theme.SOFT_INK)

LARGE_PORTRAIT = 250
