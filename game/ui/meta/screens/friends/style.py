"""The room's colours, and its large portraits."""

from dataclasses import replace

from pygame.typing import Point

from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.scenes.dialogue import PORTRAIT

LIVERY = Livery("#d8588c")
HEART_FILL = replace(theme.GREEN_FILL, top="#ff9ab0", bottom="#e8385c")
ALCOVE = theme.Plate("#ffc4dc", "#fff4e4", 14, "#e8a0bc", 1.5)
BUBBLE = theme.Plate(theme.WHITE, "#fffaf0", 20, "#b04874", 2.5, shadow=3)
NAME = replace(LIVERY.heading, size=22)
CHOSEN = replace(LIVERY.heading, size=18)
GAIN = theme.Type(26, "#2f8a22")
SO_FAR = theme.Type(26, theme.SOFT_INK)


def draw_large(kit: Kit, picture: str, centre: Point, size: float, alpha: float = 1) -> None:
    """From the rendering that the dialogues use, so that one serves both."""
    kit.canvas.icon(picture, centre, PORTRAIT, size / PORTRAIT, alpha)
