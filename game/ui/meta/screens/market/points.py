"""Purchase points, and the track of their prizes."""

from functools import partial

from pygame import FRect

from game.content.meta.market import PointPrizeRow, Stall
from game.core.economy.rewards import total_of
from game.ui.events.parts import CARDS, Goal
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, bar, label_row
from game.ui.meta.screens.market import cards
from game.ui.meta.screens.market.booth import Poster
from game.ui.meta.screens.market.shelf import ShelvedBooth
from game.ui.popups.checkout import dollars

_POINT = "meta/market/points"


class Points(ShelvedBooth):
    stall = Stall.PURCHASE_POINTS
    sells_products = True
    in_a_row = 7

    @property
    def _rows(self) -> list[PointPrizeRow]:
        return self.stage.game.content.meta.point_prizes

    @property
    def _points(self) -> int:
        return self.stage.game.state.meta.market.points

    @property
    def _next(self) -> PointPrizeRow | None:
        return next((row for row in self._rows if row.points > self._points), None)

    def poster(self) -> Poster:
        due = [row.rewards for row in self._rows if self._goal_of(row) is Goal.READY]
        if due:
            return Poster(self.phrase("due"), total_of(due))
        if row := self._next:
            return Poster(self.phrase("next"), {}, cards.Gauge(_POINT, self._points, row.points))
        return Poster(self.phrase("done"), {}, is_resting=True)

    def arrive(self) -> None:
        taken = sum(self._goal_of(row) is Goal.TAKEN for row in self._rows)
        self.shelf.deal(showing=taken)

    def draw_page(self, rect: FRect) -> None:
        kit, page, gift = self.kit, Cutter(rect), self.gift
        strip = self.draw_strip(page, theme.READY_CARD if gift else theme.CARD)
        if gift:
            self.draw_claim("claim", inset(strip.right(170, 10), 2, 6), gift)
        elif row := self._next:
            to_go = str(row.points - self._points)
            cards.draw_figure(kit, strip.right(170, 10), self.phrase("to_go"), _POINT, to_go)
        place = strip.right(150, 12)
        cards.draw_figure(
            kit, place, self.phrase("own"), _POINT, str(self._points), theme.MARKED_WELL
        )
        key = "intro" if gift or self._next else "done.intro"
        words = self.phrase(key, price=dollars(self.terms.cents_per_point))
        self.draw_keeper(strip.rest, words, is_glad=bool(gift))
        self.shelf.draw(page.rest, range(len(self._rows)), self._draw_prize)

    def _goal_of(self, row: PointPrizeRow) -> Goal:
        if row.points <= self.stage.game.state.meta.market.points_claimed:
            return Goal.TAKEN
        if row.points <= self._points:
            return Goal.READY
        return Goal.NEXT if row is self._next else Goal.AHEAD

    def _draw_prize(self, rect: FRect, index: int) -> None:
        kit, column, row = self.kit, Cutter(rect), self._rows[index]
        goal, name = self._goal_of(row), f"prize.{row.points}"
        self._draw_stretch(column.bottom(40, 4), index)
        card = column.rest.move(0, -2 - 2 * kit.motion.wave(0.9) if goal is Goal.READY else 0)
        kit.canvas.plate(card, CARDS[goal])
        inside = inset(card, 8, 10).move(0, -2)
        if goal is Goal.READY:
            cards.draw_glow(kit, inside)
        cards.draw_goods(self.stage, name, inside, row.rewards, goal is Goal.TAKEN)
        if goal is Goal.TAKEN:
            kit.canvas.icon("icons/tick", card.move(-18, 18).topright, 34)
        elif goal is Goal.NEXT:
            kit.canvas.icon("icons/pin", (card.centerx, card.top + 2 * kit.motion.wave(1.2)), 30)
        elif goal is Goal.READY and (gift := self.gift):
            tooltip = self.stage.describe(row.rewards)
            kit.controls.add(Control(name, column.rest, partial(self.till.claim, gift), tooltip))

    def _draw_stretch(self, rect: FRect, index: int) -> None:
        """Of the track: the points between the prize before and this one."""
        kit, goal = self.kit, self._rows[index].points
        start = self._rows[index - 1].points if index else 0
        track = centred(rect.center, rect.width + 6, 32)
        share = (self._points - start) / max(1, goal - start)
        bar(kit, track, share, fill=theme.GOLD_FILL)
        label_row(kit, (Icon(_POINT), str(goal)), theme.ON_BAR, track, 26)
