"""How much energy there is, and the ways to get more."""

from functools import partial

from pygame import FRect

from game.base.units import MINUTE, SECOND
from game.content.economy import Currency
from game.core.economy.buying_energy import BuyEnergy, energy_offer
from game.core.economy.events import Cause, CurrencyChanged
from game.core.economy.wallet import time_to_full_energy
from game.core.event import Event
from game.ui.kit import theme
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import bar
from game.ui.pictures import item_picture
from game.ui.popups.paying import ask_to_pay, draw_purse, price_button
from game.ui.popups.popup import Popup
from game.ui.popups.steps import draw_steps


class EnergyPopup(Popup):
    size = (620, 510)

    @property
    def title(self) -> str:
        empty = not self.game.state.wallet[Currency.ENERGY]
        return self.kit.say("energy.empty" if empty else "energy.title")

    def draw_body(self, body: FRect) -> None:
        kit, inside, settings = self.kit, Cutter(body), self.game.content.tables.wallet
        energy, wait = self.game.state.wallet[Currency.ENERGY], time_to_full_energy(self.game.world)
        track = inset(inside.top(50), 90, 11)
        share = energy / settings.energy_cap
        bar(kit, track, share, f"{energy} / {settings.energy_cap}", theme.BLUE_FILL)
        kit.canvas.icon("icons/energy", track.midleft, 58)
        status = kit.say("energy.full_in", time=countdown(wait)) if wait else kit.say("energy.full")
        kit.canvas.text(status, theme.LABEL, inside.top(28, 18))
        self._draw_offer(inside.bottom(132, 10))
        minutes = f"{settings.energy_interval_s * SECOND / MINUTE:.3g}"
        ways = [
            (
                "icons/clock",
                kit.say("energy.wait", count=settings.energy_per_interval, minutes=minutes),
            ),
            (item_picture(self._energy_piece()), kit.say("energy.collect")),
            ("icons/star", kit.say("energy.level")),
        ]
        draw_steps(kit, inside.rest, ways, arrows=False)

    def show(self, event: Event) -> None:
        match event:
            case CurrencyChanged(Currency.ENERGY, amount, Cause.ENERGY_PURCHASE):
                self.stage.hud.collect(Currency.ENERGY, amount, self.rect.center)
                self.close()

    def _draw_offer(self, rect: FRect) -> None:
        kit, offer = self.kit, energy_offer(self.game.world)
        kit.canvas.plate(rect, theme.GEM_WELL)
        inside = Cutter(inset(rect, 16, 14))
        picture = inside.left(104, 12)
        kit.canvas.icon("icons/energy", picture.center, 100, 1 + 0.04 * kit.motion.wave(1.4))
        till = Cutter(inside.right(170, 14))
        draw_purse(self.stage, inset(till.top(40, 8), 14, 0).move(8, 0))
        buy = partial(
            ask_to_pay,
            self.stage,
            BuyEnergy(),
            offer.gems,
            "icons/energy",
            "energy.buy",
            count=offer.energy,
        )
        price_button(self.stage, "buy", till.rest, offer.gems, buy, kit.say("buy"))
        amount = kit.say("energy.offer", count=offer.energy)
        kit.canvas.text(amount, theme.HEADING, inside.top(40), "left")
        kit.canvas.paragraph(kit.say("energy.ladder"), theme.NOTE, inside.rest, "left")

    def _energy_piece(self) -> str:
        rows = [
            row for row in self.game.content.tables.resources if row.currency is Currency.ENERGY
        ]
        return rows[len(rows) // 2].id if rows else Currency.ENERGY
