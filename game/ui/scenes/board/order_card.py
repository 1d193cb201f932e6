"""The card of one order: its guest, the pieces that they wish for, and what it pays."""

from dataclasses import dataclass, field
from functools import partial

from pygame import FRect
from pygame.math import clamp

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.content.dialogue import Mood
from game.content.orders import INSTANT, MAX_PIECES_IN_AN_ORDER, OVER_LIMIT
from game.core.orders.rerolling import Reroll
from game.core.orders.state import Order
from game.core.warehouse.state import WAREHOUSE
from game.liveops.roster import marks_on
from game.meta.friends import is_friend, level_with
from game.ui.events.order_marks import draw_host_label, draw_marks
from game.ui.events.style import Style, style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Tween, ease_in
from game.ui.kit.widgets import button, icon_button
from game.ui.pictures import friend_picture, piece_picture
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.friend_marks import draw_friend_mark, hello
from game.ui.stage import Stage

_SPECIAL = (INSTANT, OVER_LIMIT)
_GUEST_SHARE = 0.29


@dataclass(slots=True)
class OrderCard:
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


class CardPainter:
    def __init__(self, stage: Stage, actions: BoardActions) -> None:
        self._stage, self._kit, self._game, self._actions = stage, stage.kit, stage.game, actions

    def draw(self, card: OrderCard, supply: list[Cell | None] | None) -> None:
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
            raised = 31 * any(mark.return_percent for _, mark in marks)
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

    def draw_serve(self, card: OrderCard) -> None:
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
