import pytest

from game.core.board.tapping import Tap
from game.core.cheats import Give
from game.core.production.boost import SetBoost
from game.core.production.events import BoostChanged, Produced
from game.core.warehouse.storing import Store
from tests.support import (
    do,
    drops,
    energy,
    game_with,
    of_type,
    only_orders,
    refusal,
    shows,
    switched,
)

PLAIN = switched(side_counter=False, lucky=False, first_drop_patch=False, down_level=False)


def boosted(board, boost, tables=None, seed=1):
    game = game_with(board, seed, tables, level=30)
    only_orders(game)
    do(game, Give("Energy", 900), SetBoost(boost))
    return game


@pytest.mark.parametrize(("boost", "level", "least"), [(2, 15, 2), (4, 30, 200), (8, 30, 400)])
def test_each_boost_needs_its_level_and_its_energy(boost, level, least):
    early = game_with("", level=level - 1)
    do(early, Give("Energy", 900))
    assert refusal(early, SetBoost(boost)) == "not_unlocked"
    game = game_with("", level=level)
    do(game, Give("Energy", least - 101))
    assert refusal(game, SetBoost(boost)) == "no_energy"
    do(game, Give("Energy", 1), SetBoost(boost))
    assert refusal(game, SetBoost(3)) == "no_such_boost"


@pytest.mark.parametrize("boost", [2, 4, 8])
def test_a_boost_trades_energy_for_levels_evenly(boost):
    plain, lifted = (drops(boosted("G11", one, PLAIN), 400) for one in (1, boost))
    for low, high in zip(plain, lifted, strict=True):
        assert high.piece[:-2] == low.piece[:-2]
        assert 2 ** (int(high.piece[-2:]) - int(low.piece[-2:])) == boost == high.energy


def test_an_ordinary_generator_spends_one_tap_whatever_the_boost():
    game = boosted("G4", 8)
    do(game, Tap("a1"))
    shows(game, "G4 A4")
    assert (energy(game), game.world.main_board.pieces["a1"].charge.taps) == (992, 79)


def test_the_boost_steps_down_as_energy_runs_low():
    game, costs, steps = boosted("G4", 8, PLAIN), [], []
    for level in (404, 203, 3):
        events = do(game, Give("Energy", level - energy(game)), Tap("a1"))
        costs += [drop.energy for drop in of_type(events, Produced)]
        steps += [change.boost for change in of_type(events, BoostChanged)]
    assert (costs, steps) == ([8, 4, 2], [4, 2, 1])


def test_a_drop_stopped_by_the_top_of_its_chain_costs_only_what_it_gained():
    made = drops(boosted("ClothingGenerator11", 8, PLAIN), 300)
    paid = {(drop.piece, drop.energy) for drop in made}
    assert paid == {("ClothingTrans04", 8), ("ClothingTrans05", 8), ("ClothingTrans05", 4)}


@pytest.mark.parametrize(
    ("board", "order", "piece", "cost"),
    [
        ("G4 A1", None, "FoodA01", 1),
        ("G4 A1 A1 A2", None, "FoodA02", 2),
        ("G4 A3 (A1)", None, "FoodA03", 4),
        ("G4", "A3 A3", "FoodA03", 4),
        ("G4 A3", "A3", "FoodA04", 8),
        ("G4 A4 A2 A2", None, "FoodA04", 8),
    ],
)
def test_down_level_completes_a_pair_or_an_order_and_charges_for_that(board, order, piece, cost):
    game = boosted(board, 8)
    only_orders(game, *filter(None, [order]))
    (drop,) = of_type(do(game, Tap("a1")), Produced)
    assert (drop.piece, 1000 - energy(game)) == (piece, cost)
    assert drop.stage == ("draw" if cost == 8 else "down_level")


def test_down_level_has_a_switch():
    assert drops(boosted("G4 A1", 8, PLAIN), 1)[0].piece == "FoodA04"


def test_a_boost_does_not_multiply_a_converters_twelve_uses():
    game, made = boosted("T5", 8, PLAIN), []
    while "a1" in game.world.main_board.pieces:
        made += of_type(do(game, Tap("a1")), Produced)
    assert [drop.boost for drop in made] == [8, 4]
    assert energy(game) == 1000 - 12


def test_flowers_are_free_and_take_no_boost():
    game = boosted("FlowerGenerator06", 8)
    do(game, Tap("a1"))
    shows(game, "FlowerGenerator06 F1")
    assert energy(game) == 1000


def test_a_side_drop_is_lowered_too_so_a_boost_cannot_overshoot_its_order_for_ever():
    game = boosted("G6 B2 B1", 8, switched(lucky=False))
    only_orders(game, "B3")
    side = {(d.piece, d.stage, d.energy) for d in drops(game, 100) if d.piece.startswith("FoodB")}
    assert side == {("FoodB01", "down_level", 1)}


def test_down_level_counts_what_the_warehouse_can_serve():
    game = boosted("G4 A3", 8)
    only_orders(game, "A3")
    do(game, Store("b1"))
    assert drops(game, 1)[0].piece == "FoodA04"


def test_the_side_counter_counts_energy_and_not_taps():
    game, expected = boosted("G6", 4, PLAIN), 0
    for _ in range(50):
        expected = 0 if drops(game, 1)[0].piece.startswith("FoodB") else expected + 4
        assert game.state.fortune.side_counter == expected
