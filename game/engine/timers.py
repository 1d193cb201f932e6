"""Which rules wait for the clock."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.base.units import Millis
from game.core.activities.tokens import Redeemed
from game.core.board.events import Awarded, Collected, GiftPlaced, Merged, Moved, UsedUp
from game.core.board.recharging import next_recharge, recharge_due
from game.core.bonuses.bubbles import burst_due, next_burst
from game.core.bonuses.events import BubbleBurst, BubbleFormed
from game.core.chests.events import Unpacked
from game.core.chests.locks import next_unlock, unlock_due
from game.core.daily.counting import turn_the_day
from game.core.economy.events import CurrencyChanged, GiftQueued, PieceQueued
from game.core.economy.wallet import regenerate_energy
from game.core.meta.events import SupplyChanged, TrickDone
from game.core.orders.dealing import refill_due
from game.core.orders.events import OrderOpened, OrderServed
from game.core.orders.replacing import next_staleness, replace_stale
from game.core.orders.trays import move_surplus_aside, next_refill, surplus_due
from game.core.production.automatic import drop_automatically, next_automatic_drop
from game.core.production.events import BoostChanged, Produced
from game.core.shop.stocking import restock_if_due
from game.core.world import World
from game.liveops.events import (
    PieceFound,
    PiecePlaced,
    PointsScored,
    PrizesPaid,
    PrizeWon,
    SmilesEarned,
    Sprayed,
    Transferred,
)
from game.liveops.lifecycle import follow_calendar, next_deadline
from game.meta import upkeep
from game.meta.events import HeartsGained, PiggyBankFed, Tipped


class Timer(NamedTuple):
    next_deadline: Callable[[World], Millis | None]
    run_due: Callable[[World], None]
    unmoved_by: frozenset[type]
    """Events that never bring the deadline nearer. After any other, it is worked out afresh."""


_BOOKKEEPING = frozenset[type](
    (CurrencyChanged, BoostChanged, GiftQueued, PointsScored, PrizeWon, PrizesPaid, SmilesEarned)
) | {SupplyChanged, HeartsGained, Tipped, TrickDone, PiggyBankFed}
_ON_SIDE_BOARDS = frozenset[type]((PieceQueued, PiecePlaced, Sprayed, PieceFound, Transferred))
_TAPPING = _BOOKKEEPING | _ON_SIDE_BOARDS | {Produced}
_PLAYING = _TAPPING | {Merged, Moved, Collected, Awarded, Unpacked, UsedUp, BubbleBurst, Redeemed}
_SERVING = _PLAYING | {OrderOpened, OrderServed}

TIMERS = (
    Timer(next_recharge, recharge_due, _SERVING | {BubbleFormed}),
    Timer(next_unlock, unlock_due, _SERVING | {BubbleFormed}),
    Timer(next_burst, burst_due, _SERVING | {GiftPlaced}),
    Timer(next_automatic_drop, drop_automatically, _TAPPING),
    Timer(surplus_due, move_surplus_aside, _SERVING | {BubbleFormed, GiftPlaced}),
    Timer(next_staleness, replace_stale, _PLAYING | {BubbleFormed, GiftPlaced}),
    Timer(next_refill, refill_due, _PLAYING | {BubbleFormed, GiftPlaced}),
    Timer(next_deadline, follow_calendar, _SERVING | {BubbleFormed, GiftPlaced}),
    Timer(upkeep.next_deadline, upkeep.refresh, _SERVING | {BubbleFormed, GiftPlaced}),
)

CATCH_UPS = (turn_the_day, regenerate_energy, restock_if_due, follow_calendar, upkeep.follow_clock)
"""These make up for any length of time in one step, so the clock need not stop for them."""


@lru_cache(maxsize=1024)
def timers_moved_by(kinds: frozenset[type]) -> list[int]:
    """The indexes of the timers whose deadlines events of these kinds may have brought nearer."""
    return [index for index, timer in enumerate(TIMERS) if not kinds <= timer.unmoved_by]
