"""The ordinary two-stage draw, the side-chain counter and the first-drop patch."""

from collections import Counter

import pytest

from game.core.board.tapping import Tap
from game.core.cheats import Give
from game.core.production.pipeline import forecast
from tests.support import content, do, drops, energy, game_with, only_orders, switched, tuned

PLAIN = switched(side_counter=False, lucky=False, first_drop_patch=False)


def share_of(made, chain):
    return sum(drop.piece.startswith(chain) for drop in made) / len(made)


def odds(game, generator="FoodGenerator06"):
    return {drop.piece: drop.odds / 1e6 for drop in forecast(game.world, generator).drops}


@pytest.mark.parametrize(
    ("level", "units", "side"), [(4, 1, 0), (5, 0.93, 0.119), (11, 1.12, 0.119)]
)
def test_first_level_units_a_tap_and_the_side_chains_share(level, units, side):
    made = drops(game_with(f"G{level}", tables=PLAIN, level=9), 8000)
    count = Counter(drop.piece for drop in made)
    first_level = count["FoodA01"] + 2 * count["FoodA02"] + 4 * count["FoodA03"]
    assert first_level / len(made) == pytest.approx(units, abs=0.02)
    assert share_of(made, "FoodB") == pytest.approx(side, abs=0.012)


@pytest.mark.parametrize(("make_up", "side"), [(0, 0.119), (1, 0.131), (20, 0.213)])
def test_the_side_chains_share_at_each_make_up(make_up, side):
    tables = tuned(switches={"dynamic_make_up": False}, draw={"make_up": make_up})
    made = drops(game_with("G6", tables=tables), 20_000)
    assert share_of(made, "FoodB") == pytest.approx(side, abs=0.006)


def test_one_counter_serves_all_generators_and_a_side_drop_clears_it():
    game, expected = game_with("G6 H6"), 0
    for turn in range(200):
        (drop,) = drops(game, 1, cell=("a1", "b1")[turn % 2])
        expected = 0 if drop.piece[-3] == "B" else expected + 1
        assert game.state.fortune.side_counter == expected


@pytest.mark.parametrize(
    ("order", "board", "main_drops", "side_weight"),
    [
        ("A5", "G6", 10, 50),
        ("B3", "G6 B2 B2", 10, 50),
        ("B3", "G6 B4", 7, 50 + 15),
        ("B3", "G6 B2", 8, 50 + 15 * 20),
    ],
)
def test_dynamic_make_up_is_nothing_with_no_gap_and_twenty_after_a_run(
    order, board, main_drops, side_weight
):
    game = game_with(board)
    only_orders(game, order)
    game.state.fortune.side_counter = 15
    game.state.fortune.recent_draws["FoodGenerator06"] = [n < main_drops for n in range(10)]
    assert odds(game)["FoodB01"] == pytest.approx(side_weight / (370 + side_weight), abs=1e-5)


def test_each_drop_says_its_stage_and_its_odds():
    made = drops(game_with("G6", tables=PLAIN), 300)
    told = {(drop.piece, drop.stage, round(drop.odds_ppm / 1e6 * 420)) for drop in made}
    weights = {"FoodA01": 340, "FoodA02": 20, "FoodA03": 10, "FoodB01": 50}
    assert told == {(piece, "draw", weight) for piece, weight in weights.items()}


def test_the_patch_fixes_the_first_drop_of_a_level_five_generator_once():
    game = game_with("G5 G5")
    first, second = drops(game, 1) + drops(game, 1, cell="b1")
    assert (first.piece, first.stage, first.odds_ppm) == ("FoodB01", "patch", 1_000_000)
    assert second.stage == "draw"
    assert drops(game_with("G5", tables=PLAIN), 1)[0].stage == "draw"


def test_with_the_energy_check_off_a_tap_is_free():
    game = game_with("G4", tables=switched(energy_check=False))
    do(game, Give("Energy", -100), Tap("a1"))
    assert (energy(game), len(game.world.main_board.pieces)) == (0, 2)


@pytest.mark.parametrize("generator", content().generators)
def test_every_forecast_adds_up_to_certainty(generator):
    game = game_with("", level=20)
    only_orders(game, "A7 B4", "R6 J6", "K5 Y6")
    assert sum(drop.odds for drop in forecast(game.world, generator).drops) == pytest.approx(
        1e6, abs=20
    )


def test_the_forecast_is_what_taps_then_give():
    """Summed tap by tap, as the counter, the cooldown and the pity move the odds every time."""
    game, foretold, seen = game_with("G11", level=20), Counter(), Counter()
    only_orders(game, "A8", "B5")
    for _ in range(6000):
        foretold.update(
            {
                (d.piece, d.stage): d.odds / 1e6
                for d in forecast(game.world, "FoodGenerator11").drops
            }
        )
        seen.update((drop.piece, drop.stage) for drop in drops(game, 1, pause=20_000))
    assert {stage for _, stage in seen} == {"draw", "lucky", "pity"}
    for outcome in foretold | seen:
        assert seen[outcome] == pytest.approx(
            foretold[outcome], abs=3.5 * foretold[outcome] ** 0.5 + 1
        )
