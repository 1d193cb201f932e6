"""The monthly card: its terms, the days that are left, and today's share."""

from pygame import FRect, Vector2

from game.content.meta.market import Stall
from game.meta.market.monthly_card import card_days_left, card_total
from game.ui.events.parts import draw_chips
from game.ui.events.screens.offers.look import PRICE
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, split
from game.ui.meta.screens.market.booth import Poster
from game.ui.meta.screens.market.cards import Gauge, draw_fact, draw_figure, draw_gauge, draw_mark
from game.ui.meta.screens.market.showcase import Showcase


class MonthlyCard(Showcase):
    stall = Stall.MONTHLY_CARD

    @property
    def picture(self) -> str:
        return self.picture_of_product(self.terms.card_product)

    @property
    def _days_left(self) -> int:
        return self.stage.ask(card_days_left)

    def poster(self) -> Poster:
        terms = self.terms
        if not self._days_left:
            return Poster(self.phrase("over", count=terms.card_days), self.stage.ask(card_total))
        until = None if self.gift else self.stage.game.state.next_midnight
        line = self.phrase("left", count=self._days_left)
        return Poster(line, terms.card_daily, until=until, verb=self.phrase("verb"))

    def draw_hero(self, rect: FRect) -> None:
        inside, left = Cutter(rect), self._days_left
        if left:
            place = centred(inside.bottom(44).center, 320, 36)
            gauge = Gauge("icons/calendar", left, max(left, self.terms.card_days))
            draw_gauge(self.kit, place, gauge, self.phrase("left", count=left))
        self.draw_star(self.picture, Vector2(inside.rest.center), 280)

    def draw_terms(self, remark: FRect, facts: FRect, counter: Cutter) -> None:
        terms, left, gift = self.terms, self._days_left, self.gift
        state = "intro" if not left else "due" if gift else "claimed" if left > 1 else "last"
        self.draw_keeper(remark, self.phrase(state, count=terms.card_days), is_glad=bool(gift))
        self._draw_sum(facts)
        if not left:
            self.draw_price(counter.right(200, 12), PRICE)
            draw_mark(self.kit, counter.rest, "icons/info", self.phrase("no_renewal"))
            return
        today = counter.right(200, 12)
        if gift:
            self.draw_claim("claim", today, gift)
        elif left > 1:
            wait = self.stage.time_until(self.stage.game.state.next_midnight)
            draw_figure(self.kit, today, self.phrase("next"), "icons/clock", wait)
        else:
            draw_mark(self.kit, today, "icons/tick", self.kit.say("shop.claimed"))
        self._draw_renewal(counter.rest)

    def _draw_sum(self, rect: FRect) -> None:
        kit, terms = self.kit, self.terms
        daily = theme.GOOD_WELL if self.gift else theme.WELL
        parts = (
            ("at_once", terms.card_rewards, theme.WELL, "+"),
            ("daily", terms.card_daily, daily, "="),
            ("total", self.stage.ask(card_total), theme.MARKED_WELL, ""),
        )
        for place, (name, rewards, plate, sign) in zip(split(rect, 3, 26), parts, strict=True):
            well = draw_fact(kit, place, self.phrase(name, count=terms.card_days), plate)
            side = 76 if len(rewards) <= 2 else 52
            draw_chips(self.stage, name, centred(well.center, well.width, side), rewards)
            if sign:
                kit.canvas.text(sign, theme.PAGE_TITLE, centred(place.move(13, 0).midright, 26))

    def _draw_renewal(self, rect: FRect) -> None:
        inside, terms = Cutter(rect), self.terms
        if self.draw_price(inside.right(140, 8)):
            words = self.phrase("renew", count=terms.card_days)
            draw_mark(self.kit, inside.rest, "icons/refresh", words)
        else:
            words = self.phrase("renewal", count=terms.card_renewal_days)
            draw_mark(self.kit, rect, "icons/refresh", words)
