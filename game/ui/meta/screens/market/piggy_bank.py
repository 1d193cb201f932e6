"""The piggy bank: filling, on sale or resting, and the tiers that follow."""

from pygame import FRect, Vector2

from game.content.meta.market import Stall
from game.meta.market.piggy_bank import Piggy, piggy
from game.ui.events.screens.offers.look import PRICE
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, split
from game.ui.kit.widgets import Icon, label_row
from game.ui.meta.screens.market.booth import Poster
from game.ui.meta.screens.market.cards import Gauge, draw_fact, draw_figure, draw_gauge, draw_mark
from game.ui.meta.screens.market.showcase import Showcase
from game.ui.popups.checkout import dollars, product_name

_TIERS_SHOWN = 3


class PiggyBank(Showcase):
    stall = Stall.PIGGY_BANK

    @property
    def _bank(self) -> Piggy:
        return self.stage.ask(piggy)

    @property
    def _phase(self) -> str:
        bank = self._bank
        return "full" if bank.on_sale_until else "resting" if bank.rests_until else "filling"

    @property
    def title(self) -> str:
        return product_name(self.stage, self._bank.row.product)

    @property
    def picture(self) -> str:
        return self.picture_of_product(self._bank.row.product)

    def poster(self) -> Poster:
        bank = self._bank
        until, is_resting = bank.on_sale_until or bank.rests_until, bool(bank.rests_until)
        gauge = Gauge("icons/gem", bank.gems, bank.row.full)
        return Poster(self.phrase(self._phase), {}, gauge, until, is_resting=is_resting)

    def draw_hero(self, rect: FRect) -> None:
        kit, inside, bank = self.kit, Cutter(rect), self._bank
        gauge = centred(inside.bottom(44).center, 320, 36)
        centre = Vector2(inside.rest.center)
        if bank.rests_until:
            kit.canvas.icon(self.picture, centre, 270, tint=theme.RESTING)
            kit.canvas.icon("icons/hourglass", centre + Vector2(110, 84), 84)
        else:
            self.draw_star(self.picture, centre, 270, is_lit=bool(bank.on_sale_until))
        draw_gauge(kit, gauge, Gauge("icons/gem", bank.gems, bank.row.full))

    def draw_terms(self, remark: FRect, facts: FRect, counter: Cutter) -> None:
        kit, bank, phase, row = self.kit, self._bank, self._phase, self._bank.row
        self.draw_keeper(remark, self.phrase(f"{phase}.intro", gems=row.full), phase == "full")
        inside = Cutter(facts)
        self._draw_tiers(inside.right(266, 10))
        ways = ("win", "icons/hammer", row.win), ("loss", "icons/energy", row.loss)
        for place, (way, icon, gems) in zip(split(inside.rest, 2, 10), ways, strict=True):
            well = Cutter(draw_fact(kit, place, self.phrase(way)))
            label_row(kit, (f"+{gems}", Icon("icons/gem")), theme.HEADING, well.bottom(34))
            kit.canvas.icon(icon, well.rest.center, well.rest.height)
        if not self.draw_price(price := counter.right(200, 12), PRICE):
            cents = self.stage.game.content.catalogue[row.product].cents
            kit.controls.add(Control("not_full", price, tooltip=self.phrase("not_full")))
            draw_mark(kit, price, "icons/lock", dollars(cents))
        if until := bank.on_sale_until or bank.rests_until:
            caption = self.phrase(f"{phase}.time")
            draw_figure(kit, counter.rest, caption, "icons/hourglass", self.stage.time_until(until))
        else:
            draw_figure(
                kit, counter.rest, self.phrase("to_go"), "icons/gem", str(row.full - bank.gems)
            )

    def _draw_tiers(self, rect: FRect) -> None:
        kit, rows, own = self.kit, self.stage.game.content.meta.piggy_banks, self._bank.row
        shown = rows[max(0, min(rows.index(own), len(rows) - _TIERS_SHOWN)) :][:_TIERS_SHOWN]
        caption = self.phrase("top" if own is rows[-1] else "tiers")
        places = centred_row(draw_fact(kit, rect, caption), len(shown), 82, 2)
        for place, row in zip(places, shown, strict=True):
            name = product_name(self.stage, row.product)
            kit.controls.add(Control(f"tier.{row.tier}", place, tooltip=name))
            if row is own:
                kit.canvas.plate(place, theme.MARKED_WELL)
            inside = Cutter(place)
            label_row(kit, (Icon("icons/gem"), str(row.full)), theme.CAPTION, inside.bottom(30))
            kit.canvas.icon(self.picture_of_product(row.product), inside.rest.move(0, 3).center, 68)
            if row.tier < own.tier:
                kit.canvas.icon("icons/tick", place.move(-14, 16).topright, 26)
