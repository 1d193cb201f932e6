"""The column of order cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect, Vector2
from pygame.math import clamp

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.content.dialogue import Mood
from game.content.economy import Currency
from game.content.orders import INSTANT, MAX_PIECES_IN_AN_ORDER, OVER_LIMIT
from game.core.orders.events import OrderServed
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import gather
from game.core.orders.state import Order
from game.core.orders.trays import awaits_a_batch, next_refill, next_tray_level
from game.core.warehouse.state import WAREHOUSE
from game.liveops.roster import marks_on
from game.meta.events import HeartsGained, Tipped
from game.meta.friends import is_friend, level_with
from game.ui.events.order_marks import draw_host_label, draw_marks
from game.ui.events.style import Style, style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import HEARTS
from game.ui.kit.kit import countdown
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Tween, ease_in, overshoot
from game.ui.kit.widgets import Icon, Scroller, button, icon_button, key_hint, label_row
from game.ui.pictures import friend_picture, piece_picture
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.friend_marks import draw_friend_mark, hello, show_thanks
from game.ui.stage import Stage

_SPECIAL = (INSTANT, OVER_LIMIT)
_GAP = 7
_SHORTEST, _TALLEST = 96, 124
_GUEST_SHARE = 0.29
_WAITING_HEIGHT = 48
_HANDOVER_SECONDS = 0.4


@dataclass(slots=True)
class _Card:
    order: Order
    entrance: Tween
    y: float
    """From the top of the list."""
    rect: FRect
    corner: FRect = field(default_factory=FRect)
    """For the guest's name, or the button that serves."""
    farewell: Tween | None = None
    ready: bool = False
    host: Style | None = None
    """Of the event whose own order it is. It is kept, for the card to leave as it came."""


