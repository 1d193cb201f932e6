"""Which rule follows which event, and which rules wait for the clock."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.base.units import Millis
from game.core.board.discovery import note_discovery
from game.core.board.events import GiftPlaced, Merged, Produced, SaleUndone, Sold
from game.core.board.recharging import next_recharge, recharge_due
from game.core.event import Event
from game.core.orders import instant
from game.core.orders.events import OrderServed
from game.core.orders.trays import fill_trays, next_refill, refill_due
from game.core.popups import announce_chapter_end, announce_level
from game.core.story.events import ChapterFinished, LevelReached
from game.core.world import World

Reaction = Callable[[World, Any], None]

_ON_ARRIVAL: tuple[Reaction, ...] = (note_discovery, instant.follow_piece)

REACTIONS: dict[type[Event], tuple[Reaction, ...]] = {
    Merged: _ON_ARRIVAL,
    Produced: _ON_ARRIVAL,
    GiftPlaced: _ON_ARRIVAL,
    Sold: (instant.follow_piece,),
    SaleUndone: (instant.follow_piece,),
    OrderServed: (fill_trays, instant.follow_serving),
    LevelReached: (announce_level, fill_trays),
    ChapterFinished: (announce_chapter_end,),
}


class Timer(NamedTuple):
    next_deadline: Callable[[World], Millis | None]
    run_due: Callable[[World], None]


TIMERS = (Timer(next_recharge, recharge_due), Timer(next_refill, refill_due))
