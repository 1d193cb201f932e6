"""Rerolls, the flower limit, over-limit orders and the state values."""

import pytest

from game.base.units import DAY, MINUTE
from game.core.board.gifts import PlaceGift
from game.core.board.hints import hint
from game.core.board.merging import loses_its_buyers
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.cheats import Give, JumpToLevel, Put
from game.core.daily.values import state_value
from game.core.economy.buying_energy import BuyEnergy
from game.core.orders.events import OrderOpened, OrderServed, OrderWithdrawn
from game.core.orders.generation import generate
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver
from tests.support import (
    coins,
    content,
    do,
    game_with,
    of_type,
    only_orders,
    refusal,
    switched,
    tuned,
)

ALL_FAMILIES = "G6 H6 ClothingGenerator05 JoyGenerator06 ToyGenerator05 FlowerGenerator06"


def serve(game, order):
    do(
        game,
        *(Put(piece, f"{column}9") for column, piece in zip("abc", order.pieces, strict=False)),
    )
    return do(game, Deliver(order.id))


def test_a_reroll_is_free_and_at_once_and_comes_back_in_thirty_minutes():
    game = game_with("G6 H6")
    do(game, JumpToLevel(20))
    old, wallet = game.state.orders.open[3], dict(game.state.wallet.balances)
    events = do(game, Reroll(old.id))
    new = game.state.orders.open[-1]
    assert (new.tray, new.strategy, len(game.state.orders.open)) == (old.tray, old.strategy, 6)
    assert new.pieces != old.pieces
    assert not of_type(events, OrderServed)
    assert (game.state.wallet.balances, state_value(game.world, 10013)) == (wallet, 0)
    game.advance(30 * MINUTE - 1)
    assert refusal(game, Reroll(new.id)) == "reroll_used"
    game.advance(1)
    do(game, Reroll(new.id))


def test_a_scripted_order_rerolls_into_a_generated_one_and_an_instant_one_not_at_all():
    game = game_with("G4")
    (top,) = of_type(do(game, Give("FoodB07", 1), PlaceGift()), OrderOpened)
    assert refusal(game, Reroll(top.order)) == "not_rerollable"
    assert refusal(game, Reroll(99)) == "no_such_order"
    assert [one.strategy for one in of_type(do(game, Reroll(1)), OrderOpened)] == ["Easy01"]


def test_a_late_game_orders_every_chain_with_one_flower_order_at_most_and_an_easy_tray():
    game, asked = game_with(ALL_FAMILIES), set()
    do(game, JumpToLevel(41))
    for turn in range(500):
        orders = game.state.orders.open
        asked |= {piece for order in orders for piece in order.pieces}
        assert sum(any(p.startswith("Flower") for p in order.pieces) for order in orders) <= 1
        easy = next(order for order in orders if order.tray == 1)
        assert max(content().pieces[piece].diff_level for piece in easy.pieces) <= 7
        serve(game, orders[turn % len(orders)])
        game.advance(MINUTE)
    chains = {"FoodA", "FoodB", "FruitA", "FruitB", "ClothingA", "JoyA", "JoyB", "ToyA", "FlowerA"}
    assert {piece[:-2] for piece in asked} == chains
    assert not asked & content().unorderable


def test_merging_past_eleven_is_warned_of_and_never_hinted():
    warned = {piece for piece in content().pieces if loses_its_buyers(content(), piece)}
    assert warned == {"FoodA11", "FruitA11"}
    game = game_with("A11 A11")
    assert hint(game.world) is None
    assert not of_type(do(game, Move("a1", "b1")), OrderOpened)


def test_switched_on_a_guest_buys_an_over_limit_piece_back_at_its_price():
    game = game_with("A11 A11 A12", tables=switched(over_limit_orders=True))
    only_orders(game)
    (first,) = of_type(do(game, Move("a1", "b1")), OrderOpened)
    assert (first.strategy, first.pieces, first.coins) == ("Overlimit998", ("FoodA12",), 178)
    assert [one.order for one in of_type(do(game, Move("b1", "c1")), OrderWithdrawn)] == [
        first.order
    ]
    do(game, Deliver())
    assert coins(game) == 66 + 270


def test_the_thirteen_state_values_and_the_six_that_midnight_clears():
    game = game_with("G4 A5 A5 A8", level=2)
    served, _ = only_orders(game, "A8", "A9 A6")
    do(game, Tap("a1"), Move("b1", "c1"), BuyEnergy())
    game.state.story.level = 1
    do(game, Deliver(served.id))
    game.state.orders.open[1:] = []
    values = [state_value(game.world, value) for value in range(10001, 10014)]
    assert values == [1, 199, 98, 20, 60, 1, 246, 1, 10, 32, 1, 1, 123]
    game.advance(DAY)
    assert [state_value(game.world, value) for value in range(10008, 10014)] == [0] * 6


@pytest.mark.parametrize(
    ("settings", "hardest"),
    [
        ({}, 8),
        ({"state_value": 10003}, 9),
        ({"state_value": 10003, "state_divisor": 10001}, 8),
    ],
)
def test_any_state_value_or_a_ratio_of_two_can_pick_the_ranges(settings, hardest):
    game = game_with("G4", tables=tuned(orders=settings), level=16)
    do(game, Give("Coin", 4501))
    firsts = {generate(game.world, content().strategies["Main03"])[0] for _ in range(600)}
    assert max(firsts) == f"FoodA{hardest:02}"


def test_a_reroll_that_could_only_deal_the_same_again_is_refused():
    assert refusal(game_with("G3"), Reroll(1)) == "not_rerollable"


def test_no_order_reaches_the_card_bands_unless_they_are_lowered():
    lowered = content().tables.order_packs[0].model_copy(update={"min_score": 9000})
    for tables, packs in ((None, []), (tuned(order_packs=[lowered]), ["CardPackGreen01"])):
        game = game_with("", tables=tables)
        serve(game, *only_orders(game, "A15 A14 A13"))
        assert [gift.id for gift in game.state.gifts] == packs


@pytest.mark.parametrize(("weighted", "share"), [(False, 1), (True, 2 / 3)])
def test_the_heaviest_piece_wins_or_is_merely_the_likeliest(weighted, share):
    only_fives = content().tables.ranges[0].model_copy(update={"first_min": 5})
    later = {"order_level": 7}
    pieces = [
        row.model_copy(update=later) if row.id in ("ClothingA03", "ClothingA04") else row
        for row in content().tables.pieces
    ]
    tables = tuned(orders={"weighted_choice": weighted}, ranges=[only_fives], pieces=pieces)
    game = game_with("G4 ClothingGenerator05", tables=tables, level=6)
    only_orders(game)
    game.state.orders.previous_chains.clear()
    firsts = [generate(game.world, content().strategies["Easy01"])[0] for _ in range(1500)]
    assert firsts.count("ClothingA02") / 1500 == pytest.approx(share, abs=0.04)
