"""What each of the game's events is worth to the activities that count it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.content.economy import Currency
from game.content.liveops.activities import Deed
from game.content.liveops.index import Deeds
from game.core.activities.tokens import Redeemed
from game.core.board.events import Merged
from game.core.board.state import MAIN
from game.core.bonuses.events import BubbleBought
from game.core.chests.events import Unpacked
from game.core.economy.events import Cause, CurrencyChanged
from game.core.event import Event
from game.core.meta.events import ChoreDone, Hauled, SignedIn, TrickDone, Wished
from game.core.orders.events import OrderServed
from game.core.production.events import Produced
from game.core.shop.events import Bought
from game.core.store.purchasing import PurchaseChanged
from game.core.store.state import Step
from game.core.story.events import Built
from game.core.world import World
from game.liveops.events import SmilesEarned

_ORDER_RATES = (Deed.ORDER_A, Deed.ORDER_B, Deed.ORDER_C, Deed.ORDER_D, Deed.ORDER_E)
_MERGING = (Deed.MERGES, Deed.MERGE_SCORE, Deed.MERGE_RACE)
_DROPPING = (Deed.DROPS, Deed.DROP_SCORE, Deed.ENERGY_SPENT)
_EARNINGS = (Cause.ORDER, Cause.COLLECT)
_NOT_SPENDING = (Cause.CHEAT, Cause.MAIL)
_ENERGY = Currency.ENERGY


def _rate(world: World, piece: str, column: Deed) -> int:
    return getattr(world.content.liveops.tickets.get(piece), column, 0)


def deeds_of_serving(world: World, pieces: tuple[str, ...]) -> Deeds:
    deeds = dict.fromkeys(_ORDER_RATES, 0)
    for row in filter(None, map(world.content.liveops.tickets.get, pieces)):
        for rate in _ORDER_RATES:
            deeds[rate] += getattr(row, rate)
    return deeds | {Deed.ORDERS: 1}


def _order(world: World, event: OrderServed) -> Deeds:
    return deeds_of_serving(world, event.pieces)


def _merge(world: World, event: Merged) -> Deeds:
    if event.board != MAIN:
        return {}
    count, score, race = _MERGING
    row = world.content.liveops.tickets.get(event.piece)
    return {count: 1, score: row.merge_score, race: row.merge_race} if row else {count: 1}


def _drop(world: World, event: Produced) -> Deeds:
    if event.generator in world.content.automatic:
        return {}  # It drops with the game closed, too.
    count, score, energy = _DROPPING
    return {count: 1, score: _rate(world, event.piece, score), energy: event.energy}


def _money(_: World, event: CurrencyChanged) -> Deeds:
    if event.currency is _ENERGY:
        return {}
    if event.currency is Currency.COIN:
        return {Deed.COINS: event.amount} if event.cause in _EARNINGS else {}
    spent = event.amount < 0 and event.cause not in _NOT_SPENDING
    return {Deed.GEMS_SPENT: -event.amount} if spent else {}


def _purchase(count: Deed, score: Deed) -> Callable[[World, Bought | BubbleBought], Deeds]:
    return lambda world, event: {count: 1, score: _rate(world, event.piece, score)}


def _unpacking(_: World, event: Unpacked) -> Deeds:
    return {Deed.CHEST_TAPS: 1} if event.board == MAIN else {}


def _payment(_: World, event: PurchaseChanged) -> Deeds:
    return {Deed.PURCHASES: 1} if event.step is Step.FULFILLED else {}


class Reading(NamedTuple):
    """How one kind of event counts as deeds."""

    deeds: tuple[Deed, ...]
    """All that `read` can give."""
    read: Callable[[World, Any], Deeds]


def _once(deed: Deed) -> Reading:
    return Reading((deed,), lambda _world, _event: {deed: 1})


_SHOPPING = (Deed.SHOPPING, Deed.SHOP_SCORE)
_BUBBLING = (Deed.BUBBLES, Deed.BUBBLE_SCORE)

READINGS: dict[type[Event], Reading] = {
    OrderServed: Reading((*_ORDER_RATES, Deed.ORDERS), _order),
    Merged: Reading(_MERGING, _merge),
    Produced: Reading(_DROPPING, _drop),
    CurrencyChanged: Reading((Deed.COINS, Deed.GEMS_SPENT), _money),
    Bought: Reading(_SHOPPING, _purchase(*_SHOPPING)),
    BubbleBought: Reading(_BUBBLING, _purchase(*_BUBBLING)),
    Built: Reading((Deed.BUILDS,), lambda _, event: {Deed.BUILDS: 1} if event.paid else {}),
    Unpacked: Reading((Deed.CHEST_TAPS,), _unpacking),
    SmilesEarned: Reading((Deed.SMILES,), lambda _, event: {Deed.SMILES: event.smiles}),
    Redeemed: Reading((Deed.TOKENS,), lambda _, event: {Deed.TOKENS: event.points}),
    PurchaseChanged: Reading((Deed.PURCHASES,), _payment),
    SignedIn: _once(Deed.SIGN_INS),
    ChoreDone: _once(Deed.CHORES),
    Hauled: _once(Deed.HAULS),
    TrickDone: _once(Deed.TRICKS),
    Wished: Reading((Deed.WISHES,), lambda _, event: {Deed.WISHES: len(event.prizes)}),
}
