import pytest

from game.base.units import HOUR, SECOND
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.cheats import Give, JumpToLevel, Put
from game.core.orders.dealing import fill_trays
from game.core.orders.serving import Deliver
from tests.support import coins, do, fresh, game_with, order_for, refusal, shows, tuned


def in_tray(game, tray):
    return next((order for order in game.state.orders.open if order.tray == tray), None)


def serve(game, tray):
    order = in_tray(game, tray)
    do(
        game,
        *(Put(piece, cell) for piece, cell in zip(order.pieces, ("e9", "f9", "g9"), strict=False)),
    )
    do(game, Deliver(order.id))
    return order


def past_the_script():
    game = game_with("G5 H5", tables=tuned(tutorial_orders=[]))
    do(game, JumpToLevel(5))
    return game


def instants(game):
    return [(order.pieces, order.coins) for order in game.state.orders.open if order.tray is None]


def test_serving_takes_one_of_each_piece_and_pays_the_sum_of_their_prices():
    game = game_with("(A5) A5 A5 B3")
    do(game, Deliver(order_for(game, "A5", "B3").id))
    shows(game, "(A5) . A5")
    assert coins(game) == 66 + 8 + 8


def test_an_order_needs_every_piece_free_and_one_piece_counts_once():
    game = game_with("A5 (A5)")
    assert refusal(game, Deliver(order_for(game, "A5", "A5").id)) == "order_not_ready"
    assert refusal(game, Deliver(999)) == "no_such_order"


def test_deliver_with_no_id_serves_the_ready_order_with_the_lowest():
    game = game_with("A4 A5")
    waiting = [order_for(game, piece, tray=n) for n, piece in enumerate(["A9", "A5", "A4"], 1)]
    do(game, Deliver())
    assert game.state.orders.open == [waiting[0], waiting[2]]


@pytest.mark.parametrize(("level", "count"), [*enumerate([1, 2, 3, 4, 5, 5, 6, 6, 6], 1)])
def test_trays_open_by_level_up_to_six(level, count):
    game = game_with("G5")
    game.state.story.level = level
    fill_trays(game.world)
    assert len(game.state.orders.open) == count


def test_the_script_runs_out_into_generated_orders():
    game = game_with("G4")
    served = [serve(game, 1) for _ in range(5)]
    assert [(o.id, o.pieces, o.coins) for o in served[:2]] == [
        (1, ("FoodA03",), 2),
        (2, ("FoodA08",), 32),
    ]
    assert [order.strategy for order in served] == [*["TutorialFixed"] * 4, "Easy01"]


def test_a_scripted_order_waits_until_its_generator_is_on_the_board():
    game = game_with("G4")
    do(game, JumpToLevel(3))
    assert not any("Fruit" in piece for _ in range(12) for piece in serve(game, 1).pieces)
    do(game, Put("FruitGenerator04", "b1"))
    serve(game, 1)
    assert in_tray(game, 1).pieces == ("FruitA03",)


def test_the_script_retires_at_level_nine():
    game = game_with("G4")
    game.state.story.level = 9
    serve(game, 1)
    assert "TutorialFixed" not in {order.strategy for order in game.state.orders.open}


def test_an_easy_tray_refills_at_once_and_a_main_one_after_thirty_seconds():
    game = past_the_script()
    serve(game, 1)
    serve(game, 3)
    game.advance(30 * SECOND - 1)
    assert in_tray(game, 1)
    assert not in_tray(game, 3)
    game.advance(1)
    assert in_tray(game, 3)


def test_the_daily_strategy_deals_three_a_day_and_returns_at_utc_midnight():
    game, strategies = past_the_script(), []
    for pause in (0, 0, 0, 11 * HOUR, HOUR, 0, 0):
        strategies.append(serve(game, 5).strategy)
        game.advance(30 * SECOND + pause)
    assert strategies == [*["Daily05"] * 3, *["Main05"] * 3, "Daily05"]


def test_the_days_score_sums_what_was_served_and_ends_at_midnight():
    game = game_with("A8 A5")
    do(game, Deliver(order_for(game, "A8", "A5").id))
    assert game.state.today.difficulty == 123 + 15
    game.advance(12 * HOUR)
    assert game.state.today.difficulty == 0


def test_no_guest_waits_twice():
    game = past_the_script()
    for _ in range(30):
        serve(game, 1)
        guests = [order.customer for order in game.state.orders.open]
        assert len(set(guests)) == len(guests) == 5


def test_merging_a_top_piece_calls_an_instant_order_beside_the_trays():
    game = game_with("A14 A14")
    do(game, Move("a1", "b1"))
    assert instants(game) == [(("FoodA15",), 612)]
    assert in_tray(game, 1)


def test_each_top_piece_gets_one_instant_order_however_it_arrives():
    game = game_with("")
    do(game, Give("FoodB07", 2), PlaceGift(), PlaceGift())
    for _ in range(2):
        assert instants(game) == [(("FoodB07",), 58)]
        do(game, Deliver())
    assert instants(game) == []


def test_an_instant_order_leaves_and_returns_with_its_piece():
    game = game_with("B6 B6")
    do(game, Move("a1", "b1"), Sell("b1"))
    assert instants(game) == []
    do(game, Undo())
    assert len(instants(game)) == 1


def test_a_put_piece_sets_off_nothing():
    game = fresh()
    do(game, Put("FoodA15", "a1"))
    assert instants(game) == []
