"""The shop: the day's deals above the slots that are restocked, and a second tab of gems."""

from functools import partial

from pygame import FRect

from game.base.units import SECOND
from game.core.board.events import Awarded
from game.core.economy.events import GiftQueued
from game.core.event import Event
from game.core.orders.demand import lacking
from game.core.shop.buying import BuyOffer
from game.core.shop.events import Bought, ShopRestocked
from game.core.shop.state import Offer
from game.core.shop.stocking import RefreshShop, daily_deals
from game.liveops.sales import shop_banner
from game.meta.market.stalls import stalls_up
from game.ui.events.doors import open_event
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import SPARKLES
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.motion import overshoot
from game.ui.kit.ornaments import banner, tag
from game.ui.kit.widgets import Icon, button, label_row, tabs
from game.ui.meta.market_doors import draw_market_door
from game.ui.meta.rooms import Room, open_room
from game.ui.pictures import SHOP_BANNER, piece_picture
from game.ui.popups.book import BookPopup
from game.ui.popups.gem_shelf import GemShelf
from game.ui.popups.paying import ask_to_pay, draw_purse, price_button
from game.ui.popups.popup import Popup
from game.ui.popups.shop_banner import draw_offer
from game.ui.stage import Stage

_DEAL_WIDTH = 322
_SLOT_WIDTH = 156
_BUTTON_HEIGHT = 46


