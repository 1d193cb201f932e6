"""The ways into the market from outside it, and the pictures that stand for its stalls."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.meta.market import Stall
from game.core.economy.costs import balance_of
from game.core.unlocks import is_open
from game.meta.market.gifts import gifts_waiting
from game.ui.kit import theme
from game.ui.kit.widgets import Icon, badge, button
from game.ui.meta.rooms import Room, open_room
from game.ui.pictures import product_picture, reward_picture
from game.ui.stage import Stage

STALL_PICTURES: dict[str, str] = {
    Stall.FIRST_PURCHASE: product_picture("first_purchase"),
    Stall.MONTHLY_CARD: product_picture("monthly_card"),
    Stall.PIGGY_BANK: product_picture("piggy1"),
    Stall.RELAY_PACKS: product_picture("relay"),
    Stall.DAILY_STALL: "meta/market/pedlar",
    Stall.EXCHANGE: "meta/market/exchange",
    Stall.PURCHASE_POINTS: "meta/market/points",
}


def draw_market_door(stage: Stage, rect: FRect, enter: Callable[[], None]) -> None:
    kit, has_gifts = stage.kit, bool(stage.ask(gifts_waiting))
    label = Icon(Room.MARKET.picture()), kit.say("room.market")
    tip = kit.say("market.gift_waits" if has_gifts else "market.tip")
    button(kit, "market", rect, label, enter, theme.RED, tooltip=tip, icon_size=32)
    if has_gifts:
        badge(kit, rect.move(-6, 4).topright, "!")


def draw_exchange_door(stage: Stage, rect: FRect, activity: str) -> None:
    """If this activity is the exchange's host."""
    kit, world, terms = stage.kit, stage.game.world, stage.game.content.tables.market
    if activity == terms.exchange_host and is_open(world, Stall.EXCHANGE):
        token = terms.exchange_token
        words = kit.say("market.exchange.door", count=balance_of(world, token))
        label = Icon(reward_picture(world.content, token)), words
        enter = partial(open_room, stage, Room.MARKET, Stall.EXCHANGE)
        button(kit, "exchange", rect, label, enter, theme.CREAM, tooltip=stage.name_of(token))
