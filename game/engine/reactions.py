"""Which rule follows which event."""

from collections.abc import Callable
from functools import cache
from typing import Any

from game.core.board.discovery import note_discovery
from game.core.board.events import Arrival, Merged, Sold, Transformation
from game.core.bonuses.bubbles import maybe_bubble
from game.core.bonuses.merge_rewards import maybe_reward
from game.core.daily.counting import count_currency, count_drop, count_merge, count_order
from game.core.economy.events import CurrencyChanged
from game.core.event import Event
from game.core.orders import instant
from game.core.orders.events import OrderServed
from game.core.orders.trays import fill_trays
from game.core.popups import announce_chapter_end, announce_level
from game.core.production.boost import step_down
from game.core.production.dda import note_spending
from game.core.production.events import Produced
from game.core.shop.stocking import restock_if_due
from game.core.story.events import ChapterFinished, LevelReached
from game.core.world import World

Reaction = Callable[[World, Any], None]

REACTIONS: dict[type[Event], tuple[Reaction, ...]] = {
    Arrival: (note_discovery, instant.follow_piece),
    Transformation: (instant.follow_parent,),
    Merged: (count_merge, maybe_bubble, maybe_reward),
    Produced: (count_drop,),
    Sold: (instant.follow_piece,),
    CurrencyChanged: (count_currency, step_down, note_spending),
    OrderServed: (count_order, fill_trays, instant.follow_serving),
    LevelReached: (announce_level, fill_trays, restock_if_due),
    ChapterFinished: (announce_chapter_end,),
}


@cache
def reactions_to(kind: type) -> tuple[Reaction, ...]:
    """Those of its base classes first."""
    return tuple(one for base in reversed(kind.__mro__) for one in REACTIONS.get(base, ()))
