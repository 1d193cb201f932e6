"""The host's own orders on a notice board, beside the chest that they are paid from."""

from functools import partial

from pygame import FRect

from game.core.orders.serving import Deliver
from game.core.orders.state import Order
from game.liveops.mechanics.orders.hoard import Hoard
from game.ui.events.fittings import Fitting, draw_chest
from game.ui.events.parts import draw_chips
from game.ui.events.screen import EventScreen
from game.ui.events.wishes import draw_wishes
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, button

_MOST_SHOWN = 3
_TREASURES = 8


class HoardScreen(EventScreen[Hoard]):
    def draw_field(self, rect: FRect) -> None:
        kit, live, inside = self.kit, self.live, Cutter(rect)
        chest = inside.right(Fitting.CHEST.width, 10).center
        if self.due:
            draw_chest(self.stage, chest, kit.say("event.won"), self.due)
        else:
            pieces = self.stage.recall(live.id, live.treasures)[:_TREASURES]
            draw_chest(self.stage, chest, kit.say("event.treasures"), dict.fromkeys(pieces, 1))
        self._draw_board(inside.rest)

    def _draw_board(self, rect: FRect) -> None:
        kit, live, orders = self.kit, self.live, self.live.orders[:_MOST_SHOWN]
        Fitting.NOTICE_BOARD.draw(kit, rect)
        face = centred(rect.center, rect.width - 48, Fitting.NOTE.height).move(0, -2)
        notes = centred_row(face, max(2, len(orders)), Fitting.NOTE.width, 6)
        for note in notes:
            Fitting.NOTE.draw(kit, note)
        for note, order in zip(notes, orders, strict=False):
            self._draw_order(note, order)
        if not orders:
            words = kit.say("event.may_come", name=kit.say(self.style.host_name))
            self._draw_notice(notes[0], kit.say("event.no_order"), self.style.icon, words)
        if len(orders) < len(notes):
            served = kit.say("event.served", count=live.progress.served)
            self._draw_notice(notes[-1], served, "icons/order", kit.say("event.each_pays"))

    def _head(self, note: FRect, title: str) -> Cutter:
        """Writes the title, and returns the room under it."""
        inside = Cutter(inset(note, 24, 24))
        self.kit.canvas.text(title, theme.LABEL, inside.top(32, 14))
        return inside

    def _draw_order(self, note: FRect, order: Order) -> None:
        kit, ready = self.kit, self.game.allows(Deliver(order.id))
        inside = self._head(note, kit.say("event.wants", name=kit.say(self.style.host_name)))
        draw_wishes(self.stage, inside.top(68, 4), order)
        label = kit.say("order.serve"), Icon("icons/coin"), str(order.coins)
        serve = partial(self.stage.attempt, Deliver(order.id))
        look, foot = theme.GREEN if ready else theme.GREY, inset(inside.bottom(48, 8), 8, 0)
        button(kit, f"serve.{order.id}", foot, label, serve, look, beckons=ready)
        kit.canvas.text(kit.say("event.pays"), theme.SMALL_LABEL, inside.top(24))
        prize = self.live.progress.promised[order.id]
        draw_chips(self.stage, f"prize.{order.id}", inside.rest, prize)

    def _draw_notice(self, note: FRect, title: str, picture: str, words: str) -> None:
        inside = self._head(note, title)
        self.kit.canvas.paragraph(words, theme.BODY, inside.bottom(84))
        self.kit.canvas.icon(picture, inside.rest.center, 116)
