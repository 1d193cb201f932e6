"""Lets a test stand in one activity's window, and do the things that score."""

from dataclasses import replace

from game.base.units import DAY
from game.core.board.moving import Move
from game.core.cheats import Give, Put
from game.core.economy.rewards import total_of
from game.core.orders.serving import Deliver
from game.engine.game import Game
from game.liveops.calendar import next_opening
from game.liveops.roster import roster
from game.script.activity_view import activities_view
from tests.support import START, content, do, draw, fresh, order_for, piece_id, tuned, with_rows

DAY_ONE = START - 8 * DAY - DAY // 2
"""2026-10-12, at midnight."""
GENERATORS = ". . . . . . .\n. . . . . . .\nG6 H6"


def only(*activities, **changes):
    rows = with_rows("activities", lambda row: {"enabled": row.id in activities})
    return tuned(**{"activities": rows} | changes)


def game_on(utc, tables=None, level=40, seed=1):
    """The level is set bare, so no story and none of its rewards stand behind it."""
    game = fresh(seed, tables or content())
    draw(game, GENERATORS)
    game.state.move_to(utc)
    game.state.story.level = level
    game.state.popups.clear()
    return Game(game.content, game.state)


def during(activity, *others, level=40, seed=1, **changes):
    """At the start of its first window of the cycle, with only these activities switched on."""
    tables = only(activity, *others, **changes)
    window = next_opening(tables, activity, DAY_ONE - 1)
    return game_on(window.starts if window else DAY_ONE, tables, level, seed)


def live(game, activity):
    return roster(game.world).lives[activity]


def view(game, activity):
    return activities_view(game).get(activity)


def unclaimed(game, activity):
    return total_of(prize.rewards for prize in game.state.activities.runs[activity].unclaimed)


def deliver(game, order):
    puts = [Put(piece, f"{column}9") for piece, column in zip(order.pieces, "abc", strict=False)]
    return do(game, *puts, Deliver(order.id))


def serve(game, pieces="A3", times=1):
    return [e for _ in range(times) for e in deliver(game, order_for(game, *pieces.split()))]


def merge(game, short="A1", times=1):
    piece = piece_id(short)
    return do(game, *[Put(piece, "a1"), Put(piece, "b1"), Move("a1", "b1")] * times)


def earn_coins(game, amount):
    """By an order made to pay exactly this."""
    order = replace(order_for(game, "A3"), coins=amount)
    game.state.orders.open[-1] = order
    return deliver(game, order)


def top_up(game, energy=1000):
    do(game, Give("Energy", energy))
