"""The buttons that make wishes."""

from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.meta.well import WishPoolRow
from game.content.store import Placement
from game.meta.well import TEN, FreeWish, WatchForWish, Wish, free_wishes_left, price_of
from game.meta.wish_odds import wishes_to_pity
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.meta.parts import command_button
from game.ui.meta.screens.allowance import advert_button, draw_allowance, has_advert
from game.ui.pictures import pool_picture
from game.ui.popups.paying import price_label
from game.ui.popups.shortfall import buy_or_offer
from game.ui.stage import Stage

_PRICE = theme.Plate("#fffaf0", "#fbe8c6", 15)


def pay_for(stage: Stage, wish: Wish) -> None:
    """Wishing coins go at a click and gems after a question. Too few gems lead to the shop."""
    world, say = stage.game.world, stage.kit.say
    cost = price_of(world, world.content.meta.pools[wish.pool], ten=wish.ten)
    coins, count = cost.get(world.content.tables.well.ticket, 0), TEN if wish.ten else 1
    topic, name = "well.top_up" if coins else "well.buy", say(f"well.pool.{wish.pool}")
    picture = pool_picture(wish.pool)
    buy_or_offer(stage, wish, cost, picture, topic, count=count, coins=coins, name=name)


def wish_look(stage: Stage, wish: Wish) -> theme.ButtonLook:
    """Purple is the colour of spending gems."""
    if isinstance(plan := stage.preview(wish), Refusal):
        return theme.GREY
    return theme.PURPLE if Currency.GEM in plan.cost else theme.ORANGE


def draw_wish_buttons(stage: Stage, rect: FRect, pool: WishPoolRow) -> None:
    kit, world, inside = stage.kit, stage.game.world, Cutter(rect)
    has_free, advert = world.content.tables.well.free_wishes > 0, WatchForWish(pool.id)
    gifts = has_free + has_advert(stage, advert)
    places = split(inside.top(theme.BUTTON_HEIGHT, 18), max(1, gifts), 12)
    if has_free:
        label, free = (Icon("icons/gift"), kit.say("well.free")), FreeWish(pool.id)
        command_button(stage, "claim", places[0], label, free, beckons=True)
        draw_allowance(stage, places[0], free_wishes_left(world))
    if gifts > has_free:
        words, picture = kit.say("well.advert"), pool_picture(pool.id)
        advert_button(stage, places[-1], words, advert, Placement.WISH, picture)
    for place, count in zip(split(inside.rest, 2, 12), (1, TEN), strict=True):
        _draw_paid(stage, place, pool, count)


def _draw_paid(stage: Stage, rect: FRect, pool: WishPoolRow, count: int) -> None:
    kit, world = stage.kit, stage.game.world
    name, wish = f"wish.{count}", Wish(pool.id, count == TEN)
    look = wish_look(stage, wish)
    button(kit, name, rect, (), partial(pay_for, stage, wish), look, tooltip=kit.say("well.price"))
    face = Cutter(inset(rect, 12, 7).move(0, 0 if kit.controls.is_held(name) else -2))
    kit.canvas.text(kit.say("well.wish", count=count), look.label, face.top(32))
    price = centred(face.rest.center, 176, face.rest.height)
    kit.canvas.plate(price, _PRICE)
    label_row(kit, price_label(stage, price_of(world, pool, ten=wish.ten)), theme.LABEL, price, 28)
    if wishes_to_pity(world, pool) <= count:
        sure = Icon("icons/crown"), kit.say("well.sure")
        tag(kit, (rect.centerx, rect.top - 2), sure, theme.BADGE)
