"""The column of order cards."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.content.economy import Currency
from game.core.orders.events import OrderServed
from game.core.orders.serving import gather
from game.core.orders.state import Order
from game.core.orders.trays import awaits_a_batch, next_refill, next_tray_level
from game.meta.events import HeartsGained, Tipped
from game.ui.kit import theme
from game.ui.kit.effects import HEARTS
from game.ui.kit.kit import countdown
from game.ui.kit.layout import inset
from game.ui.kit.motion import overshoot
from game.ui.kit.widgets import Icon, Scroller, key_hint, label_row
from game.ui.pictures import piece_picture
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.friend_marks import show_thanks
from game.ui.scenes.board.order_card import CardPainter, OrderCard
from game.ui.stage import Stage

_GAP = 7
_SHORTEST, _TALLEST = 96, 124
_WAITING_HEIGHT = 48
_HANDOVER_SECONDS = 0.4


class OrderColumn:
    def __init__(self, stage: Stage, actions: BoardActions) -> None:
        self._stage, self._kit, self._game = stage, stage.kit, stage.game
        self._painter = CardPainter(stage, actions)
        self._cards: dict[int, OrderCard] = {}
        self._scroller = Scroller(stage.kit, "orders")
        self._height = float(_TALLEST)
        self._greets = False
        self._served: OrderCard | None = None

    @property
    def places(self) -> dict[int, FRect]:
        """Of the cards that are at rest, by their order's id."""
        resting = (one for one in self._cards.values() if one.entrance.done and not one.farewell)
        return {card.order.id: card.rect for card in resting}

    def update(self, area: FRect) -> None:
        motion, open_orders = self._kit.motion, self._game.state.orders.open
        still_open = {order.id for order in open_orders}
        self._cards = {
            number: card
            for number, card in self._cards.items()
            if number in still_open or (card.farewell and not card.farewell.done)
        }
        # The next guest waits for the last to leave, so that cards do not jump under the pointer.
        if not any(card.farewell for card in self._cards.values()):
            for order in open_orders:
                if order.id not in self._cards:
                    self._admit(order, area)
        self._greets = True
        fitting = (area.height + _GAP) / max(1, len(self._cards)) - _GAP
        self._height = round(clamp(fitting, _SHORTEST, _TALLEST))
        supplies = self._stage.ask(gather)
        for index, card in enumerate(self._cards.values()):
            y, was_ready = index * (self._height + _GAP), card.ready
            card.y, card.ready = motion.approach(card.y, y), all(supplies.get(card.order.id, ()))
            if card.ready and not was_ready:
                self._scroller.reveal(y, y + self._height, area.height)

    def guest_of(self, order: int) -> Vector2 | None:
        card = self._cards.get(order)
        return Vector2(card.rect.left + card.rect.height / 2, card.rect.centery) if card else None

    def hand_over(self, event: OrderServed, places: Mapping[str, Vector2]) -> None:
        kit, card, guest = self._kit, self._cards.get(event.order), self.guest_of(event.order)
        kit.sound.play("serve")
        self._served = card
        if card is None or guest is None:
            return
        card.farewell = kit.motion.tween(theme.FAREWELL)
        for piece, cell in zip(event.pieces, event.cells, strict=True):
            start = places[cell]
            kit.effects.fly(piece_picture(piece), start, guest, 66, seconds=_HANDOVER_SECONDS)
        kit.motion.after(
            _HANDOVER_SECONDS, partial(kit.effects.spray, HEARTS, guest + Vector2(40, -30))
        )
        self._stage.hud.collect(Currency.COIN, event.coins, guest, _HANDOVER_SECONDS)

    def thank(self, event: HeartsGained | Tipped) -> None:
        """These follow the serving of their order at once. An event's host shows no hearts."""
        if (card := self._served) and not (card.host and isinstance(event, HeartsGained)):
            show_thanks(self._stage, event, card.rect, _HANDOVER_SECONDS)

    def draw(self, area: FRect) -> None:
        supplies, length = self._stage.ask(gather), len(self._cards) * (self._height + _GAP)
        with self._scroller.view(area, length - _GAP - 2) as top:
            for card in self._cards.values():
                card.rect = FRect(area.x, top + card.y, area.width, self._height)
                supply = supplies.get(card.order.id)
                draw = partial(self._painter.draw, card, supply)
                if card.farewell or not card.entrance.done:
                    draw()
                else:
                    self._stage.draw_still(f"order.{card.order.id}", card.rect, draw, may_lag=True)
                if supply and all(supply):
                    self._painter.draw_serve(card)
            for number, order in enumerate(self._game.state.orders.open, 1):
                if order.id in self._cards:
                    corner = Vector2(self._cards[order.id].rect.topright)
                    key_hint(self._kit, corner + Vector2(-10, 10), number)
            if length + _WAITING_HEIGHT <= area.height:
                self._draw_waiting(FRect(area.x, top + length + 2, area.width, _WAITING_HEIGHT))

    def _admit(self, order: Order, area: FRect) -> None:
        entrance = self._kit.motion.tween(0.4 if self._greets else 0, overshoot)
        y = len(self._cards) * (self._height + _GAP)
        self._cards[order.id] = OrderCard(order, entrance, y, FRect(area))
        if self._greets:
            self._kit.sound.play("order")

    def _draw_waiting(self, rect: FRect) -> None:
        """Says when the next guest comes, or at which level there is room for one more."""
        kit, world = self._kit, self._game.world
        if (due := next_refill(world)) is not None:
            wait = countdown(due - world.state.now)
            label = (Icon("icons/clock"), kit.say("order.next_in", time=wait))
        elif awaits_a_batch(world):
            label = (Icon("icons/clock"), kit.say("order.next_batch"))
        elif level := next_tray_level(world):
            label = (Icon("icons/lock"), kit.say("order.next_at", level=level))
        else:
            return
        kit.canvas.plate(rect, theme.GHOST_PANEL)
        label_row(kit, label, theme.ON_DARK, inset(rect, 12, 0), 26)
