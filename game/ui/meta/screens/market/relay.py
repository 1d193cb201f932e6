"""The relay packs: an activity's chain, which the market shows in place of an icon at home."""

from pygame import FRect

from game.content.meta.market import Stall
from game.liveops.mechanics.offers.endless import Endless
from game.meta.market.stalls import relay_run
from game.ui.events.screens.offers.chain import ChainPanel
from game.ui.events.style import style_of
from game.ui.kit.layout import Cutter, inset
from game.ui.meta.screens.market.booth import Booth, Poster
from game.ui.meta.screens.market.cards import Gauge, draw_figure, draw_gauge
from game.ui.meta.screens.market.till import Till
from game.ui.stage import Stage


class Relay(Booth):
    stall = Stall.RELAY_PACKS

    def __init__(self, stage: Stage, till: Till) -> None:
        super().__init__(stage, till)
        self._panel = ChainPanel(stage, till.is_meant)

    @property
    def _live(self) -> Endless:
        live = self.stage.ask(relay_run)
        assert live, "The stall is up only while it runs."
        return live

    @property
    def keeper(self) -> str:
        return style_of(self._live).row.host

    @property
    def name(self) -> str:
        return self.kit.say(style_of(self._live).title)

    @property
    def picture(self) -> str:
        products = (row.product for row in self._live.chain.rows if row.product)
        if product := next(products, None):
            return self.picture_of_product(product)
        return style_of(self._live).icon

    @property
    def scene(self) -> str:
        return style_of(self._live).scene

    @property
    def _gauge(self) -> Gauge | None:
        chain = self._live.chain
        if chain.is_endless or not chain.rows:
            return None
        return Gauge(style_of(self._live).token, min(chain.front, len(chain.rows)), len(chain.rows))

    def poster(self) -> Poster:
        chain, until = self._live.chain, self._live.run.ends_at
        if (row := chain.at(chain.front)) is None:
            return Poster(self.phrase("done"), {}, self._gauge, until, is_resting=True)
        line = self.phrase("paid" if row.product else "free")
        return Poster(line, chain.rewards_of(row), until=until)

    def draw_page(self, rect: FRect) -> None:
        page, live = Cutter(rect), self._live
        strip, is_done = self.draw_strip(page), live.chain.at(live.chain.front) is None
        if (ends_at := live.run.ends_at) is not None:
            caption, wait = self.kit.say("offer.ends_in"), self.stage.time_until(ends_at)
            draw_figure(self.kit, strip.right(180, 16), caption, "icons/clock", wait)
        if gauge := self._gauge:
            draw_gauge(self.kit, inset(strip.right(200, 16), 0, 18), gauge)
        words = self.phrase("done.intro" if is_done else "intro")
        self.draw_keeper(strip.rest, words, is_glad=is_done or bool(self.gift))
        self._panel.draw(page.rest.inflate(0, 10).move(0, -5), live.chain)
