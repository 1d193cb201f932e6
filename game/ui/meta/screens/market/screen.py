"""The market lays out whichever stalls are up: those in front as cards, and the rest as tabs."""

from functools import partial

from pygame import FRect

from game.content.economy import Currency
from game.content.meta.market import Pitch
from game.core.event import Event
from game.liveops.events import PrizesPaid
from game.meta.market.stalls import stalls_up
from game.ui.events.style import Livery
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred
from game.ui.kit.widgets import Icon, button, tab_badge
from game.ui.meta.parts import draw_balance, draw_notice
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen
from game.ui.meta.screens.market.booth import Booth
from game.ui.meta.screens.market.exchange import Exchange
from game.ui.meta.screens.market.first_purchase import FirstPurchase
from game.ui.meta.screens.market.front import Front
from game.ui.meta.screens.market.monthly_card import MonthlyCard
from game.ui.meta.screens.market.pedlar import Pedlar
from game.ui.meta.screens.market.piggy_bank import PiggyBank
from game.ui.meta.screens.market.points import Points
from game.ui.meta.screens.market.relay import Relay
from game.ui.meta.screens.market.till import Till
from game.ui.popups.checkout import draw_sandbox_notice
from game.ui.stage import Stage

FRONT = "front"

_BOOTHS = FirstPurchase, PiggyBank, MonthlyCard, Relay, Pedlar, Exchange, Points
_TAB_WIDTH, _FEWEST_TABS, _MOST_NAMED_TABS = 200, 3, 5
_MOST_SUPPLIES = 2


class MarketScreen(RoomScreen):
    room, livery = Room.MARKET, Livery("#c03c50")

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._till, self._front = Till(stage), Front(stage, self._turn_to)
        self._booths = {kind.stall: kind(stage, self._till) for kind in _BOOTHS}
        if booth := self.booth:
            booth.arrive()

    @property
    def booth(self) -> Booth | None:
        """The one whose page is on show. None at the front."""
        front, back = self._standing()
        chosen = (booth for booth in (*front, *back) if booth.stall == self.subject)
        return next(chosen, back[0] if back and not front else None)

    def accept(self) -> None:
        on_show = [booth] if (booth := self.booth) else self._standing()[0]
        if gift := next((booth.gift for booth in on_show if booth.gift), None):
            self._till.claim(gift)
        elif self._till.is_meant():
            self.close()

    def update(self) -> None:
        super().update()
        if self.stage.scenes.top is not self:
            self._till.pause()  # The click that closes a popup may be a double one.

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, PrizesPaid) and event.claimed:
            self.hand_over(dict(event.rewards))
        elif booth := self.booth:
            booth.show(event)

    def draw_paper(self, rect: FRect) -> None:
        booth = self.booth
        self.scene = (booth and booth.scene) or self.room.picture("scene")
        super().draw_paper(rect)

    def draw_foot(self, rect: FRect) -> None:
        foot, booth, always = Cutter(rect), self.booth, (Currency.GEM, Currency.COIN)
        for currency in always:
            draw_balance(self.stage, foot.left(124, 8), currency)
        others = [
            item for item in dict.fromkeys(booth.takes if booth else ()) if item not in always
        ]
        for item in others[:_MOST_SUPPLIES]:
            draw_balance(self.stage, foot.right(112, 8), item)

    def draw_field(self, rect: FRect) -> None:
        inside, booth, (front, back) = Cutter(rect), self.booth, self._standing()
        if not (front or back):
            draw_notice(self.stage, rect, self.room.picture(), self.kit.say("market.shut"))
            return
        self._draw_tabs(inside.top(46, 12).move(0, 2), front, back)
        if booth is None or booth.sells_products:
            draw_sandbox_notice(self.kit, centred(inside.bottom(32, 6).center, 470, 32))
        if booth:
            booth.draw_page(inside.rest)
        else:
            self._front.draw(inside.rest, front)

    def _standing(self) -> tuple[list[Booth], list[Booth]]:
        """In front, and at the back."""
        rows = self.stage.ask(stalls_up)
        return (
            [self._booths[row.id] for row in rows if row.slot is not Pitch.BACK],
            [self._booths[row.id] for row in rows if row.slot is Pitch.BACK],
        )

    def _turn_to(self, page: str) -> None:
        self.subject = page
        self.kit.sound.play("page")
        self._till.pause()
        if booth := self.booth:
            booth.arrive()
        else:
            self._front.shelf.deal()

    def _draw_tabs(self, rect: FRect, front: list[Booth], back: list[Booth]) -> None:
        """A stall from the front has a tab while it is visited. Many tabs keep only their icons."""
        kit, booth, row = self.kit, self.booth, Cutter(rect)
        tabbed = [*back, booth] if booth and booth in front else back
        tabs = [(str(one.stall), one.picture, one.name, bool(one.gift)) for one in tabbed]
        if front:
            has_gift = any(one.gift for one in front)
            tabs.insert(0, (FRONT, self.room.picture(), kit.say("market.front"), has_gift))
        wide = max(_TAB_WIDTH, (rect.width + 8) / max(_FEWEST_TABS, len(tabs)) - 8)
        narrow = (rect.width - wide) / max(1, len(tabs) - 1) - 8
        for page, picture, name, has_gift in tabs:
            is_chosen = page == (booth.stall if booth else FRONT)
            is_named = is_chosen or len(tabs) <= _MOST_NAMED_TABS
            place = row.left(wide if is_named else narrow, 8)
            label = (Icon(picture), name) if is_named else (Icon(picture),)
            look, turn = theme.BLUE if is_chosen else theme.CREAM, partial(self._turn_to, page)
            tip = "" if is_named else name
            button(kit, f"tab.{page}", place, label, turn, look, tooltip=tip, icon_size=34)
            if has_gift and not is_chosen:
                tab_badge(kit, place, "!")
