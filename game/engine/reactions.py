"""Which rule follows which event."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from game.content.flows import Task
from game.core.board.discovery import note_discovery
from game.core.board.events import (
    Arrival,
    GeneratorDrained,
    GiftPlaced,
    Merged,
    Sold,
    Transformation,
)
from game.core.bonuses.bubbles import maybe_bubble
from game.core.bonuses.merge_rewards import maybe_reward
from game.core.daily.counting import count_currency, count_drop, count_merge, count_order
from game.core.economy.events import CurrencyChanged
from game.core.event import Event
from game.core.guide.steps import note_merge, note_task
from game.core.meta.events import MetaChange
from game.core.orders import adaptive, instant, waves
from game.core.orders.dealing import fill_trays
from game.core.orders.events import OrderServed
from game.core.orders.replacing import replace_stale, reshuffle
from game.core.player.looks import LookWorn
from game.core.popups import announce_level
from game.core.production.boost import step_down
from game.core.production.dda import note_spending
from game.core.production.events import Produced
from game.core.shop.stocking import restock_if_due
from game.core.store.purchasing import PurchaseChanged
from game.core.story.events import BuildBegun, Built, LevelReached
from game.core.story.minigames import note_solving
from game.core.warehouse.events import Stored
from game.core.world import World
from game.liveops.deeds import READINGS
from game.liveops.lifecycle import follow_progress, follow_spending
from game.liveops.roster import HEARD, tell_activities
from game.liveops.sales import deliver_ware
from game.meta import at_the_board, upkeep
from game.meta.friends import thank_for_order
from game.meta.market.exchange import earn_tokens
from game.meta.market.piggy_bank import feed_for_build
from game.meta.market.stalls import follow_purchase

Reaction = Callable[[World, Any], None]

REACTIONS: dict[type[Event], tuple[Reaction, ...]] = {
    Arrival: (note_discovery, instant.follow_piece, replace_stale),
    Transformation: (instant.follow_parent,),
    Merged: (count_merge, maybe_bubble, maybe_reward, note_merge, note_solving),
    Produced: (count_drop, partial(note_task, Task.PRODUCE)),
    Sold: (instant.follow_piece,),
    CurrencyChanged: (count_currency, step_down, note_spending),
    OrderServed: (
        count_order,
        instant.follow_serving,
        adaptive.follow_serving,
        waves.reward_peak,
        partial(note_task, Task.SERVE),
    ),
    LevelReached: (announce_level, fill_trays, restock_if_due),
    GiftPlaced: (partial(note_task, Task.GIFT),),
    Stored: (partial(note_task, Task.STORE),),
    Built: (partial(note_task, Task.FINISH), reshuffle),
    BuildBegun: (partial(note_task, Task.BUILD),),
}


_AFTER_ACTIVITIES: dict[type[Event], tuple[Reaction, ...]] = {
    OrderServed: (fill_trays,),
    Produced: (follow_spending,),
    Built: (follow_progress,),
    LevelReached: (follow_progress,),
    PurchaseChanged: (deliver_ware,),
}
"""An activity may call for the order that fills a tray, and does not count what opened it."""


_DAILY_SYSTEMS: dict[type[Event], tuple[Reaction, ...]] = {
    MetaChange: (upkeep.refresh,),
    LookWorn: (upkeep.refresh,),
    LevelReached: (upkeep.refresh,),
    Produced: (at_the_board.follow_drop,),
    GeneratorDrained: (at_the_board.hasten_rest,),
    OrderServed: (thank_for_order, earn_tokens),
    Built: (feed_for_build,),
    PurchaseChanged: (follow_purchase,),
}


@cache
def reactions_to(kind: type) -> tuple[Reaction, ...]:
    """The core's, then the activities', and then the daily systems'."""
    return (
        *_listed(REACTIONS, kind),
        *([tell_activities] if kind in HEARD else []),
        *_listed(_AFTER_ACTIVITIES, kind),
        *_listed(_DAILY_SYSTEMS, kind),
        *([upkeep.count_deeds] if kind in READINGS else []),
    )


def _listed(table: dict[type[Event], tuple[Reaction, ...]], kind: type) -> list[Reaction]:
    """Those of its base classes first."""
    return [one for base in reversed(kind.__mro__) for one in table.get(base, ())]
