"""The next cells of a chain, as cards on a scarf that winds there and back.

A chain with an end lies on a ribbon instead, and stops sliding once its last cell is in view.
"""

from collections.abc import Callable
from functools import partial
from math import ceil, floor

from pygame import FRect, Vector2

from game.content.liveops.offers import LinkRow
from game.core.activities.state import Status
from game.liveops.chain import Chain, link_key
from game.liveops.commands import Claim
from game.ui.events.parts import draw_chips
from game.ui.events.screens.offers import look
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import hump
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.popups.checkout import begin_checkout, draw_sandbox_notice, price_of
from game.ui.stage import Stage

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


def _first_shown(chain: Chain) -> int:
    return chain.front if chain.is_endless else max(0, min(chain.front, len(chain.rows) - _SHOWN))


class ChainPanel:
    """It needs about 800 by 280, and says itself that the store is a sandbox."""

    def __init__(self, stage: Stage, is_meant: Callable[[], bool] = lambda: True) -> None:
        """`is_meant` may turn a click away."""
        self._stage, self._kit, self._is_meant = stage, stage.kit, is_meant
        self._slid: float | None = None
        """The position that is drawn first, which trails the true one."""

    def take(self, chain: Chain) -> bool:
        """The front cell, if it is free."""
        key = link_key(chain.front)
        if (is_free := chain.live.is_unclaimed(key)) and self._is_meant():
            self._stage.attempt(Claim(chain.live.id, key))
        return bool(is_free)

    def draw(self, rect: FRect, chain: Chain) -> None:
        kit, inside, front, first = self._kit, Cutter(rect), chain.front, _first_shown(chain)
        draw_sandbox_notice(kit, centred(inside.bottom(32, 2).center, 470, 32))
        way = inside.rest
        slid = first if self._slid is None else self._slid
        self._slid = slid = kit.motion.approach(slid, first, _SLIDE_SPEED)
        self._draw_way(way, chain)
        for position in reversed(range(floor(slid), ceil(slid) + _SHOWN)):
            if row := chain.at(position):
                self._draw_passing(way, position - slid, chain, position, row)
        if (row := chain.at(front)) and (action := self._action(chain, row)):
            # Over the front's place of rest, so that quick clicks need not chase the card.
            name, rewards = "chain.buy" if row.product else "chain.take", chain.rewards_of(row)
            place = _card(way, front - first)
            kit.controls.add(Control(name, place, action, self._stage.describe(rewards)))

    def _action(self, chain: Chain, row: LinkRow) -> Callable[[], object] | None:
        if row.product is None:
            return partial(self.take, chain)
        is_on_sale = chain.live.run.status is Status.RUNNING
        return partial(self._buy, row.product, link_key(chain.front)) if is_on_sale else None

    def _buy(self, product: str, item: str) -> None:
        if self._is_meant():
            begin_checkout(self._stage, product, item)

    def _draw_way(self, way: FRect, chain: Chain) -> None:
        canvas, first = self._kit.canvas, _first_shown(chain)
        if chain.is_endless:
            cloth, ending = "events/scarf", "icons/yarn"
        else:
            has_more = chain.at(first + _SHOWN) is not None
            cloth, ending = (
                "events/ribbon",
                style_of(chain.live).token if has_more else "icons/flag",
            )
        canvas.picture(cloth, way)
        end = way.left + way.width * 0.05, _spot(way, _SHOWN - 1).y - 6
        canvas.icon(ending, end, min(104 if chain.is_endless else 76, way.width * 0.1))
        for place in (n for n in range(_SHOWN - 1) if chain.at(first + n + 1)):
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
        kit, stage, key = self._kit, self._stage, link_key(position)
        is_taken = position < chain.front and not chain.is_endless
        action = self._action(chain, row) if position == chain.front else None
        if action:
            kit.canvas.plate(rect.inflate(14, 14), look.GLOW, 0.75 + 0.25 * kit.motion.wave(1.4))
        free_card = theme.READY_CARD if action else theme.CARD
        plate = look.PAID_CARD if row.product else free_card
        kit.canvas.plate(rect, theme.SPENT_CARD if is_taken else plate)
        inside = Cutter(inset(rect, 12, 8).move(0, -1))
        till, rewards = inside.bottom(min(42, rect.height / 3), 2), chain.rewards_of(row)
        side = min(inside.rest.height, till.width / max(1, len(rewards)) * 1.2)
        chips = centred(inside.rest.center, till.width, side)
        draw_chips(stage, f"chain.{key}", chips, rewards)
        if is_taken:
            label_row(
                kit, [Icon("icons/tick"), kit.say("shop.claimed")], theme.SMALL_LABEL, till, 28
            )
        else:
            self._draw_till(till, row, action)
        tag(kit, rect.move(16, 15).topleft, str(position + 1), style_of(chain.live).band)
        for ware in stage.recall(chain, chain.wares):
            if ware.item == key and ware.backlog:
                words = kit.say("offer.opens_gifts", count=len(ware.backlog))
                tag(kit, rect.midtop, [Icon("icons/key"), words], theme.BOOST_TAG)

    def _draw_till(self, rect: FRect, row: LinkRow, action: Callable[[], object] | None) -> None:
        kit, stage = self._kit, self._stage
        price = price_of(stage, row.product) if row.product else kit.say("shop.free")
        if action is None:
            kit.canvas.plate(rect, theme.SHUT_WELL)
            label_row(kit, [Icon("icons/lock"), price], theme.LABEL, rect, 28)
        elif row.product:
            button(kit, "chain.buy", rect, price, action, theme.ORANGE)
        else:
            button(kit, "chain.take", rect, price, action, beckons=True)
