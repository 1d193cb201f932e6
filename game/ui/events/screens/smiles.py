"""The jar of smiles, and the guests who would add to it."""

from pygame import FRect

from game.content.dialogue import Mood
from game.core.orders.state import Order
from game.liveops.mechanics.orders.smiles import Smiles
from game.ui.events.parts import Goal, draw_stop, draw_wishes
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, header, label_row, slot
from game.ui.pictures import portrait

_MOST_SLOTS = 12
_MOST_GUESTS = 6


class SmilesScreen(EventScreen[Smiles]):
    def draw_field(self, rect: FRect) -> None:
        inside = Cutter(rect)
        self._draw_jar(inside.top(138, 22).move(0, 8))
        if self.due:
            self.draw_bundle(inside.rest)
        else:
            self._draw_guests(inside.rest)

    def _draw_guests(self, rect: FRect) -> None:
        kit, orders = self.kit, self.game.state.orders.open
        smiling = [(order, mark.smiles) for order in orders if (mark := self.live.mark_on(order))]
        shown = smiling[:_MOST_GUESTS]
        places = centred_row(rect, len(shown), 190, 8)
        for place, (order, smiles) in zip(places, shown, strict=True):
            self._draw_guest(place, order, smiles)
        if not shown:
            note = centred(rect.center, 620, 70)
            kit.canvas.plate(note, theme.CARD)
            kit.canvas.paragraph(kit.say("event.no_smiles"), theme.BODY, inset(note, 14, 6))

    def _draw_jar(self, rect: FRect) -> None:
        kit, live = self.kit, self.live
        kit.canvas.plate(rect, theme.CARD)
        header(kit, rect, kit.say("event.jar", number=live.progress.jars + 1))
        inside = Cutter(inset(rect, 20, 14).move(0, 2))
        end = centred(inside.right(104, 6).center, 104)
        goal = Goal.READY if live.run.unclaimed else Goal.NEXT
        draw_stop(self.stage, "jar", end, {}, goal, self.claim)
        kit.canvas.icon("icons/arrow", inside.right(44, 6).center, 40)
        slots = min(_MOST_SLOTS, live.target)
        filled = live.progress.smiles * slots // live.target
        for number, place in enumerate(centred_row(inside.rest, slots, 84, 4)):
            self._draw_smile(centred(place.center, place.width), number, number < filled)

    def _draw_smile(self, well: FRect, number: int, is_earned: bool) -> None:
        kit = self.kit
        kit.canvas.plate(well, theme.NEXT_STOP if is_earned else theme.SPENT_STOP)
        zoom = 1 + 0.05 * kit.motion.wave(1.4, number / 6) if is_earned else 1
        alpha = 1 if is_earned else 0.2
        kit.canvas.icon(self.style.token, well.move(0, -2).center, well.width * 0.8, zoom, alpha)

    def _draw_guest(self, rect: FRect, order: Order, smiles: int) -> None:
        kit = self.kit
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 9, 9).move(0, -2))
        draw_wishes(self.stage, inside.bottom(52, 6), order)
        well = centred(inside.left(80, 2).center, 80)
        slot(kit, well, portrait(order.customer, Mood.HAPPY), theme.PORTRAIT_WELL)
        label_row(kit, [Icon(self.style.token), str(smiles)], theme.HEADING, inside.rest, 30)
