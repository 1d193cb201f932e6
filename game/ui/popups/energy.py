"""How much energy there is, and the ways to get more."""

from pygame import FRect

from game.base.units import MINUTE, SECOND
from game.content.economy import Currency
from game.core.economy.wallet import time_to_full_energy
from game.ui.kit import theme
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import bar, button
from game.ui.pictures import item_picture
from game.ui.popups.popup import Popup
from game.ui.popups.steps import draw_steps


class EnergyPopup(Popup):
    size = (620, 460)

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
        place = centred(inside.bottom(theme.BUTTON_HEIGHT, 14).center, 200, theme.BUTTON_HEIGHT)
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
        button(kit, "confirm", place, kit.say("ok"), self.accept)

    def _energy_piece(self) -> str:
        rows = [
            row for row in self.game.content.tables.resources if row.currency is Currency.ENERGY
        ]
        return rows[len(rows) // 2].id if rows else Currency.ENERGY