class ShopPopup(Popup):
    ways_on = ("close",)
    size = (1060, 700)

    def __init__(self, stage: Stage, tab: str = "pieces") -> None:
        super().__init__(stage)
        self._tab, self._gems = tab, GemShelf(stage)
        self._pictures: dict[int, FRect] = {}
        self._restocked = self.kit.motion.tween(0)

    @property
    def title(self) -> str:
        return self.kit.say("feature.shop")

    def show(self, event: Event) -> None:
        kit = self.kit
        match event:
            case Bought() if place := self._pictures.get(event.number):
                kit.sound.play("buy")
                kit.effects.spray(SPARKLES, place.center, 1.3)
                kit.effects.fly(piece_picture(event.piece), place.center, self.rect.midbottom, 84)
            case Awarded() | GiftQueued():
                key = "shop.on_board" if isinstance(event, Awarded) else "shop.in_gifts"
                message = kit.say(key, name=self.stage.name_of(event.piece))
                kit.toasts.show(
                    message, piece_picture(event.piece), (self.rect.centerx, self.rect.top + 150)
                )
            case ShopRestocked():
                kit.sound.play("shuffle")
                self._restocked = kit.motion.tween(0.45, overshoot)

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        picture = inside.top(156, 8).move(0, -4)
        banner(kit, picture, SHOP_BANNER)
        if offer := self.stage.ask(shop_banner):
            place = Cutter(Cutter(inset(picture, 8)).top(88)).right(666)
            draw_offer(self.stage, place, offer, partial(open_event, self.stage, offer.id))
        draw_purse(self.stage, FRect(picture.right - 150, picture.bottom - 50, 136, 40))
        place = centred((picture.centerx, picture.bottom - 30), 360, 46)
        if self.stage.ask(stalls_up):
            row = Cutter(centred(place.move(24, 0).center, 520, 46))
            draw_market_door(
                self.stage, row.right(220, 8), partial(open_room, self.stage, Room.MARKET)
            )
            place = row.rest
        if self.game.content.shelf:
            labels = {tab: kit.say(f"shop.tab.{tab}") for tab in ("pieces", "gems")}
            tabs(kit, place, labels, self._tab, partial(setattr, self, "_tab"))
        if self._tab == "gems":
            self._gems.draw(inside.rest)
        else:
            self._draw_pieces(inside)

    def _draw_pieces(self, inside: Cutter) -> None:
        kit, state = self.kit, self.game.state
        deals = daily_deals(self.game.world)
        self._draw_heading(inside.top(34, 2), "shop.deals", state.next_midnight)
        places = centred_row(inside.top(126, 10), len(deals), _DEAL_WIDTH, 11)
        for place, offer in zip(places, deals, strict=True):
            self._draw_deal(place, offer)

        heading = Cutter(inside.top(_BUTTON_HEIGHT, 12))
        gems = self.game.content.tables.shop.refresh_gems
        refresh = partial(
            ask_to_pay, self.stage, RefreshShop(), gems, "icons/refresh", "shop.refresh"
        )
        price_button(
            self.stage, "refresh", heading.right(200, 16), gems, refresh, kit.say("shop.refresh")
        )
        self._draw_heading(heading.rest, "shop.market", state.shop.refresh_at or state.now)
        places = centred_row(inside.rest, len(state.shop.offers), _SLOT_WIDTH, 10)
        for place, offer in zip(places, state.shop.offers, strict=True):
            self._draw_slot(place, offer)

    def _draw_heading(self, rect: FRect, key: str, renewed_at: int) -> None:
        kit, strip = self.kit, Cutter(rect)
        wait = kit.say("shop.new_in", time=countdown(renewed_at - self.game.state.now))
        label_row(kit, [Icon("icons/clock"), wait], theme.SMALL_LABEL, strip.right(210), 26)
        kit.canvas.text(kit.say(key), theme.HEADING, inset(strip.rest, 6, 0), "left")

    def _draw_deal(self, rect: FRect, offer: Offer) -> None:
        is_gift = offer.stock and not offer.gems
        self.kit.canvas.plate(rect, theme.READY_PANEL if is_gift else theme.INSTANT_PANEL)
        inside = Cutter(inset(rect, 12).move(0, -2))
        self._draw_picture(inside.left(inside.rest.height, 12), offer)
        self._draw_till(inside.bottom(_BUTTON_HEIGHT), offer)
        self.kit.canvas.text(self.stage.name_of(offer.piece), theme.LABEL, inside.top(28))
        self.kit.canvas.text(self._about_deal(offer.piece), theme.NOTE, inside.top(22))

    def _about_deal(self, piece: str) -> str:
        chest, say = self.game.content.chests.get(piece), self.kit.say
        if chest is None:
            return say("shop.once_a_day")
        key = "shop.locked_chest" if chest.unlock_s else "shop.chest"
        return say(key, count=chest.taps, time=countdown(chest.unlock_s * SECOND))

    def _draw_slot(self, rect: FRect, offer: Offer) -> None:
        kit, needed = self.kit, offer.stock and offer.piece in self.stage.ask(lacking)
        kit.canvas.plate(rect, theme.READY_PANEL if needed else theme.PANEL)
        inside = Cutter(inset(rect, 10).move(0, -2))
        self._draw_till(inside.bottom(_BUTTON_HEIGHT, 2), offer)
        level = self.game.content.pieces[offer.piece].level
        stock = kit.say("shop.stock", level=level, count=offer.stock)
        kit.canvas.text(stock, theme.NOTE, inside.bottom(20))
        kit.canvas.text(self.stage.name_of(offer.piece), theme.CAPTION, inside.bottom(24))
        place = centred(inside.rest.center, inside.rest.height)
        self._draw_picture(place, offer, self._restocked.value)
        if needed:
            tag(kit, rect.midtop, [Icon("icons/order"), kit.say("choice.needed")], theme.BOOST_TAG)

    def _draw_picture(self, place: FRect, offer: Offer, zoom: float = 1) -> None:
        kit, name = self.kit, f"about.{offer.number}"
        self._pictures[offer.number] = place
        kit.controls.add(
            Control(name, place, partial(self._look_up, offer.piece), kit.say("tip.book"))
        )
        zoom *= 1.08 if kit.controls.is_hovered(name) else 1
        tint = None if offer.stock else theme.RESTING
        kit.canvas.icon(piece_picture(offer.piece), place.center, place.width, zoom, tint=tint)
        kit.canvas.icon("icons/info", (place.right - 4, place.top + 12), 22)

    def _draw_till(self, rect: FRect, offer: Offer) -> None:
        kit, stage, name = self.kit, self.stage, f"buy.{offer.number}"
        about = offer.gems, piece_picture(offer.piece), "shop.buy"
        buy = partial(
            ask_to_pay,
            stage,
            BuyOffer(offer.number, offer.piece),
            *about,
            name=stage.name_of(offer.piece),
        )
        if not offer.stock:
            kit.canvas.plate(rect, theme.SHUT_WELL)
            label_row(
                kit,
                [Icon("icons/tick"), kit.say("shop.sold_out" if offer.gems else "shop.claimed")],
                theme.SMALL_LABEL,
                rect,
            )
        elif offer.gems:
            price_button(stage, name, rect, offer.gems, buy)
        else:
            button(kit, name, rect, kit.say("shop.free"), buy, beckons=True)

    def _look_up(self, piece: str) -> None:
        self.stage.scenes.push(BookPopup(self.stage, piece))