class OrderColumn:
    def __init__(self, stage: Stage, actions: BoardActions) -> None:
        self._stage, self._kit, self._game, self._actions = stage, stage.kit, stage.game, actions
        self._cards: dict[int, _Card] = {}
        self._scroller = Scroller(stage.kit, "orders")
        self._height = float(_TALLEST)
        self._greets = False
        self._served: _Card | None = None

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
                draw = partial(self._draw_card, card, supply)
                if card.farewell or not card.entrance.done:
                    draw()
                else:
                    self._stage.draw_still(f"order.{card.order.id}", card.rect, draw)
                if supply and all(supply):
                    self._draw_serve(card)
            for number, order in enumerate(self._game.state.orders.open, 1):
                if order.id in self._cards:
                    corner = Vector2(self._cards[order.id].rect.topright)
                    key_hint(self._kit, corner + Vector2(-10, 10), number)
            if length + _WAITING_HEIGHT <= area.height:
                self._draw_waiting(FRect(area.x, top + length + 2, area.width, _WAITING_HEIGHT))

    def _admit(self, order: Order, area: FRect) -> None:
        entrance = self._kit.motion.tween(0.4 if self._greets else 0, overshoot)
        y = len(self._cards) * (self._height + _GAP)
        self._cards[order.id] = _Card(order, entrance, y, FRect(area))
        if self._greets:
            self._kit.sound.play("order")

    def _draw_card(self, card: _Card, supply: list[Cell | None] | None) -> None:
        """`supply` is None once the order has been served."""
        kit, order = self._kit, card.order
        leaving = ease_in(max(0, card.farewell.progress * 4 - 3)) if card.farewell else 0
        rect = card.rect.move(-card.rect.right * (1 - card.entrance.value + leaving), 0)
        ready = supply is None or all(supply)
        plate = theme.READY_PANEL if ready else theme.PANEL
        marks = marks_on(self._game.world, order) if supply is not None else []
        card.host = next((style_of(live) for live, mark in marks if mark.hosted), card.host)
        plate = card.host.panel if card.host and not ready else plate
        kit.canvas.plate(rect, theme.INSTANT_PANEL if order.strategy in _SPECIAL else plate)
        inside = Cutter(inset(rect, 8).move(0, -2))
        well = inside.left(min(inside.rest.height, 100, rect.width * _GUEST_SHARE), 8)
        guest = card.host.row.host if card.host else order.customer
        self._draw_guest(order, guest, well, happy=ready)
        draw_marks(self._stage, order, marks, well)
        if not card.host and is_friend(self._game.world, guest):
            raised = 28 * any(mark.return_percent for _, mark in marks)
            spot = well.right - 6, well.bottom - 9 - raised
            draw_friend_mark(self._stage, f"friend.{order.id}", guest, spot)
        footer = Cutter(inside.bottom(clamp(rect.height * 0.3, 29, 38), 2).move(0, 1))
        side = min(inside.rest.height, (inside.rest.width - 10) / MAX_PIECES_IN_AN_ORDER)
        for index in range(len(order.pieces)):
            place = centred(inside.left(side, 5).center, side)
            self._draw_wish(order, index, place, supply is None or bool(supply[index]))
            if supply and supply[index] == WAREHOUSE:
                kit.canvas.icon("icons/warehouse", (place.left + 9, place.bottom - 9), 24)
        card.corner = footer.right(104)
        if supply is None:
            kit.canvas.text(kit.say("order.thanks"), theme.LABEL, card.corner)
        elif not ready and (host := next((live for live, mark in marks if mark.hosted), None)):
            draw_host_label(self._stage, host, card.corner)
        elif not ready:
            name = kit.say(f"cast.{guest}")
            kit.canvas.text(name, theme.SMALL_LABEL, card.corner.move(-6, 0), "right")
        kit.canvas.icon("icons/coin", footer.left(28, 4).center, 27)
        kit.canvas.text(f"+{order.coins}", theme.HEADING, footer.rest, "left")

    def _draw_serve(self, card: _Card) -> None:
        """Apart from its card, as it alone moves."""
        kit, number = self._kit, card.order.id
        serve = partial(self._actions.serve, number)
        button(kit, f"serve.{number}", card.corner, kit.say("order.serve"), serve, beckons=True)

    def _draw_guest(self, order: Order, guest: str, well: FRect, *, happy: bool) -> None:
        kit, world = self._kit, self._game.world
        kit.canvas.plate(well, theme.PORTRAIT_WELL)
        size, mood = well.width + 2, Mood.HAPPY if happy else Mood.NEUTRAL
        centre = well.centerx, well.bottom - size / 2 - 1
        kit.canvas.icon(friend_picture(guest, level_with(world, guest), mood), centre, size)
        notes = [hello(self._stage, guest, order.id)] if is_friend(world, guest) else []
        special = order.strategy in _SPECIAL
        plan = None if happy or special else self._stage.preview(Reroll(order.id))
        if special:
            kit.canvas.icon("icons/crown", (well.left + 8, well.top + 6), 32)
            notes.append(kit.say("order.instant"))
        elif isinstance(plan, Refusal):
            notes.append(self._stage.reason(plan))
        if notes:
            kit.controls.add(Control(f"guest.{order.id}", well, tooltip="\n".join(notes)))
        if plan and not isinstance(plan, Refusal):
            self._draw_reroll(order, well)

    def _draw_reroll(self, order: Order, well: FRect) -> None:
        kit = self._kit
        reroll, corner = partial(self._actions.reroll, order.id), (well.left + 10, well.top + 12)
        kit.canvas.plate(centred(corner, 34), theme.KNOB)
        icon_button(
            kit, f"reroll.{order.id}", corner, 27, "icons/refresh", reroll, kit.say("tip.reroll")
        )

    def _draw_wish(self, order: Order, index: int, place: FRect, in_stock: bool) -> None:
        kit, piece, name = self._kit, order.pieces[index], f"wish.{order.id}.{index}"
        show_chain = partial(self._actions.show_chain, piece)
        kit.controls.add(Control(name, place, show_chain, kit.say(f"piece.{piece}")))
        kit.canvas.plate(place, theme.GOOD_WELL if in_stock else theme.WELL)
        zoom = 1.1 if kit.controls.is_hovered(name) else 1
        kit.canvas.icon(piece_picture(piece), place.center, place.width * 0.96, zoom)
        if in_stock:
            kit.canvas.icon("icons/tick", (place.right - 8, place.top + 8), 22)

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
