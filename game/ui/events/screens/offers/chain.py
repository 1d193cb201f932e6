"""The next cells of an endless chain, as cards on a scarf that winds there and back."""

from collections.abc import Callable
from functools import partial
from math import ceil, floor
from typing import Any

from pygame import FRect, Vector2

from game.content.liveops.offers import LinkRow
from game.liveops.chain import Chain, link_key
from game.ui.events.parts import draw_chips
from game.ui.events.screen import EventScreen
from game.ui.events.screens.offers import look
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import hump
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.popups.checkout import begin_checkout, draw_sandbox_notice, price_of

_IN_A_ROW = 3
_SHOWN = 2 * _IN_A_ROW
_SLIDE_SPEED = 9
_TALLEST_CARD = 170

# As shares of the scarf's width.
_FIRST, _PITCH, _CARD_WIDTH, _BEND = 0.2, 0.29, 0.205, 0.07


def _spot(rect: FRect, place: float) -> Vector2:
    """Place 0 is the front. One between two places is on its way."""
    turn = min(1, max(0, place - (_IN_A_ROW - 1)))
    column = min(place, _IN_A_ROW - 1, _SHOWN - 1 - place)
    across = _FIRST + _PITCH * column + _BEND * hump(turn)
    return Vector2(rect.x + rect.width * across, rect.y + rect.height * (0.25 + 0.5 * turn))


def _card(rect: FRect, place: float) -> FRect:
    height = min(_TALLEST_CARD, rect.height / 2 - 14)
    return centred(_spot(rect, place), rect.width * _CARD_WIDTH, height)


class ChainPanel:
    """It needs about 800 by 280, and says itself that the store is a sandbox."""

    def __init__(self, screen: EventScreen[Any]) -> None:
        self._screen, self._kit = screen, screen.kit
        self._slid: float | None = None
        """The position that is drawn at the front, which trails the true one."""

    def take(self, chain: Chain) -> bool:
        """The front cell, if it is free."""
        key = link_key(chain.front)
        if is_free := self._screen.live.is_unclaimed(key):
            self._screen.claim(key)
        return bool(is_free)

    def draw(self, rect: FRect, chain: Chain) -> None:
        kit, inside, front = self._kit, Cutter(rect), chain.front
        draw_sandbox_notice(kit, centred(inside.bottom(32, 2).center, 470, 32))
        way = inside.rest
        slid = front if self._slid is None else self._slid
        self._slid = slid = kit.motion.approach(slid, front, _SLIDE_SPEED)
        self._draw_scarf(way)
        for position in reversed(range(floor(slid), ceil(slid) + _SHOWN)):
            if row := chain.at(position):
                self._draw_passing(way, position - slid, chain, position, row)
        if (row := chain.at(front)) and (action := self._action(chain, row)):
            # Over the front's place of rest, so that quick clicks need not chase the card.
            name, rewards = "chain.buy" if row.product else "chain.take", chain.rewards_of(row)
            kit.controls.add(
                Control(name, _card(way, 0), action, self._screen.stage.describe(rewards))
            )

    def _action(self, chain: Chain, row: LinkRow) -> Callable[[], object] | None:
        if row.product is None:
            return partial(self.take, chain)
        buy = partial(begin_checkout, self._screen.stage, row.product, link_key(chain.front))
        return None if self._screen.is_over else buy

    def _draw_scarf(self, way: FRect) -> None:
        canvas = self._kit.canvas
        canvas.picture("events/scarf", way)
        end = way.left + way.width * 0.05, _spot(way, _SHOWN - 1).y - 6
        canvas.icon("icons/yarn", end, min(104, way.width * 0.1))
        for place in range(_SHOWN - 1):
            spot = _spot(way, place + 0.5)
            heading = _spot(way, place + 1) - _spot(way, place)
            if heading.y:
                spot.x = way.right - way.width * 0.028
            canvas.turned_icon("icons/arrow", spot, 38, round(heading.angle_to((1, 0))))

    def _draw_passing(
        self, way: FRect, place: float, chain: Chain, position: int, row: LinkRow
    ) -> None:
        """A card shrinks away at the front, and grows out of the wool at the back."""
        at_rest = min(max(place, 0), _SHOWN - 1)
        presence = 1 - abs(place - at_rest)
        card = _card(way, at_rest + (place - at_rest) * 0.4)
        with self._kit.canvas.group(card.inflate(30, 30), 0.4 + 0.6 * presence, presence):
            self._draw_card(card, chain, position, row)

    def _draw_card(self, rect: FRect, chain: Chain, position: int, row: LinkRow) -> None:
        kit, screen, key = self._kit, self._screen, link_key(position)
        action = self._action(chain, row) if position == chain.front else None
        if action:
            kit.canvas.plate(rect.inflate(14, 14), look.GLOW, 0.75 + 0.25 * kit.motion.wave(1.4))
        free_card = theme.READY_CARD if action else theme.CARD
        kit.canvas.plate(rect, look.PAID_CARD if row.product else free_card)
        inside = Cutter(inset(rect, 12, 8).move(0, -1))
        till, rewards = inside.bottom(min(42, rect.height / 3), 2), chain.rewards_of(row)
        side = min(inside.rest.height, till.width / max(1, len(rewards)) * 1.2)
        chips = centred(inside.rest.center, till.width, side)
        draw_chips(screen.stage, f"chain.{key}", chips, rewards)
        self._draw_till(till, row, action)
        tag(kit, rect.move(16, 15).topleft, str(position + 1), screen.style.band)
        for ware in screen.stage.recall(chain, chain.wares):
            if ware.item == key and ware.backlog:
                words = kit.say("offer.opens_gifts", count=len(ware.backlog))
                tag(kit, rect.midtop, [Icon("icons/key"), words], theme.BOOST_TAG)

    def _draw_till(self, rect: FRect, row: LinkRow, action: Callable[[], object] | None) -> None:
        kit, stage = self._kit, self._screen.stage
        price = price_of(stage, row.product) if row.product else kit.say("shop.free")
        if action is None:
            kit.canvas.plate(rect, theme.SHUT_WELL)
            label_row(kit, [Icon("icons/lock"), price], theme.LABEL, rect, 28)
        elif row.product:
            button(kit, "chain.buy", rect, price, action, theme.ORANGE)
        else:
            button(kit, "chain.take", rect, price, action, beckons=True)
