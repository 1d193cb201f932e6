"""Smiles, the two kinds of chest order, and the ladder."""

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.core.cheats import Clear, Put
from game.core.orders.rerolling import Reroll
from game.liveops.bundles import compose
from game.liveops.commands import Join
from game.liveops.events import (
    SmilesEarned,
)
from tests.liveops.support import (
    deliver,
    during,
    live,
    serve,
    unclaimed,
    view,
)
from tests.support import (
    coins,
    content,
    do,
    energy,
    of_type,
    only_orders,
    refusal,
    reloaded,
    with_rows,
)

SCORES = {row.id: row.score for row in content().tables.pool_pieces}


def worth(bundle):
    return sum(SCORES[piece] * count for piece, count in bundle.items())


def jars(game):
    return [prize.rewards for prize in game.state.activities.runs["SmileOrder"].unclaimed]


def test_the_jars_take_6_6_6_6_8_8_8_8_10_10_10_10_and_then_12_smiles_for_ever():
    game, sizes = during("SmileOrder"), []
    for _ in range(15):
        sizes.append(live(game, "SmileOrder").gauge.need)
        serve(game, "A5", times=sizes[-1])
        assert len(jars(game)) == len(sizes)
    assert sizes == [6] * 4 + [8] * 4 + [10] * 4 + [12] * 3


def test_harder_orders_carry_more_smiles_and_the_easiest_none():
    game = during("SmileOrder")
    earned = [
        sum(e.smiles for e in of_type(serve(game, piece), SmilesEarned))
        for piece in ("A3", "A5", "A7", "A9")
    ]
    assert earned == [0, 1, 2, 3]


@pytest.mark.parametrize("seed", range(12))
def test_a_jar_holds_8_to_12_pieces_of_2_to_5_kinds_from_level_3_within_its_budget(seed):
    game = during("SmileOrder", seed=seed, level=10)
    serve(game, "A10", times=14)
    for jar, budget in zip(jars(game), (75, 75, 75, 75, 125, 125), strict=True):
        assert 8 <= sum(jar.values()) <= 12 and 2 <= len(jar) <= 5
        assert all(3 <= content().pieces[piece].level <= 11 for piece in jar)
        assert worth(jar) <= budget


@pytest.mark.parametrize(("level", "budget"), [(15, 46), (16, 37), (26, 27), (41, 24)])
def test_the_budget_is_25_20_15_or_10_percent_of_the_orders_energy_and_at_least_24(level, budget):
    spent = []
    for seed in range(12):
        game = during("SmileOrder", seed=seed, level=level)
        serve(game, "A6", times=6)
        spent += map(worth, jars(game))
    assert budget - 3 < max(spent) <= budget and min(spent) >= 24


def test_a_bundle_fills_the_gaps_in_the_open_orders_and_passes_over_what_is_in_stock():
    for seed in range(12):
        game = during("SmileOrder", seed=seed)
        only_orders(game, "R9", "A9")
        do(game, Put("FoodA09", "a1"))
        assert {piece[:-2] for piece in compose(game.world, "Smile", 125)} == {"FruitA"}


def test_a_bundle_holds_nothing_that_the_player_cannot_make_and_falls_back_on_a_spark():
    game = during("SmileOrder")
    do(game, Clear("b3"))
    assert {p[:4] for _ in range(20) for p in compose(game.world, "Smile", 250)} == {"Food"}
    assert compose(game.world, "OldMole", 1) == {"EnergyChess01": 1}


def test_the_smile_weight_takes_over_the_order_of_the_trays():
    trays = with_rows("trays", lambda row: {"event_weight": 1000 + row.id})
    for activity, dealt in (("SmileOrder", {8, 7, 6, 5, 4, 3}), ("ScoreStage", {1, 2, 3, 4, 5, 6})):
        game = during(activity, trays=trays)
        game.state.orders.open.clear()
        serve(game)
        assert {order.tray for order in game.state.orders.open} == dealt


