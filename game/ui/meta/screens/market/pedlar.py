"""The pedlar's goods of the day."""

from functools import partial

from pygame import FRect

from game.content.meta.market import Stall
from game.core.economy.rewards import total_of
from game.core.event import Event
from game.meta.events import StallRerolled
from game.meta.market.daily_stall import (
    BuyAtStall,
    RerollStall,
    Slot,
    slots_today,
    stall_rerolls_left,
)
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon
from game.ui.meta.parts import command_button
from game.ui.meta.screens.allowance import draw_allowance
from game.ui.meta.screens.market import cards
from game.ui.meta.screens.market.booth import Poster
from game.ui.meta.screens.market.shelf import ShelvedBooth


class Pedlar(ShelvedBooth):
    stall = Stall.DAILY_STALL

    @property
    def takes(self) -> list[str]:
        return [item for row in self.stage.game.content.tables.stall_goods for item in row.cost]

    @property
    def _unsold(self) -> list[Slot]:
        return [slot for slot in self.stage.ask(slots_today) if not slot.is_sold]

    def poster(self) -> Poster:
        unsold, until = self._unsold, self.stage.game.state.next_midnight
        line = self.phrase("gift" if self.gift else "fresh" if unsold else "bare")
        goods = total_of(slot.row.rewards for slot in unsold)
        return Poster(line, goods, until=until, is_resting=not unsold)

    def show(self, event: Event) -> None:
        if isinstance(event, StallRerolled):
            self.kit.sound.play("shuffle")
            self.shelf.deal()

    def draw_page(self, rect: FRect) -> None:
        stage, page = self.stage, Cutter(rect)
        strip, wait = self.draw_strip(page), self.stage.time_until(stage.game.state.next_midnight)
        if self.terms.stall_rerolls:
            self._draw_reroll(inset(strip.right(200, 10), 2, 5))
        cards.draw_figure(self.kit, strip.right(180, 12), self.phrase("new"), "icons/clock", wait)
        words = self.phrase("intro" if self._unsold else "bare.intro")
        self.draw_keeper(strip.rest, words, is_glad=bool(self.gift))
        self.shelf.draw(page.rest, stage.ask(slots_today), self._draw_slot)

    def _draw_reroll(self, rect: FRect) -> None:
        label, reroll = (Icon("icons/refresh"), self.phrase("reroll")), RerollStall()
        act = partial(self.till.claim, reroll)
        command_button(self.stage, "reroll", rect, label, reroll, theme.BLUE, on_click=act)
        draw_allowance(self.stage, rect, self.stage.ask(stall_rerolls_left))

    def _draw_slot(self, rect: FRect, slot: Slot) -> None:
        stage, kit, (number, row, is_sold) = self.stage, self.kit, slot
        is_gift = not any(row.cost.values())
        plate = theme.SPENT_CARD if is_sold else theme.READY_CARD if is_gift else theme.CARD
        inside = cards.draw_stand(kit, rect, plate, number - 1)
        till = inside.bottom(48, 4)
        if is_gift and not is_sold:
            cards.draw_glow(kit, inside.rest)
        cards.draw_goods(stage, f"good.{number}", inside.rest, row.rewards, is_sold)
        if is_sold:
            words = kit.say("shop.claimed" if is_gift else "shop.sold_out")
            cards.draw_mark(kit, till, "icons/tick", words)
            return
        command = BuyAtStall(number, row.id)
        buy = partial(self.till.buy, command, row.rewards, row.cost)
        cards.draw_cost(stage, f"buy.{number}", till, row.cost, command, buy)
