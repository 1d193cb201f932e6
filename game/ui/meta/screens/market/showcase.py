"""The page of a stall with one product: its picture in the light, and its terms beside it."""

from abc import abstractmethod

from pygame import FRect, Vector2

from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.motion import overshoot
from game.ui.kit.widgets import header, rays
from game.ui.meta.screens.market.booth import Booth
from game.ui.meta.screens.market.till import Till
from game.ui.stage import Stage

_HERO_WIDTH = 390
_ARRIVAL = 0.4


class Showcase(Booth):
    sells_products = True

    def __init__(self, stage: Stage, till: Till) -> None:
        super().__init__(stage, till)
        self._arrival = self.kit.motion.tween(0)

    @property
    def title(self) -> str:
        return self.name

    @abstractmethod
    def draw_hero(self, rect: FRect) -> None: ...

    @abstractmethod
    def draw_terms(self, remark: FRect, facts: FRect, counter: Cutter) -> None:
        """From top to bottom."""

    def arrive(self) -> None:
        self._arrival = self.kit.motion.tween(_ARRIVAL, overshoot)

    def draw_page(self, rect: FRect) -> None:
        halves = Cutter(rect)
        self.draw_hero(halves.left(_HERO_WIDTH, 10))
        halves.top(10)
        self.kit.canvas.plate(halves.rest, theme.CARD)
        header(self.kit, halves.rest, self.title)
        inside = Cutter(inset(halves.rest, 18, 16).move(0, -1))
        inside.top(6)
        remark, counter = inside.top(70, 10), inside.bottom(62, 10)
        self.draw_terms(remark, inside.rest, Cutter(counter))

    def draw_star(self, picture: str, centre: Vector2, size: float, is_lit: bool = True) -> None:
        kit = self.kit
        if is_lit:
            rays(kit, centre)
        spot = centre + Vector2(0, 4 * kit.motion.wave(2.6))
        kit.canvas.icon(picture, spot, size, self._arrival.value)
