"""The banner at the top of the shop that leads to an offer."""

from collections.abc import Callable

from pygame import FRect

from game.core.economy.rewards import total_of
from game.liveops.live import AnyLive
from game.ui.events.parts import draw_chips
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, rays
from game.ui.pictures import product_picture
from game.ui.popups.checkout import price_of, product_name
from game.ui.stage import Stage


def draw_offer(stage: Stage, rect: FRect, live: AnyLive, look: Callable[[], None]) -> None:
    kit, ware = stage.kit, stage.recall("banner", live.wares)[0]
    product = stage.game.content.catalogue[ware.product]
    kit.controls.add(Control("banner", rect, look))
    kit.canvas.plate(rect, style_of(live).panel)
    inside = Cutter(inset(rect, 12, 8).move(0, -2))
    picture = inside.left(rect.height + 10, 8).center
    rays(kit, picture, rect.height * 1.4)
    zoom = 1.08 if kit.controls.is_hovered("banner") else 1
    kit.canvas.icon(product_picture(product.look), picture, rect.height + 4, zoom)
    price = inset(inside.right(140, 10), 0, 10)
    button(kit, "banner.price", price, price_of(stage, product.id), look, beckons=True)
    draw_chips(stage, "banner.holds", inside.right(170, 6), ware.rewards or total_of(ware.backlog))
    if (ends_at := live.next_moment) is not None:
        left = time_left(kit.say, ends_at - live.now)
        tag(kit, inside.bottom(32).center, [Icon("icons/clock"), left], theme.TIP)
    kit.canvas.text(product_name(stage, product.id), theme.HEADING, inside.rest)
