"""The jar of smiles, and the guests who would add to it."""

from math import ceil, sqrt

from pygame import FRect, Vector2

from game.base.units import ceil_div
from game.content.dialogue import Mood
from game.core.orders.state import Order
from game.liveops.mechanics.orders.smiles import Smiles
from game.ui.events.fittings import Fitting, draw_bubble, draw_chest
from game.ui.events.screen import EventScreen
from game.ui.events.wishes import draw_wishes
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, in_rows, inset
from game.ui.kit.widgets import Icon, label_row
from game.ui.pictures import portrait

_MOST_SLOTS = 12
_MOST_GUESTS = 6
_GUEST = 120
_LARGEST_SMILE = 108
_GLASS = Vector2(216, 198)
_VACANT = theme.Plate("#ffffff50", "#ffffff80", 60, "#ffffffd0", 2)


class SmilesScreen(EventScreen[Smiles]):
    def draw_field(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(rect)
        if self.due:
            middle = Vector2(rect.center)
            self._draw_jar(Fitting.JAR.around(middle - (290, 0)))
            kit.canvas.icon("icons/arrow", middle - (84 - 4 * kit.motion.wave(1), -20), 84)
            draw_chest(self.stage, middle + Vector2(205, 0), kit.say("event.won"), self.due)
        else:
            self._draw_jar(Fitting.JAR.around(inside.left(Fitting.JAR.width, 20).center))
            self._draw_guests(inside.rest)

    def _draw_jar(self, rect: FRect) -> None:
        """It fills from the bottom."""
        kit, live = self.kit, self.live
        Fitting.JAR.draw(kit, rect)
        label = centred((rect.centerx, rect.top + 307), 176, 34)
        kit.canvas.text(kit.say("event.jar", number=live.progress.jars + 1), theme.HEADING, label)
        slots = min(_MOST_SLOTS, live.target)
        filled = live.progress.smiles * slots // live.target
        for number, place in enumerate(_piled(Vector2(rect.centerx, rect.top + 280), slots)):
            if number < filled:
                bob = 2 * kit.motion.wave(1.4, number / 6)
                kit.canvas.icon(self.style.token, place.move(0, bob).center, place.width * 1.1)
            else:
                kit.canvas.plate(inset(place, 3), _VACANT)
                kit.canvas.icon(self.style.token, place.center, place.width * 0.7, alpha=0.25)

    def _draw_guests(self, rect: FRect) -> None:
        kit, orders = self.kit, self.game.state.orders.open
        smiling = [(order, mark.smiles) for order in orders if (mark := self.live.mark_on(order))]
        shown, inside = smiling[:_MOST_GUESTS], Cutter(rect)
        counter = inside.bottom(Fitting.COUNTER.height, -6)
        places = centred_row(inside.rest, len(shown), 190, 8)
        for place, (order, _) in zip(places, shown, strict=True):
            self._draw_guest(place, order)
        if not shown:
            self._draw_nobody(inside.rest)
        Fitting.COUNTER.draw(kit, counter)
        for place, (_, smiles) in zip(places, shown, strict=True):
            pill = centred((place.centerx, counter.centery + 4), 96, 42)
            kit.canvas.plate(pill, theme.PILL)
            label_row(kit, [Icon(self.style.token), f"+{smiles}"], theme.HEADING, pill.move(0, -1))

    def _draw_guest(self, rect: FRect, order: Order) -> None:
        inside, face = Cutter(rect), portrait(order.customer, Mood.HAPPY)
        self.kit.canvas.icon(face, inside.bottom(_GUEST, 16).center, _GUEST)
        draw_bubble(self.kit, inside.rest)
        draw_wishes(self.stage, inset(inside.rest, 9, 12), order, 1 + (len(order.pieces) > 2))

    def _draw_nobody(self, rect: FRect) -> None:
        kit, inside = self.kit, Cutter(rect)
        kit.canvas.icon(self.style.host(), inside.bottom(_GUEST, 16).move(50, 0).center, _GUEST)
        bubble = centred(inside.bottom(100).center, 460, 100)
        draw_bubble(kit, bubble)
        kit.canvas.paragraph(kit.say("event.no_smiles"), theme.LARGE_BODY, inset(bubble, 20, 8))


def _piled(foot: Vector2, count: int) -> list[FRect]:
    """In layers, as large as the glass allows."""
    across = ceil(sqrt(count))
    side = min(_GLASS.x / across, _GLASS.y / ceil_div(count, across), _LARGEST_SMILE)
    places = []
    for layer, own in enumerate(in_rows(range(count), across)):
        line = centred((foot.x, foot.y - (layer + 0.5) * side), _GLASS.x, side)
        places += centred_row(line, len(own), side, 0)
    return places
