"""The furniture that events share: showcases, speech bubbles, the prize chest and the like."""

from enum import Enum

from pygame import FRect
from pygame.typing import Point

from game.content.economy import Rewards
from game.ui.events.heap import draw_heap
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.widgets import RAYS, RAYS_MASTER
from game.ui.stage import Stage

_BUBBLE = theme.Plate("#ffffff", "#fff6e2", 22, "#8a5226", 3, shadow=5)
_LARGEST_EXHIBIT = 120


class Fitting(Enum):
    """Each with the size at which it is drawn."""

    CHEST = 460, 338
    COUNTER = 730, 76
    JAR = 290, 338
    NOTE = 256, 300
    NOTICE_BOARD = 570, 338
    PEDESTAL = 200, 64
    TAIL = 40, 28

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.picture, self.master = f"events/fittings/{self.name.lower()}", max(width, height)

    def around(self, centre: Point, scale: float = 1) -> FRect:
        return centred(centre, self.width * scale, self.height * scale)

    def draw(self, kit: Kit, rect: FRect) -> None:
        kit.canvas.picture(self.picture, rect, self.master)


def draw_lit_case(kit: Kit, rect: FRect, livery: Livery, *, lit: bool = True) -> None:
    kit.canvas.plate(rect, livery.showcase if lit else livery.dark_showcase)
    if lit:
        side = min(rect.size)
        kit.canvas.picture(RAYS, centred((rect.centerx, rect.bottom - side / 2), side), RAYS_MASTER)


def draw_showcase(
    kit: Kit, rect: FRect, livery: Livery, *pictures: str, lit: bool = True, floats: bool = False
) -> None:
    """Pictures side by side on a pedestal, in a case of the event's colour."""
    draw_lit_case(kit, rect, livery, lit=lit)
    scale = min(1, rect.height / 190, rect.width / 220)
    pedestal = Fitting.PEDESTAL.around((rect.centerx, rect.bottom - 34 * scale), scale)
    Fitting.PEDESTAL.draw(kit, pedestal)
    side = min(_LARGEST_EXHIBIT, rect.height * 0.76)
    y = pedestal.centery - side / 2 - (3 + 3 * kit.motion.wave(1.6) if floats else 0)
    for number, picture in enumerate(pictures):
        along = number - (len(pictures) - 1) / 2
        kit.canvas.icon(picture, (rect.centerx + along * side * 0.45, y), side)


def draw_bubble(kit: Kit, rect: FRect) -> None:
    """For someone who stands below it."""
    kit.canvas.plate(rect, _BUBBLE)
    Fitting.TAIL.draw(kit, Fitting.TAIL.around((rect.centerx + rect.width / 7, rect.bottom + 7)))


def draw_chest(stage: Stage, centre: Point, caption: str, rewards: Rewards) -> dict[str, FRect]:
    """Returns the place of each reward."""
    kit, chest = stage.kit, Fitting.CHEST.around(centre)
    Fitting.CHEST.draw(kit, chest)
    kit.canvas.text(caption, theme.HEADING, centred((chest.centerx, chest.top + 289), 232, 36))
    velvet = FRect(chest.x + 58, chest.y + 36, 344, 170)
    return draw_heap(stage, "chest", velvet, rewards, 112)
