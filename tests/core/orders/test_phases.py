"""Guided, preset and dynamic orders, and how many trays there are."""

import pytest

from game.base.units import HOUR, SECOND
from game.core.board.tapping import Tap
from game.core.cheats import Clear
from game.core.orders.dealing import fill_trays
from game.core.orders.demand import in_trays
from game.core.orders.events import OrderOpened, OrderWithdrawn
from game.core.orders.phases import phase, pool_now
from game.core.orders.tiers import tier_of
from game.core.orders.trays import next_refill, next_tray_level
from game.engine.digest import digest
from tests.overlaid import open_ids, serve, under
from tests.support import do, fill, game_with, of_type, only_orders, reloaded


def at_level(level, overlay="order-phases", drawing="G5 H5"):
    game = game_with(drawing, tables=under(overlay), level=level)
    fill_trays(game.world)
    return game


def drained():
    """The pool has just run dry, and one order is left."""
    game = at_level(9)
    while len(open_ids(game)) > 1:
        serve(game, game.state.orders.open[0])
    return game


def test_four_guided_orders_come_singly_then_twenty_preset_ones_and_then_no_more_script():
    game, seen = at_level(3), []
    for _ in range(26):
        order = game.state.orders.open[0]
        seen.append((order.script_row, len(open_ids(game)), phase(game.world)))
        serve(game, order)
    assert [row for row, _, _ in seen] == [*range(1, 25), None, None]
    assert [count for _, count, _ in seen] == [1] * 4 + [3] * 22
    assert [name for _, _, name in seen] == ["guided"] * 4 + ["preset"] * 17 + ["dynamic"] * 5


def test_a_preset_order_that_cannot_be_made_waits_and_no_tray_stands_empty():
    game = at_level(3, drawing="G5")
    for _ in range(30):
        serve(game, game.state.orders.open[0])
    assert phase(game.world) == "preset" and len(open_ids(game)) == 3
    assert 12 not in game.state.orders.script_dealt  # It asks for fruit.


def test_the_last_tray_refills_with_an_empty_pool_and_the_others_at_the_next_refill():
    game = drained()
    serve(game, game.state.orders.open[0])
    assert len(open_ids(game)) == 1 and pool_now(game.world).guests == 0
    assert next_refill(game.world) == game.state.now + 180 * SECOND
    assert not of_type(game.advance(180 * SECOND - 1), OrderOpened)
    assert len(of_type(game.advance(1), OrderOpened)) == 2
    assert pool_now(game.world).guests == 1


def test_the_pool_fills_while_the_game_is_closed_up_to_its_size():
    game = drained()
    game.advance(360 * SECOND, away=True)
    assert pool_now(game.world).guests == 4
    game.advance(HOUR, away=True)
    assert pool_now(game.world).guests == 6


def test_one_long_step_equals_many_short_ones_and_ten_years_deal_a_handful():
    long = drained()
    only_orders(long, "A8")
    long.state.orders.ready_at.clear()
    fill(long)
    long, short = reloaded(long).game, reloaded(long).game
    assert of_type(long.advance(3 * HOUR), OrderWithdrawn)
    for _ in range(300):
        short.advance(36 * SECOND)
    assert digest(short.state) == digest(long.state)
    assert not of_type(long.advance(3650 * 24 * HOUR, away=True), OrderOpened)


@pytest.mark.parametrize(
    ("drawing", "order", "leaves"),
    [("G4", "A7", True), ("G4", "A6", False), ("G4 A6", "A7", False), ("G4 A5 A4", "A7", True)],
)
def test_after_an_hour_a_crowded_board_loses_a_hard_order_unless_half_done(drawing, order, leaves):
    game = at_level(9, drawing=drawing)
    (old,) = only_orders(game, order)
    fill(game, "R1")
    game.advance(0)
    game = reloaded(game).game
    game.state.orders.ready_at = dict.fromkeys(game.content.strategies, 10**14)
    game.advance(HOUR - 1)
    assert old.id in open_ids(game)
    game.advance(1)
    (now,) = [one for one in game.state.orders.open if one.tray == 1]
    assert (now != old) == leaves
    assert not leaves or tier_of(game.world, now.pieces) == "easy"


def test_a_stale_order_stays_until_fewer_than_five_cells_are_empty():
    game = at_level(9, drawing="G4")
    (old,) = only_orders(game, "A8")
    fill(game, "R1")
    do(game, *(Clear(f"{column}2") for column in "abcde"))
    game.advance(2 * HOUR)
    assert old.id in open_ids(game)
    do(game, Tap("a1"))
    assert old.id not in open_ids(game)


def test_no_order_goes_stale_before_the_third_phase():
    game = at_level(3, drawing="G4")
    (old,) = only_orders(game, "A8")
    game.state.orders.script_dealt.clear()
    fill(game, "R1")
    game = reloaded(game).game
    game.advance(2 * HOUR)
    assert phase(game.world) == "guided" and old.id in open_ids(game)


def test_the_fallback_is_not_swapped_for_itself_where_the_limits_make_even_that_hard():
    limits = {
        f"tiers__order/{tier}__{field}": cost
        for tier, cost in (("easy", 1), ("medium", 2))
        for field in ("limit", "deal_from", "deal_to")
    }
    game = game_with("G4", tables=under("order-phases", **limits), level=9)
    only_orders(game, "A8")
    fill(game, "R1")
    game = reloaded(game).game
    game.advance(2 * HOUR)
    assert {order.pieces for order in in_trays(game.world)} == {("FoodA03",)}
    assert not of_type(game.advance(48 * HOUR), OrderWithdrawn)


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5, 6, 7, 9, 30])
def test_trays_are_the_level_up_to_five(level):
    game = at_level(level, "trays-by-level")
    assert len(open_ids(game)) == min(level, 5)
    assert next_tray_level(game.world) == (level + 1 if level < 5 else None)


def test_orders_past_a_lowered_limit_stand_beside_the_trays():
    game = at_level(9, "sell-by-level")
    fewer = reloaded(game, under("order-phases")).game
    assert len(open_ids(game)) == 6 and open_ids(fewer) == open_ids(game)
    assert [order.tray for order in in_trays(fewer.world)] == [1, 2, 3]
