from collections import Counter
from itertools import pairwise

import pytest

from game.base.units import DAY, SECOND
from game.core.cheats import Give
from game.core.production.boost import SetBoost
from game.core.production.pipeline import forecast
from tests.support import content, do, drops, game_with, only_orders, switched, tuned

NO_PITY = tuned(
    lucky_drops=[row.model_copy(update={"pity": 10**9}) for row in content().tables.lucky_drops],
    lucky={"cooldowns_s": (0,)},
)


def wanting(*orders, board="G6", level=4, tables=None):
    game = game_with(board, tables=tables, level=level)
    only_orders(game, *orders)
    return game


def luck(game):
    drops = forecast(game.world, "FoodGenerator06").drops
    return sum(drop.odds for drop in drops if drop.stage == "lucky") / 10_000


def lucky(made):
    return [drop for drop in made if drop.stage in ("lucky", "pity")]


@pytest.mark.parametrize(("gap", "percent"), [(0, 0.65), (10, 1.58), (100, 2.26), (1000, 2.82)])
def test_the_chance_rises_with_the_gap_between_orders_and_board(gap, percent):
    worth = {"FoodA08": 123 + gap, "FoodA09": 123}
    pieces = [
        row.model_copy(update={"equiv_energy": worth.get(row.id, row.equiv_energy)})
        for row in content().tables.pieces
    ]
    game = wanting("A8", "R9", board="G6 A9 (A10)", tables=tuned(pieces=pieces))
    assert luck(game) == pytest.approx(percent, abs=0.005)


def test_taps_are_lucky_as_often_as_the_formula_says_with_levels_50_30_15_5():
    made = drops(wanting("A11", tables=NO_PITY), 40_000)
    levels = Counter(drop.piece for drop in lucky(made))
    assert levels.total() / len(made) == pytest.approx(0.0282, abs=0.0025)
    shares = {piece: count / levels.total() for piece, count in levels.items()}
    expected = {"FoodA03": 0.5, "FoodA04": 0.3, "FoodA05": 0.15, "FoodA06": 0.05}
    assert shares == pytest.approx(expected, abs=0.04)


@pytest.mark.parametrize(
    ("generator", "order", "pity"),
    [
        ("G6", "A7", 100),
        ("JoyGenerator05", "J7", 90),
        ("ToyGenerator05", "Y7", 90),
        ("T5", "K7", 80),
    ],
)
def test_pity_comes_on_the_first_tap_past_its_energy_even_in_a_cooldown(generator, order, pity):
    made = drops(wanting(order, board=generator), 700)
    taps = [number for number, drop in enumerate(made) if lucky([drop])]
    assert len(taps) >= 6
    assert {later - earlier for earlier, later in pairwise(taps)} == {pity + 1}


def test_boosted_taps_count_their_energy_towards_pity_and_lift_the_lucky_drop():
    game = wanting("A11", level=30, tables=switched(down_level=False))
    do(game, Give("Energy", 900), SetBoost(8))
    made = drops(game, 300)
    taps = [number for number, drop in enumerate(made) if lucky([drop])]
    assert {later - earlier for earlier, later in pairwise(taps)} == {13}
    assert {drop.piece for drop in lucky(made)} <= {"FoodA06", "FoodA07", "FoodA08", "FoodA09"}


def test_the_cooldown_climbs_its_ladder_and_starts_again_each_day():
    game, waits = wanting("A7"), []
    for day_passes in [False] * 7 + [True]:
        game.advance(DAY * day_passes)
        while not lucky(drops(game, 1)):
            pass
        waits.append((game.state.fortune.next_lucky_at - game.state.now) // SECOND)
        game.advance(waits[-1] * SECOND - 1)
        assert luck(game) == 0
        game.advance(1)
        assert luck(game) > 0
    assert waits == [60, 60, 60, 120, 180, 240, 240, 60]


@pytest.mark.parametrize(
    ("orders", "pieces"),
    [
        (["A4"], {"FoodA03", "FoodA04"}),
        (["B3", "R8"], {"FoodB03"}),
        (["R8"], set()),
    ],
)
def test_only_what_an_order_could_use_is_dropped(orders, pieces):
    assert {drop.piece for drop in lucky(drops(wanting(*orders), 2500))} == pieces


@pytest.mark.parametrize(
    "options", [{"level": 3}, {"tables": switched(lucky=False)}, {"board": "G4"}]
)
def test_there_is_no_luck_before_level_four_or_switched_off_or_at_the_first_oven(options):
    assert lucky(drops(wanting("A7", **options), 250)) == []
