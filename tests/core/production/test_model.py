"""Food 06 drops A1, A2, A3 and B1 by 340, 20, 10 and 50, which is 470 units in 420 taps.

So a first-level piece has the value 420/470 = 0.8936. The usual model scores a tenth a level.
"""

from collections import Counter

import pytest

from game.core.cheats import Give
from game.core.economy.buying_energy import BuyEnergy
from game.core.explanations import Explanations
from game.core.production.boost import SetBoost
from game.core.production.pipeline import forecast
from game.engine.digest import digest
from tests.core.production.tiny_models import tiny_model, with_model
from tests.support import content, do, drops, game_with, only_orders, reloaded, switched

ONLY_A3 = {"normal_threshold_ppm": 250_000}
PINNED = {"alpha_percent": 119, "beta_percent": 109}


def playing(tables, *orders, board="G6", level=15):
    game = game_with(board, tables=tables, level=level)
    only_orders(game, *orders)
    game.world.explanations = Explanations()
    return game


def odds(game):
    foretold = Counter()
    for drop in forecast(game.world, "FoodGenerator06").drops:
        foretold[drop.piece, drop.stage] += drop.odds
    return foretold


def told(game, stage):
    (step,) = (one for one in game.world.explanations.drops[-1].decisions if one.stage == stage)
    return dict(step.counters)


def test_the_shipped_settings_hold_the_pins_and_the_model_is_off():
    tables = content().tables
    pins = {"from_level": 9, "threshold_percentile": 85, "lucky_target_bp": 200, **PINNED}
    assert tables.drop_model.model_dump().items() >= pins.items()
    assert not tables.switches.drop_model


@pytest.mark.parametrize(("level", "stage"), [(8, "draw"), (9, "model")])
def test_it_is_asked_from_level_9(level, stage):
    assert drops(playing(with_model(), level=level), 1)[0].stage == stage


def test_a_generator_with_no_row_is_left_alone():
    game = playing(with_model(), board="G4")
    assert drops(game, 1)[0].stage == "draw"
    assert told(game, "model") == {"why": "not_for_this_generator"}


def test_those_over_the_threshold_are_drawn_by_weight_and_one_that_equals_it_is_not():
    game = playing(with_model(pools={"normal_threshold_ppm": 100_000}))
    assert odds(game) == {("FoodA02", "model"): 666_667, ("FoodA03", "model"): 333_333}
    made = Counter((drop.piece, drop.odds_ppm) for drop in drops(game, 150))
    assert made.keys() == {("FoodA02", 666_667), ("FoodA03", 333_333)}
    assert made["FoodA02", 666_667] == pytest.approx(100, abs=20)


def test_crit_scales_all_but_the_lowest_of_each_chain():
    game = playing(with_model(pools={"normal_crit_percent": 700}))
    weights = {piece: round(ppm * 600 / 1e6) for (piece, _), ppm in odds(game).items()}
    assert weights == {"FoodA01": 340, "FoodA02": 140, "FoodA03": 70, "FoodB01": 50}


def test_the_boost_lifts_the_choice_and_the_cap_counts_the_lift():
    game = playing(with_model(pools={"normal_threshold_ppm": 100_000, "normal_cap": 3}))
    do(game, SetBoost(2))
    assert {(drop.piece, drop.energy) for drop in drops(game, 20)} == {("FoodA03", 2)}


def test_down_level_comes_first_and_special_lucky_after():
    game = playing(with_model(pools=ONLY_A3), board="G6 A1")
    do(game, SetBoost(2))
    assert drops(game, 1)[0].stage == "down_level"
    assert game.state.fortune.model.scores == {}
    helped = playing(with_model(pools=ONLY_A3, switches={"dda": True}), "A5")
    do(helped, BuyEnergy(), BuyEnergy())
    assert [(drop.direction, drop.stage) for drop in drops(helped, 1)] == [("help", "model")]


def test_the_score_mixes_retention_and_ad():
    model = tiny_model({"candidate.pool_level": 0.1}, {"candidate.is_side": 0.9})
    game = playing(with_model(model, ad_percent=20))
    drops(game, 1)
    scores = game.state.fortune.model.scores["FoodGenerator.normal"]
    assert scores == [80_000, 160_000, 240_000, 80_000 + 180_000]


def test_p85_is_the_17th_of_20_recent_scores():
    game = playing(with_model(threshold_percentile=85, score_window=20))
    recent = [150_000] * 16 + [250_000] + [900_000] * 3
    game.state.fortune.model.scores["FoodGenerator.normal"] = recent[::-1]
    assert drops(game, 1)[0].piece == "FoodA03"
    assert told(game, "model") == {"threshold_ppm": 250_000}
    kept = game.state.fortune.model.scores["FoodGenerator.normal"]
    assert kept == [150_000] * 16 + [100_000, 200_000, 300_000, 100_000]


def test_with_none_passing_the_game_goes_as_with_no_model():
    game = playing(with_model(pools={"normal_threshold_ppm": 300_000}))
    plain = playing(switched(lucky=False, side_counter=False))
    assert drops(game, 40) == drops(plain, 40)
    assert told(game, "model")["why"] == "under_threshold"


