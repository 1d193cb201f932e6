"""Lets a test stand in a game with every daily system open."""

from collections import Counter

from game.base.units import DAY, SECOND
from game.content.meta.patrol import PatrolLuckRow, PatrolRouteRow
from game.core.board.tapping import Tap
from game.core.cheats import Clear
from game.core.economy.events import CurrencyChanged, GiftQueued, LookAwarded
from game.core.meta.events import CompanionJoined, SupplyChanged
from game.script.meta_view import meta_view
from tests.liveops.support import DAY_ONE, game_on, only, top_up
from tests.support import do, of_type, with_rows

MONDAY_NOON = DAY_ONE + DAY // 2
ROUND_PATROL = {
    "patrol_routes": [
        PatrolRouteRow(from_chapter=1, coins_per_hour=100),
        PatrolRouteRow(from_chapter=3, coins_per_hour=200),
    ],
    "patrol_finds": [],
    "patrol_luck": [PatrolLuckRow(percent=100, weight=1)],
}
"""Ten coins a round, and twenty from the third chapter."""


def valley(*activities, level=40, seed=1, **changes):
    """At noon on the cycle's first Monday, with only these activities, and no wait for a day."""
    unlocks = with_rows("unlocks", lambda row: {"day": 1})
    return game_on(MONDAY_NOON, only(*activities, **{"unlocks": unlocks} | changes), level, seed)


def view(game):
    return meta_view(game.world)


def pouch(game, supply):
    return game.state.meta.pouch.get(supply, 0)


def to_the_last_moment(game):
    """Of the day."""
    return game.advance(game.state.next_midnight - game.state.now - 1)


def next_day(game):
    return game.advance(game.state.next_midnight - game.state.now)


def got(events):
    """All that came, less all that went, but for the energy that returns by itself."""
    total = Counter(one.piece for one in of_type(events, GiftQueued))
    total.update(one.look for one in of_type(events, LookAwarded))
    total.update(one.companion for one in of_type(events, CompanionJoined))
    for one in of_type(events, SupplyChanged):
        total[one.supply] += one.amount
    for one in of_type(events, CurrencyChanged):
        total[one.currency.value] += one.amount * (one.cause != "regeneration")
    return {item: amount for item, amount in total.items() if amount}


def only_one(table, **fields):
    """A table of one row: the first of the shipped table, with these fields changed."""
    return with_rows(table, lambda _: fields)[:1]


def rest(game):
    """The seconds for which a generator rests after its last tap."""
    top_up(game)
    charge = game.world.main_board.pieces["a3"].charge
    charge.taps, charge.ready_at = 1, None
    do(game, Clear("a2"), Clear("b2"), Clear("a4"), Clear("b4"), Tap("a3"))
    return (charge.ready_at - game.state.now) / SECOND
