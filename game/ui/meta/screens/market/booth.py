"""A booth is how one stall looks: as a card at the front of the market, and as a page."""

from abc import abstractmethod
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.base.units import Millis
from game.content.dialogue import Mood
from game.content.economy import Rewards
from game.content.meta.market import MarketSettings, Stall
from game.core.command import AnyCommand
from game.core.event import Event
from game.meta.market.gifts import gifts_waiting
from game.meta.market.stalls import market_wares
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, button
from game.ui.meta.market_doors import STALL_PICTURES
from game.ui.meta.screens.market.cards import Gauge
from game.ui.meta.screens.market.till import Till
from game.ui.pictures import portrait, product_picture
from game.ui.popups.checkout import price_of
from game.ui.stage import Stage

_STRIP_HEIGHT = 84
_KEEPERS = {
    Stall.FIRST_PURCHASE: "maren",
    Stall.PIGGY_BANK: "pip",
    Stall.MONTHLY_CARD: "juno",
    Stall.DAILY_STALL: "wen",
    Stall.EXCHANGE: "ilse",
    Stall.PURCHASE_POINTS: "thale",
}


class Poster(NamedTuple):
    """What a stall's card shows beneath its picture."""

    line: str
    rewards: Rewards
    gauge: Gauge | None = None
    """Shown in place of the rewards."""
    until: Millis | None = None
    mascot: str | None = None
    """A picture that stands before the stall's own."""
    is_resting: bool = False
    verb: str = ""
    """Before the price."""


class Booth:
    stall: Stall
    sells_products = False
    """Its page must then say that the store is a sandbox."""

    def __init__(self, stage: Stage, till: Till) -> None:
        self.stage, self.kit, self.till = stage, stage.kit, till

    @property
    def terms(self) -> MarketSettings:
        return self.stage.game.content.tables.market

    @property
    def name(self) -> str:
        return self.phrase("name")

    @property
    def keeper(self) -> str:
        return _KEEPERS[self.stall]

    @property
    def picture(self) -> str:
        return STALL_PICTURES[self.stall]

    @property
    def scene(self) -> str | None:
        """Behind its page, in place of the market's."""
        return None

    @property
    def takes(self) -> list[str]:
        """What its prices are in."""
        return []

    @property
    def gift(self) -> AnyCommand | None:
        """What takes the free thing that waits here."""
        return self.stage.ask(gifts_waiting).get(self.stall)

    @abstractmethod
    def poster(self) -> Poster: ...

    @abstractmethod
    def draw_page(self, rect: FRect) -> None: ...

    def arrive(self) -> None:
        """Its page has been turned to."""

    def show(self, event: Event) -> None:
        """While its page is on show."""

    def phrase(self, key: str, **values: object) -> str:
        return self.kit.say(f"market.{self.stall}.{key}", **values)

    def picture_of_product(self, product: str) -> str:
        return product_picture(self.stage.game.content.catalogue[product].look)

    def draw_keeper(self, rect: FRect, words: str, is_glad: bool = False) -> None:
        face = portrait(self.keeper, Mood.HAPPY if is_glad else Mood.NEUTRAL)
        speech(self.kit, rect, face, words, theme.BODY)

    def draw_strip(self, page: Cutter, plate: theme.Plate = theme.CARD) -> Cutter:
        """Along the top of the page. Returns the room inside it."""
        strip = page.top(_STRIP_HEIGHT, 14)
        self.kit.canvas.plate(strip, plate)
        return Cutter(inset(strip, 10, 8).move(0, -2))

    def draw_claim(self, name: str, rect: FRect, claim: AnyCommand) -> None:
        label = Icon("icons/gift"), self.kit.say("room.claim")
        button(self.kit, name, rect, label, partial(self.till.claim, claim), beckons=True)

    def draw_price(
        self, rect: FRect, look: theme.ButtonLook = theme.ORANGE, verb: str = ""
    ) -> bool:
        """False if the stall has no product on sale."""
        if ware := self.stage.ask(market_wares).get(self.stall):
            product = ware.product.id
            buy = partial(self.till.check_out, product)
            label = f"{verb} {price_of(self.stage, product)}".strip()
            button(self.kit, f"buy.{self.stall}", rect, label, buy, look)
        return ware is not None