def test_a_choice_of_another_chain_falls_back_and_the_forecast_counts_on_that():
    game = playing(with_model(pools={"normal_pool": {"FoodA02": 58, "FruitA02": 42}}))
    assert odds(game) == pytest.approx(
        {
            ("FoodA02", "model"): 580_000,
            ("FoodA01", "draw"): 340_000,
            ("FoodA02", "draw"): 20_000,
            ("FoodA03", "draw"): 10_000,
            ("FoodB01", "draw"): 50_000,
        },
        abs=2,
    )
    assert any(drops(game, 1)[0].stage == "draw" for _ in range(30))
    assert told(game, "value_control")["why"] == "foreign_chain"


def test_a_score_that_is_no_number_falls_back():
    game = playing(with_model(tiny_model({"player.level": -1.0}, last="Sqrt")))
    assert {stage for _, stage in odds(game)} == {drops(game, 1)[0].stage} == {"draw"}
    assert told(game, "model") == {"why": "model_failed"}


@pytest.mark.parametrize(
    ("earlier", "with_choice", "why", "piece", "stage"),
    [
        # A3 is worth 35,744 and A1 8,936. The window has 20 energy, so 218,000 is 109%.
        (182_256, 109, None, "FoodA03", "model"),
        (182_257, 109, "soft_downgrade", "FoodA02", "model"),
        (202_256, 119, "soft_downgrade", "FoodA02", "model"),
        (202_257, 119, "hard_downgrade", "FoodA01", "model"),
        (229_064, 132, "hard_downgrade", "FoodA01", "model"),
        (229_065, 132, "over_alpha", None, "draw"),
    ],
)
def test_value_control_at_its_edges(earlier, with_choice, why, piece, stage):
    game = playing(with_model(pools=ONLY_A3, value_window=2, **PINNED))
    game.state.fortune.model.window = [(10**9, 1), (earlier, 19)]
    foretold, (drop,) = odds(game), drops(game, 1)
    assert (drop.stage, drop.piece) == (stage, piece or drop.piece)
    assert foretold[drop.piece, stage] == drop.odds_ppm
    counters = told(game, "value_control")
    assert (counters.get("why"), counters["value_with_choice_percent"]) == (why, with_choice)
    assert game.state.fortune.model.window[0] == (earlier, 19)


def test_a_greedy_model_never_takes_the_window_over_alpha():
    game = playing(with_model(pools=ONLY_A3, **PINNED))
    units = [2 ** (int(drop.piece[-2:]) - 1) for drop in drops(game, 200)]
    assert 1.09 < sum(units) / 200 * 420 / 470 <= 1.19


def test_a_side_piece_can_be_given_a_higher_value():
    game = playing(with_model(pools={"normal_pool": {"FoodB01": 1}}, side_value_percent=840))
    drops(game, 1)
    assert game.state.fortune.model.window == [(42_000, 1)]  # 8.4 * 420 / (420 + 50 * 8.4)


def test_the_lucky_pool_decides_one_tap_in_50_and_resets_pity():
    game = playing(with_model(lucky_target_bp=200, switches={"lucky": True}))
    made = drops(game, 149)
    assert [tap for tap, drop in enumerate(made, 1) if drop.stage == "model_lucky"] == [50, 100]
    assert {made[49].piece[-1], made[99].piece[-1]} <= set("3456")
    assert game.state.fortune.pity == {"FoodGenerator": 49}
    assert told(game, "model_lucky").items() >= {"why": "not_due", "lucky_credit_bp": 9800}.items()


def test_a_lucky_choice_that_is_cut_down_is_no_luck_and_stays_due():
    game = playing(with_model(lucky_target_bp=10_000, **PINNED))
    assert [(drop.piece[-1], drop.stage) for drop in drops(game, 3)] == [("1", "model")] * 3
    assert game.state.fortune.model.lucky_credit_bp == 20_000


def test_it_keeps_to_the_chain_that_dda_forces():
    tables = with_model(
        pools={"normal_pool": {"FoodA01": 1, "FoodB01": 99}}, switches={"dda": True}
    )
    game = playing(tables, "B3 A5", board="G6 B2 B1 A5")
    made = {(drop.direction, drop.piece, drop.stage) for drop in drops(game, 45) if drop.direction}
    assert made == {("force_block", "FoodA01", "model"), ("force_help", "FoodB01", "model")}


def test_its_drops_count_towards_the_side_chain():
    game = playing(with_model(pools=ONLY_A3))
    drops(game, 3)
    assert game.state.fortune.side_counter == 3
    assert game.state.fortune.recent_draws == {"FoodGenerator06": [True] * 3}


def test_a_forecast_changes_nothing_and_a_reloaded_game_goes_on_the_same():
    game = playing(with_model(threshold_percentile=60, lucky_target_bp=900, **PINNED), "A5")
    drops(game, 30)
    do(game, Give("Energy", 1000))
    before, twin = digest(game.state), reloaded(game).game
    odds(game)
    assert digest(game.state) == before
    assert drops(twin, 30) == drops(game, 30)
