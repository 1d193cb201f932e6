"""The exchange: while its event runs, in the time after it, and shut."""

from functools import partial

from pygame import FRect

from game.content.meta.market import Stall, TradeRow
from game.core.economy.rewards import total_of
from game.meta.market.exchange import Trade, exchange_now, host_edition, host_run, trades_left
from game.ui.events.style import style_named
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, label_row
from game.ui.meta.screens.market import cards
from game.ui.meta.screens.market.booth import Poster
from game.ui.meta.screens.market.shelf import ShelvedBooth
from game.ui.pictures import reward_picture
from game.ui.popups.paying import price_label

_FACT_WIDTH = 164


class Exchange(ShelvedBooth):
    stall = Stall.EXCHANGE

    @property
    def takes(self) -> list[str]:
        trades = self.stage.game.content.tables.trades
        return [self.terms.exchange_token, *(item for row in trades for item in row.cost)]

    @property
    def _phase(self) -> str:
        if self.stage.ask(host_run):
            return "earning"
        return "closing" if self.stage.ask(exchange_now) else "shut"

    def poster(self) -> Poster:
        exchange, host = self.stage.ask(exchange_now), self.stage.ask(host_edition)
        until = exchange.closes_at if exchange else host.starts_at if host else None
        goods = total_of(row.rewards for row in self.stage.game.content.tables.trades)
        return Poster(self.phrase(self._phase), goods, until=until, is_resting=exchange is None)

    def draw_page(self, rect: FRect) -> None:
        stage, page, terms = self.stage, Cutter(rect), self.terms
        strip, host = self.draw_strip(page), stage.ask(host_edition)
        style = style_named(stage.game.content, host.theme) if host else None
        token = reward_picture(stage.game.content, terms.exchange_token)
        if terms.leftover_coins:
            well = cards.draw_fact(self.kit, strip.right(_FACT_WIDTH, 8), self.phrase("leftovers"))
            rate = Icon(token), "=", Icon("icons/coin"), str(terms.leftover_coins)
            label_row(self.kit, rate, theme.HEADING, well, 32)
        self._draw_times(strip, style.icon if style else "icons/calendar")
        words = self.phrase(
            f"{self._phase}.intro",
            event=self.kit.say(style.title) if style else self.phrase("event"),
            token=stage.name_of(terms.exchange_token),
            count=terms.tokens_per_order,
        )
        self.draw_keeper(strip.rest, words, is_glad=self._phase == "earning")
        self.shelf.draw(
            page.rest, list(enumerate(stage.game.content.tables.trades)), self._draw_trade
        )

    def _draw_times(self, strip: Cutter, host_icon: str) -> None:
        """From the right, so that they read in the order in which they fall."""
        kit, exchange, host = self.kit, self.stage.ask(exchange_now), self.stage.ask(host_edition)
        run = self.stage.ask(host_run)
        if exchange is None:
            times = [("opens_in", host_icon, host.starts_at if host else None)]
        else:
            times = [("closes_in", "icons/hourglass", exchange.closes_at)]
            times += [("earn_for", host_icon, run.ends_at)] if run else []
        for time in times:
            key, icon, moment = time
            if moment is not None:
                well = theme.MARKED_WELL if time is times[-1] else theme.WELL
                place, wait = strip.right(_FACT_WIDTH, 8), self.stage.time_until(moment)
                cards.draw_figure(kit, place, self.phrase(key), icon, wait, well)

    def _draw_trade(self, rect: FRect, trade: tuple[int, TradeRow]) -> None:
        stage, kit, (index, row) = self.stage, self.kit, trade
        exchange, command = stage.ask(exchange_now), Trade(row.id)
        left = trades_left(exchange, row) if exchange else row.limit or None
        inside = cards.draw_stand(kit, rect, theme.SPENT_CARD if left == 0 else theme.CARD, index)
        till = inside.bottom(48, 2)
        limit = (
            self.phrase("no_limit")
            if left is None
            else self.phrase("left", count=left, of=row.limit)
        )
        kit.canvas.text(limit, theme.NOTE, inside.bottom(22, -6))
        cards.draw_goods(stage, f"good.{row.id}", inside.rest, row.rewards, left == 0)
        if left == 0:
            cards.draw_mark(kit, till, "icons/tick", kit.say("shop.sold_out"))
        elif exchange is None:
            kit.canvas.plate(till, theme.SHUT_WELL)
            label_row(kit, price_label(stage, row.cost), theme.LABEL, inset(till, 8, 0))
            kit.canvas.icon("icons/lock", till.move(-6, 4).topright, 28)
        else:
            buy = partial(self.till.buy, command, row.rewards, row.cost)
            cards.draw_cost(stage, f"trade.{row.id}", till, row.cost, command, buy)
