"""The shop's shelf of products, which the sandbox store sells for no real money."""

from functools import partial

from pygame import FRect

from game.content.store import ProductRow
from game.engine.buying import CreatePurchase
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Icon, Scroller, button, label_row
from game.ui.pictures import product_picture, reward_picture
from game.ui.popups.checkout import (
    begin_checkout,
    dollars,
    draw_sandbox_notice,
    price_of,
    product_name,
)
from game.ui.stage import Stage

_IN_A_ROW = 6
_HEIGHT = 288
_RECEIPTS = 3


class GemShelf:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self._scroller = Scroller(stage.kit, "products")

    def draw(self, rect: FRect) -> None:
        inside, products = Cutter(rect), self._stage.game.content.shelf
        draw_sandbox_notice(self._kit, inside.top(48, 12))
        self._draw_receipts(inside.bottom(76, 10))
        rows = [products[n : n + _IN_A_ROW] for n in range(0, len(products), _IN_A_ROW)]
        with self._scroller.view(inside.rest, len(rows) * (_HEIGHT + 10) - 10) as top:
            for line, row in enumerate(rows):
                strip = FRect(rect.x, top + line * (_HEIGHT + 10), rect.width, _HEIGHT)
                for place, product in zip(split(strip, _IN_A_ROW, 10), row, strict=False):
                    self._draw_product(place, product)

    def _draw_product(self, rect: FRect, product: ProductRow) -> None:
        stage, kit, name = self._stage, self._kit, f"product.{product.id}"
        kit.canvas.plate(rect, theme.PANEL)
        inside = Cutter(inset(rect, 10).move(0, -2))
        look = theme.GREEN if stage.game.allows(CreatePurchase(product.id)) else theme.GREY
        buy = partial(begin_checkout, stage, product.id)
        button(kit, name, inside.bottom(48, 4), price_of(stage, product.id), buy, look)
        label: list[str | Icon] = []
        for item, amount in list(product.rewards.items())[:2]:
            label += Icon(reward_picture(stage.game.content, item)), str(amount)
        label_row(kit, label, theme.HEADING, inside.bottom(36))
        kit.canvas.text(product_name(stage, product.id), theme.CAPTION, inside.bottom(26, 4))
        kit.canvas.plate(inside.rest, theme.GEM_WELL)
        zoom = 1.08 if kit.controls.is_hovered(name) else 1
        kit.canvas.icon(product_picture(product.look), inside.rest.center, 120, zoom)

    def _draw_receipts(self, rect: FRect) -> None:
        kit, latest = self._kit, self._stage.game.state.store.purchases[: -_RECEIPTS - 1 : -1]
        kit.canvas.plate(rect, theme.WELL)
        inside = Cutter(inset(rect, 12, 5))
        kit.canvas.icon("icons/receipt", inside.left(56, 12).center, 56)
        if not latest:
            kit.canvas.text(kit.say("store.no_receipts"), theme.NOTE, inside.rest, "left")
        for one in latest:
            parts = (
                kit.say("store.number", number=one.number),
                product_name(self._stage, one.product),
                dollars(one.cents),
                kit.say(f"store.step.{one.step}"),
            )
            kit.canvas.text(" · ".join(parts), theme.ADVICE, inside.top(22), "left")
