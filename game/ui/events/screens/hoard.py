"""The host's own orders, each beside the bundle that it would pay."""

from functools import partial

from pygame import FRect

from game.content.dialogue import Mood
from game.core.orders.serving import Deliver
from game.core.orders.state import Order
from game.liveops.mechanics.orders.hoard import Hoard
from game.ui.events.parts import draw_chips, draw_wishes
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, grid, inset
from game.ui.kit.widgets import Icon, button, header, slot
from game.ui.pictures import piece_picture

_MOST_SHOWN = 3
_TREASURES = 8


class HoardScreen(EventScreen[Hoard]):
    def draw_field(self, rect: FRect) -> None:
        live, orders = self.live, self.live.orders
        count = min(_MOST_SHOWN, max(len(orders), live.index.hoards[live.id].most_open))
        for number, place in enumerate(centred_row(inset(rect, 0, 8).move(0, 6), count, 460, 30)):
            if number < len(orders):
                self._draw_order(place, orders[number])
            elif number == count - 1 and self.due:
                self.draw_bundle(place)
            elif number == count - 1:
                self._draw_treasures(place)
            else:
                self._draw_vacancy(place)

    def _draw_order(self, rect: FRect, order: Order) -> None:
        kit, ready = self.kit, self.game.allows(Deliver(order.id))
        kit.canvas.plate(rect, theme.READY_CARD if ready else theme.OWN_CARD)
        header(kit, rect, kit.say("event.wants", name=kit.say(self.style.host_name)))
        inside = Cutter(inset(rect, 18, 18))
        inside.top(10)
        wish = Cutter(inside.top(104, 10))
        host = self.style.host(Mood.HAPPY if ready else Mood.NEUTRAL)
        slot(kit, wish.left(104, 10), host, theme.PORTRAIT_WELL)
        draw_wishes(self.stage, inset(wish.rest, 0, 8), order)
        foot = centred(inside.bottom(48, 8).center, 220, 48)
        label = kit.say("order.serve"), Icon("icons/coin"), str(order.coins)
        serve = partial(self.stage.attempt, Deliver(order.id))
        button(kit, f"serve.{order.id}", foot, label, serve, theme.GREEN if ready else theme.GREY)
        kit.canvas.plate(inside.rest, theme.WELL)
        kit.canvas.text(kit.say("event.pays"), theme.SMALL_LABEL, inside.top(24))
        prize = self.live.progress.promised[order.id]
        draw_chips(self.stage, f"prize.{order.id}", inset(inside.rest, 8, 3), prize)

    def _draw_vacancy(self, rect: FRect) -> None:
        kit = self.kit
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 30, 24))
        words = kit.say("event.may_come", name=kit.say(self.style.host_name))
        kit.canvas.paragraph(words, theme.LARGE_BODY, inside.bottom(90))
        kit.canvas.icon(self.style.icon, inside.rest.move(0, 4 * kit.motion.wave(2.4)).center, 170)

    def _draw_treasures(self, rect: FRect) -> None:
        kit, live = self.kit, self.live
        pieces = self.stage.recall(live.id, live.treasures)[:_TREASURES]
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, kit.say("event.treasures"))
        inside = Cutter(inset(rect, 22, 26))
        served = kit.say("event.served", count=live.progress.served)
        kit.canvas.text(served, theme.SMALL_LABEL, inside.bottom(22))
        places = grid(inside.rest.move(0, 10), _TREASURES // 2, len(pieces), 10)
        for place, piece in zip(places, pieces, strict=True):
            kit.controls.add(Control(f"treasure.{piece}", place, tooltip=self.stage.name_of(piece)))
            slot(kit, place, piece_picture(piece))
