"""The packs that an offer has on sale: one alone is shown large, and several side by side."""

from functools import partial

from pygame import FRect, Vector2

from game.base.units import ceil_div
from game.liveops.mechanics.offers.level_packs import LevelPacks
from game.liveops.mechanics.offers.pack import Packs
from game.liveops.mechanics.offers.rotating import RotatingPacks
from game.liveops.terms import Ware
from game.ui.events.parts import draw_chips, draw_value
from game.ui.events.screen import EventScreen
from game.ui.events.screens.offers import look
from game.ui.kit import theme
from game.ui.kit.kit import countdown, time_left
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.motion import Tween, overshoot
from game.ui.kit.ornaments import speech, tag
from game.ui.kit.widgets import Icon, Scroller, button, header, label_row, rays
from game.ui.pictures import product_picture
from game.ui.popups.checkout import begin_checkout, price_of, product_name
from game.ui.popups.queued import draw_rewards

_IN_A_ROW = 3
_MOST_NAMED = 4
_CARD_WIDTH = 296
_ARRIVAL = 0.45


class Stall:
    def __init__(self, screen: EventScreen[Packs]) -> None:
        self._screen, self._stage, self._kit = screen, screen.stage, screen.kit
        self._scroller = Scroller(screen.kit, "packs")
        self._arrivals: dict[str, Tween] = {}

    def draw(self, rect: FRect, wares: list[Ware]) -> None:
        if len(wares) == 1:
            self._draw_alone(rect, wares[0])
            return
        with self._scroller.view(rect, ceil_div(len(wares), _IN_A_ROW) * rect.height) as top:
            for line, first in enumerate(range(0, len(wares), _IN_A_ROW)):
                row = wares[first : first + _IN_A_ROW]
                strip = FRect(rect.x, top + line * rect.height + 12, rect.width, rect.height - 12)
                places = centred_row(strip, len(row), _CARD_WIDTH, 18)
                for place, ware in zip(places, row, strict=True):
                    self._draw_card(place, ware)

    def _draw_alone(self, rect: FRect, ware: Ware) -> None:
        kit, screen, halves = self._kit, self._screen, Cutter(rect)
        centre = Vector2(halves.left(400, 10).center)
        rays(kit, centre, 400)
        self._draw_goods(centre, 290, ware)
        self._draw_value(centre + Vector2(138, -104), 128, ware)
        halves.top(12)
        kit.canvas.plate(halves.rest, theme.CARD)
        header(kit, halves.rest, self._name(ware))
        inside = Cutter(inset(halves.rest, 18, 16).move(0, -1))
        inside.top(6)
        speech(kit, inside.top(66, 10), screen.style.host(), screen.remark, theme.BODY)
        till = Cutter(inside.bottom(62, 4))
        self._draw_price(till.right(230, 12), ware, look.PRICE)
        self._draw_deadline(till.rest, ware)
        if len(ware.rewards) <= _MOST_NAMED:
            draw_rewards(self._stage, inside.rest, ware.rewards)
        else:
            chips = centred(inside.rest.center, inside.rest.width, 72)
            draw_chips(self._stage, f"holds.{ware.item}", chips, ware.rewards)

    def _draw_card(self, rect: FRect, ware: Ware) -> None:
        kit = self._kit
        kit.canvas.plate(rect, theme.CARD)
        inside = Cutter(inset(rect, 12, 12).move(0, -2))
        price = inside.bottom(50, 4)
        draw_chips(self._stage, f"holds.{ware.item}", inside.bottom(60, 14), ware.rewards)
        self._draw_price(price, ware, theme.GREEN)
        case = inside.rest
        kit.canvas.plate(case, self._screen.style.band)
        with kit.canvas.clipped(inset(case, 2)):
            rays(kit, case.center, case.width)
        self._draw_goods(Vector2(case.center), case.height - 24, ware)
        header(kit, rect, self._name(ware))
        self._draw_value(Vector2(case.right - 36, case.top + 58), 88, ware)
        if (left := self._left_of(ware)) is not None:
            tag(kit, case.midbottom, [Icon("icons/clock"), countdown(left)], theme.TIP)

    def _draw_goods(self, centre: Vector2, size: float, ware: Ware) -> None:
        kit, product = self._kit, self._stage.game.content.catalogue[ware.product]
        if ware.item not in self._arrivals:
            self._arrivals[ware.item] = kit.motion.tween(_ARRIVAL, overshoot)
        spot = centre + Vector2(0, size / 70 * kit.motion.wave(2.6))
        kit.canvas.icon(product_picture(product.look), spot, size, self._arrivals[ware.item].value)

    def _draw_value(self, centre: Vector2, size: float, ware: Ware) -> None:
        if value := self._screen.live.packs[ware.product].value_percent:
            draw_value(self._kit, centre, size, value)

    def _draw_price(self, rect: FRect, ware: Ware, style: theme.ButtonLook) -> None:
        price = price_of(self._stage, ware.product)
        buy = partial(begin_checkout, self._stage, ware.product, ware.item)
        button(self._kit, f"buy.{ware.item}", rect, price, buy, style)

    def _draw_deadline(self, rect: FRect, ware: Ware) -> None:
        kit, live, left = self._kit, self._screen.live, self._left_of(ware)
        kit.canvas.plate(rect, theme.WELL)
        if left is None:
            kit.canvas.text(kit.say("event.untimed"), theme.LABEL, rect)
            return
        has_next = isinstance(live, RotatingPacks) and live.ends_at(ware) != live.run.ends_at
        inside = Cutter(inset(rect, 8, 4))
        caption = kit.say("offer.next_in" if has_next else "offer.ends_in")
        kit.canvas.text(caption, theme.CAPTION, inside.top(22))
        label = Icon("icons/hourglass"), time_left(kit.say, left)
        label_row(kit, label, theme.HEADING, inside.rest, 28)

    def _left_of(self, ware: Ware) -> int | None:
        live = self._screen.live
        ends_at = live.ends_at(ware)
        return None if ends_at is None else ends_at - live.now

    def _name(self, ware: Ware) -> str:
        live = self._screen.live
        if isinstance(live, LevelPacks) and (pack := live.pack_of(ware.item)):
            return self._kit.say("offer.for_level", level=pack.level)
        return product_name(self._stage, ware.product)
