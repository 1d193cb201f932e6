"""The card of the pieces that wait, and of what the open orders would add to them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.liveops.mechanics.boards.boards import Boards, Prospect
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, badge, button, header, label_row
from game.ui.pictures import piece_picture, portrait
from game.ui.stage import Stage

_BEHIND_THE_FIRST = 4
_MOST_ORDERS = 5


def front_of_queue(card: FRect) -> FRect:
    return FRect(card.x + 13, card.y + 22, 80, 80)


def way_back(card: FRect) -> FRect:
    return centred((card.centerx, card.bottom - 37), card.width - 60, 48)


class QueueCard:
    def __init__(self, stage: Stage, live: Boards, on_place: Callable[[int], bool]) -> None:
        self._stage, self._kit, self._live, self._on_place = stage, stage.kit, live, on_place

    def draw(self, rect: FRect, on_orders: Callable[[], None]) -> None:
        kit, queue, front = self._kit, self._live.progress.queue, front_of_queue(rect)
        self._stage.draw_still("side.queue", rect, partial(self._draw_rest, rect))
        tooltip = kit.say("side.queue.tip", name=self._stage.name_of(queue[0])) if queue else ""
        kit.controls.add(Control("queue", front, partial(self._on_place, 1), tooltip, repeats=True))
        if queue:
            zoom = 0.92 if kit.controls.is_held("queue") else 1 + 0.06 * kit.motion.wave(1)
            kit.canvas.icon(piece_picture(queue[0]), front.center, 74, zoom)
            badge(kit, (front.right - 6, front.top + 4), str(len(queue)))
        label = Icon("icons/order"), kit.say("side.to_orders")
        button(kit, "play", way_back(rect), label, on_orders, theme.ORANGE, beckons=not queue)

    def _draw_rest(self, rect: FRect) -> None:
        kit, queue, front = self._kit, self._live.progress.queue, front_of_queue(rect)
        kit.canvas.plate(rect, theme.INSTANT_PANEL if queue else theme.PANEL)
        header(kit, rect, kit.say("side.queue"))
        kit.canvas.plate(front, theme.MARKED_WELL if queue else theme.EMPTY_WELL)
        beside = FRect(front.right + 10, front.y, rect.right - front.right - 23, front.height)
        if len(queue) > 1:
            self._draw_line(Cutter(beside))
        else:
            words = kit.say("side.queue.place" if queue else "side.queue.empty")
            kit.canvas.paragraph(words, theme.ADVICE, beside, "left")
        if not queue:
            kit.canvas.icon(style_of(self._live).token, front.center, 60, tint=theme.LOCKED)
        self._draw_prospects(FRect(front.x, front.bottom + 6, rect.width - 26, 80))

    def _draw_line(self, beside: Cutter) -> None:
        kit, behind = self._kit, self._live.progress.queue[1 : _BEHIND_THE_FIRST + 1]
        kit.canvas.text(kit.say("side.queue.place"), theme.NOTE, beside.bottom(22), "left")
        side = min(52, beside.rest.width / _BEHIND_THE_FIRST - 3)
        for number, piece in enumerate(behind, 2):
            place, name = centred(beside.left(side, 4).center, side), f"queue.{number}"
            tooltip = kit.say("gifts.tip", name=self._stage.name_of(piece))
            kit.controls.add(Control(name, place, partial(self._on_place, number), tooltip))
            well = theme.MARKED_WELL if kit.controls.is_hovered(name) else theme.WELL
            kit.canvas.plate(place, well)
            kit.canvas.icon(piece_picture(piece), place.center, side - 4)

    def _draw_prospects(self, rect: FRect) -> None:
        kit, live, inside = self._kit, self._live, Cutter(inset(rect, 7, 2))
        kit.canvas.plate(rect, theme.WELL)
        line = Cutter(inside.top(26))
        purse = line.right(80)
        kit.controls.add(Control("tickets", purse, tooltip=self._price_list()))
        label = Icon(style_of(live).token), abbreviated(live.progress.tickets)
        label_row(kit, label, theme.LABEL, purse, 28)
        kit.canvas.text(kit.say("side.prospects"), theme.SMALL_LABEL, line.rest, "left")
        prospects = self._stage.recall("prospects", live.prospects)[:_MOST_ORDERS]
        places = centred_row(inside.rest, len(prospects), 62, 0)
        for place, prospect in zip(places, prospects, strict=True):
            self._draw_prospect(place, prospect)

    def _draw_prospect(self, place: FRect, prospect: Prospect) -> None:
        kit, (order, tickets, piece) = self._kit, prospect
        tooltip = kit.say(
            "side.prospect" if piece else "side.prospect.short",
            guest=kit.say(f"cast.{order.customer}"),
            tickets=tickets,
            name=self._stage.name_of(piece) if piece else "",
        )
        kit.controls.add(Control(f"prospect.{order.id}", place, tooltip=tooltip))
        picture = piece_picture(piece) if piece else style_of(self._live).token
        kit.canvas.icon(picture, place.move(5, -3).center, 40 if piece else 30)
        kit.canvas.icon(portrait(order.customer), place.move(-12, 10).center, 26)

    def _price_list(self) -> str:
        prices = (f"{self._stage.name_of(one)}: {n}" for one, n in self._live.prices.items())
        return "\n".join((self._kit.say("side.tickets"), *prices))