def hoard_orders(game):
    return [order for order in game.state.orders.open if "Mole" in order.strategy]


def free_the_mole_trays(game):
    for order in [
        one for one in game.state.orders.open if one.tray in (5, 6) and "Mole" not in one.strategy
    ]:
        deliver(game, order)


def hoard(activity, level=41):
    game = during(
        activity, level=level, hoard_orders=with_rows("hoard_orders", lambda row: {"percent": 100})
    )
    serve(game)
    for _ in range(4):
        free_the_mole_trays(game)
    return game


@pytest.mark.parametrize("activity", ["NewMoleChestOrder", "MoleChestOrder"])
def test_two_chest_orders_stand_at_most_and_each_pays_what_it_promised(activity):
    game = hoard(activity)
    first, _ = hoard_orders(game)
    assert game.state.orders.invited == []
    assert 9 <= content().pieces[first.pieces[0]].diff_level <= 11
    promised, before = view(game, activity)["orders"][0]["rewards"], coins(game)
    deliver(reloaded(game).game, first)
    deliver(game, first)
    assert unclaimed(game, activity) == promised and coins(game) == before + first.coins


def test_the_old_kind_returns_up_to_60_percent_as_5_to_12_pieces_once_a_day_for_each_strategy():
    game = hoard("MoleChestOrder", level=12)
    (order,) = hoard_orders(game)
    bundle, rows = view(game, "MoleChestOrder")["orders"][0]["rewards"], content().pieces
    returned = sum((rows[piece].equiv_energy or SCORES[piece]) * n for piece, n in bundle.items())
    asked = sum(rows[piece].equiv_energy for piece in order.pieces)
    assert 5 <= sum(bundle.values()) <= 12 and 0.45 * asked <= returned <= 0.6 * asked
    deliver(game, order)
    free_the_mole_trays(game)
    assert hoard_orders(game) == []


def test_the_first_new_kind_pays_from_nine_pieces_that_score_6_to_70():
    scores = [row.score for row in content().tables.pool_pieces if "Mole01" in row.pools]
    assert (len(scores), min(scores), max(scores)) == (9, 6, 70)


def test_a_rerolled_chest_order_gets_a_new_promise_and_the_end_takes_both_away():
    game = hoard("MoleChestOrder")
    do(game, Reroll(hoard_orders(game)[0].id))
    assert [one["id"] for one in view(game, "MoleChestOrder")["orders"]] == [
        o.id for o in hoard_orders(game)
    ]
    game.advance(DAY)
    assert hoard_orders(game) == [] and len(game.state.orders.open) == 6


def test_the_ladder_asks_five_orders_of_two_pieces_and_other_activities_count_them():
    game, smiles = during("LadderOrder", "SmileOrder", "ScoreStage"), []
    assert view(game, "LadderOrder")["order"] is None
    do(game, Join("LadderOrder"))
    for percent in (5, 10, 15, 20, 25):
        order, before = live(game, "LadderOrder").order, energy(game)
        assert len(order.pieces) == 2 and refusal(game, Reroll(order.id)) == "not_rerollable"
        smiles += [event.smiles for event in of_type(deliver(game, order), SmilesEarned)]
        asked = sum(content().pieces[piece].equiv_energy for piece in order.pieces)
        assert 0 <= energy(game) - before - asked * percent / 100 < 1
    assert smiles == [1, 1, 2, 2, 2] and view(game, "ScoreStage")["points"] > 0
    assert unclaimed(game, "LadderOrder") == {"CardPackPurple01": 1}


def test_the_ladder_ends_30_minutes_after_signing_up_and_offers_no_second_try():
    game = during("LadderOrder")
    game.advance(HOUR)
    do(game, Join("LadderOrder"))
    game = reloaded(game).game
    game.advance(30 * MINUTE - 1)
    assert live(game, "LadderOrder").order
    game.advance(1)
    assert all(order.strategy != "LadderOrder" for order in game.state.orders.open)
    assert refusal(reloaded(game).game, Join("LadderOrder")) == "not_running"
