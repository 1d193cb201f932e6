"""The heads of the lanes: which tier opens them, and for how much."""

from collections.abc import Callable

from pygame import FRect

from game.ui.events.parts import draw_value
from game.ui.events.screens.passes.goods import picture_of
from game.ui.events.screens.passes.look import Livery, livery_of
from game.ui.events.screens.passes.sheet import Band
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.popups.checkout import price_of, product_name
from game.ui.stage import Stage

_TALL = 116
_ROOMY = 200


def livery_for(band: Band) -> Livery:
    return livery_of(band.tier.lanes if band.tier else 0)


def draw_head(stage: Stage, rect: FRect, band: Band, on_buy: Callable[[], None]) -> None:
    kit, livery = stage.kit, livery_for(band)
    kit.canvas.plate(rect, livery.head)
    inside = Cutter(inset(rect, 7, 4).move(0, -2))
    if rect.height >= _TALL:
        foot = inset(inside.bottom(44 if rect.height >= _ROOMY else 38), 10, 2)
        title, picture = inside.bottom(24), inside.rest
    else:
        picture = inside.left(54, 2)
        words = Cutter(centred(inside.rest.center, inside.rest.width, min(rect.height - 6, 68)))
        foot, title = inset(words.bottom(words.rest.height * 0.56), 2, 1), words.rest
    art = picture_of(stage, band.tier.id) if band.tier else "icons/gift"
    kit.canvas.icon(art, picture.center, min(*picture.size, 140) + 4)
    name = product_name(stage, band.tier.id) if band.tier else kit.say("pass.free")
    kit.canvas.text(name, livery.name, title)
    _draw_foot(stage, foot, band, on_buy)
    if band.offer and band.offer.value_percent and rect.height >= _ROOMY:
        draw_value(kit, (rect.right - 34, rect.top + 36), 92, band.offer.value_percent)


def _draw_foot(stage: Stage, rect: FRect, band: Band, on_buy: Callable[[], None]) -> None:
    kit = stage.kit
    if band.offer:
        price, tooltip = price_of(stage, band.offer.id), kit.say("store.notice")
        button(kit, f"pass.buy.{band.lanes[0]}", rect, price, on_buy, tooltip=tooltip)
    else:
        icon, key = ("icons/tick", "pass.open") if band.is_open else ("icons/lock", "pass.shut")
        pill = centred(rect.center, rect.width, 26)
        kit.canvas.plate(pill, theme.LEVEL_TAG)
        label_row(kit, [Icon(icon), kit.say(key)], theme.ON_BADGE, inset(pill, 4, 0))
