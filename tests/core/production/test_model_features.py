import re

from game.core.cheats import Give
from game.core.production.boost import SetBoost
from game.core.production.model.features import FEATURE_NAMES
from game.core.production.model.samples import model_inputs
from tests.support import ROOT, do, fill, game_with, only_orders, tuned

BOARD = """
    G6  A1   A1   A1  B2 R3 C2
    A3  (A3) [A9] H2
"""


def inputs():
    game = game_with(BOARD, level=15)
    only_orders(game, "A5 R3", "A2", "R3")
    return model_inputs(game.world, "a1")


def features_of(piece, group, sample=None):
    """The last candidate of that name, which is the normal pool's if both have it."""
    *_, found = (one for one in (sample or inputs())["candidates"] if one["piece"] == piece)
    named = found["state_features"].items()
    return {name.split(".")[1]: value for name, value in named if name.startswith(f"{group}.")}


def test_the_manual_lists_all_191_features_in_their_order():
    manual, listed = (ROOT / "docs/tables.md").read_text(encoding="utf-8"), []
    for start, groups, text in re.findall(r"^\| (\d+) \| (`.+?) \| (.+) \|$", manual, re.MULTILINE):
        assert int(start) == len(listed)
        listed += [f"{group}.{name}" for group in _names(groups) for name in _names(text)]
    assert listed == list(FEATURE_NAMES)
    assert len(set(listed)) == 191


def _names(text):
    """`held_1…3` stands for three names."""
    names = []
    for name in re.findall(r"`(.+?)`", text):
        stem, _, last = name.partition("1…")
        names += [f"{stem}{number}" for number in range(1, int(last) + 1)] if last else [name]
    return names


def test_the_board_and_its_merges():
    assert (
        features_of("FoodA01", "board").items()
        >= {
            "unlocked_cells": 61,
            "empty_cells": 52,
            "occupancy_percent": 14,  # 9 of 61
            "fragmentation_percent": 77,  # 7 of 9 have no partner.
            "hidden_cells": 1,
            "frozen_cells": 1,
            "products": 6,
            "product_kinds": 4,
            "highest_level": 3,
            "generators": 1,
        }.items()
    )
    merges = {name: count for name, count in features_of("FoodA01", "merges").items() if count}
    assert merges == {"pairs": 1, "singles": 7, "thaws": 1, "for_orders": 1, "pairs_1": 1}
    assert features_of("FoodA01", "rewards")["coins"] == 6


def test_the_orders_and_the_chains():
    orders = features_of("FoodA01", "orders")
    assert orders.items() >= {"open": 3, "ready": 1, "one_away": 2, "pieces": 4}.items()
    assert features_of("FoodA01", "order_3")["energy_lacking"] == 15
    assert not any(features_of("FoodA01", "order_4").values())
    main = {name: count for name, count in features_of("FoodA01", "main").items() if count}
    totals = {"levels": 15, "units_held": 7, "units_wanted": 18, "units_lacking": 11}
    assert main == totals | {"held_1": 3, "held_3": 1, "wanted_2": 1, "wanted_5": 1}


def test_a_candidate():
    expected = {
        "units": 4,
        "is_main": 1,
        "is_lucky": 0,
        "weight_percent": 2,  # 10 of 420
        "value_percent": 357,  # 4 * 420 / 470
        "frozen_twins": 1,
        "makes_pair": 1,
        "completes_order": 0,
        "is_useful": 1,
        "levels_below_order": 2,
        "fill_percent": 36,  # 4 of 11
    }
    assert features_of("FoodA03", "candidate").items() >= expected.items()
    assert features_of("FoodA02", "candidate")["completes_order"] == 1
    assert features_of("FoodB01", "candidate")["is_useful"] == 0


def test_the_player_and_a_boosted_tap():
    game = game_with("G6", level=15)
    do(game, Give("Gem", 5), SetBoost(2))
    sample = model_inputs(game.world, "a1")
    expected = {"level": 15, "boost": 2, "coins": 66, "gems": 35, "hour": 12, "weekday": 1}
    assert features_of("FoodB02", "player", sample).items() >= expected.items()
    assert features_of("FoodB02", "candidate", sample)["pool_level"] == 1
    assert features_of("FoodB02", "generator", sample)["energy"] == 2


def test_the_sequence_has_each_piece_in_reading_order_and_is_padded():
    sample = inputs()
    pieces = [
        [4, 6],
        [1, 1],
        [1, 1],
        [1, 1],
        [2, 2],
        [3, 3],
        [5, 2],
        [1, 3],
        [9, 3],
        [10, 0],
        [4, 2],
    ]
    assert sample["piece_sequence"] == pieces + [[0, 0]] * 52
    assert sample["sequence_lengths"] == 11


def test_a_larger_board_is_cut_to_63():
    game = game_with("G6", tables=tuned(board={"columns": 9}))
    fill(game)
    sample = model_inputs(game.world, "a1")
    assert (len(sample["piece_sequence"]), sample["sequence_lengths"]) == (63, 63)
    assert features_of("FoodA01", "board", sample)["cells"] == 81


def test_only_a_generator_with_pools_has_inputs():
    world = game_with("G4 A1").world
    assert [model_inputs(world, cell) for cell in ("a1", "b1", "c1")] == [None] * 3


def test_the_sell_price_is_the_one_that_the_rules_pay():
    """The table has nothing for a third level, and the level less two is 1."""
    game = game_with(BOARD, tables=tuned(selling={"price_by_level": True}), level=15)
    assert features_of("FoodA03", "candidate")["sell_price"] == 0
    assert features_of("FoodA03", "candidate", model_inputs(game.world, "a1"))["sell_price"] == 1
