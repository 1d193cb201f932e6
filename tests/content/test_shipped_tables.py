"""The figures here are the design's pinned ones, typed in afresh."""

from collections import Counter
from itertools import accumulate

import pytest

from game.content.board import Cover
from game.content.loader import load_locale
from tests.support import DATA, content


def test_there_are_160_main_pieces_in_ten_product_chains_and_six_families():
    lengths = {name: len(rows) for name, rows in content().chains.items()}
    products = {content().pieces[piece].chain for piece in content().products}
    assert {name: lengths[name] for name in products} == {
        "FoodA": 15,
        "FoodB": 7,
        "FruitA": 14,
        "FruitB": 7,
        "ClothingTrans": 5,
        "ClothingA": 10,
        "JoyA": 11,
        "JoyB": 7,
        "ToyA": 12,
        "FlowerA": 7,
    }
    assert sorted(lengths[name] for name in content().families) == [10, 11, 11, 11, 11, 11]
    assert (len(content().generators), len(content().lucky_drops)) == (43, 29)
    assert [lengths[name] for name in ("CoinChess", "GemChess", "EnergyChess")] == [5, 4, 5]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_piece_has_a_name_of_its_own(language):
    texts = load_locale(DATA).texts[language]
    names = Counter(texts[f"piece.{piece}"] for piece in content().pieces)
    assert [name for name, count in names.items() if count > 1] == []


def test_the_levels_at_which_chains_enter_orders():
    def level(piece):
        return content().pieces[piece].order_level

    firsts = ("FoodA03", "FruitA03", "ClothingA02", "FlowerA03", "JoyA03", "ToyA03")
    assert [level(piece) for piece in (*firsts, "JoyA07", "ToyA11")] == [1, 3, 6, 9, 9, 10, 18, 41]
    weights = {(row.chain == "ClothingA", row.order_weight) for row in content().tables.pieces}
    assert weights == {(True, 200), (True, 0), (False, 100), (False, 0)}


def test_order_prices_and_energy_values():
    food, side = content().chains["FoodA"], content().chains["FoodB"]
    assert [r.price for r in food] == [0, 0, 2, 4, 8, 12, 20, 32, 50, 78, 118, 178, 270, 406, 612]
    assert (food[7].equiv_energy, food[14].diff_score, food[14].sell_price) == (123, 3000, 11)
    values = [(row.price, row.equiv_energy) for row in side[2:]]
    assert values == [(8, 37), (14, 75), (24, 149), (38, 299), (58, 597)]


def test_only_the_tops_of_product_chains_are_instant_and_they_are_never_generated():
    instant = [row for row in content().tables.pieces if row.instant_order]
    assert {row.id for row in instant} == {
        *("FoodA15", "FoodB07", "FruitA14", "FruitB07", "JoyA11"),
        *("JoyB07", "ClothingA10", "ToyA12", "FlowerA07"),
    }
    assert not any(row.order_weight for row in instant)


@pytest.mark.parametrize(
    ("family", "first", "taps"),
    [("Food", 4, 80), ("Fruit", 4, 80), ("Clothing", 5, 26), ("Joy", 5, 36), ("Toy", 5, 42)],
)
def test_generators_work_from_their_level_with_thrice_their_taps_in_storage(family, first, taps):
    rows = [row for row in content().tables.generators if row.id.startswith(f"{family}Generator")]
    assert [int(row.id[-2:]) for row in rows] == list(range(first, 12))
    assert {(row.taps, row.storage, row.energy) for row in rows} == {(taps, 3 * taps, 1)}
    assert {row.round_cooldown_s for row in rows[2:]} == {180}


def test_flower_generators_work_from_level_six_and_are_dear_to_skip():
    rows = [content().generators[piece] for piece in sorted(content().automatic)]
    assert [(int(row.id[-2:]), row.storage // row.taps) for row in rows] == [
        (n, 2) for n in range(6, 11)
    ]
    assert (rows[0].round_skip_gems, rows[-1].storage_skip_gems) == (55, 234)


def test_the_switches_have_the_references_defaults():
    off = {name for name, on in content().tables.switches if not on}
    assert off == {"dda", "drop_model", "one_away_bubbles", "generator_space", "over_limit_orders"}


def test_resource_pieces_pay_a_premium_for_merging():
    def amounts(chain):
        return [content().resources[row.id].amount for row in content().chains[chain]]

    assert amounts("CoinChess") == [2, 6, 14, 30, 62]
    assert amounts("EnergyChess") == [2, 6, 15, 40, 100]
    assert amounts("GemChess") == [1, 3, 7, 15]


def test_the_starting_board():
    start = content().tables.start
    uncovered = [(row.piece, row.cover) for row in start if row.cover in (Cover.NONE, Cover.HALF)]
    assert len(start) == 63
    assert uncovered == [*[("FoodGenerator01", Cover.NONE)] * 2, ("FoodGenerator02", Cover.HALF)]
    assert Counter(row.cover for row in start)[Cover.REWARD] == 3
    assert len({row.snow for row in start if row.cover is Cover.FULL}) == 5
    buried = {content().pieces[row.piece].chain for row in start}
    assert len(buried & content().families) == 5
    assert {"CoinChess", "GemChess"} <= buried
    assert {"FoodA10", "FruitA10"} <= {row.piece for row in start if row.cell.endswith("9")}


def test_the_build_prices_meet_every_pinned_total():
    prices = [row.coins for row in content().tables.build_prices]
    assert prices[:16] == [16, 25, 25, 25, 25, 30, 32, 36, 28, 30, 34, 36, 36, 38, 42, 48]
    totals = dict(enumerate(accumulate(prices), 1))
    pins = {54: 2616, 145: 12_184, 263: 32_887, 554: 125_602, 1131: 357_622, 1163: 371_722}
    assert {builds: totals[builds] for builds in pins} == pins
    assert (len(prices), prices.index(600) + 1) == (1163, 1135)


def test_levels_end_on_their_pinned_builds():
    spent = list(accumulate(row.coins for row in content().tables.build_prices))
    needed = dict(enumerate(accumulate(row.coins for row in content().tables.levels), 1))
    pins = {1: 5, 2: 8, 3: 12, 4: 16, 10: 54, 20: 145, 30: 263, 50: 554, 63: 762}
    assert {level: spent.index(needed[level]) + 1 for level in pins} == pins
    assert (len(needed), needed[200]) == (200, 1_965_242)


def test_build_rewards():
    paying = [row for row in content().tables.build_prices if row.rewards]
    assert Counter(len(row.rewards) for row in paying) == {1: 250 - 67, 2: 67}
    per_hundred = Counter((row.build - 1) // 100 for row in paying)
    assert list(per_hundred.values()) == [24, 28, 33, 20, 19, 18, 23, 18, 18, 20, 18, 11]
    assert (paying[0].build, paying[0].rewards) == (6, {"FoodB02": 1})
    early = {piece for row in paying if row.build <= 32 for piece in row.rewards}
    assert {"FoodGenerator01", *(f"FlowerGenerator0{level}" for level in (1, 2, 3))} <= early


def test_level_rewards():
    levels = content().tables.levels
    assert levels[0].rewards == {"FoodGenerator04": 1, "Energy": 100}
    late = Counter(tuple(row.rewards) for row in levels[30:])
    assert late == {("RedChest01", "EnergyChest01"): 88, ("GreenChest01", "EnergyChest01"): 82}
    parts = [(row.level, piece) for row in levels for piece in row.rewards if "Generator0" in piece]
    assert max(level for level, _ in parts) == 20
    assert {piece[-2:] for _, piece in parts} == {"04", "05"}


def test_the_tutorial_script():
    script = content().tutorial_orders
    assert list(Counter(row.level for row in script).values()) == [4, 6, 14, 15, 15, 16, 19, 22]
    assert Counter(len(row.pieces) for row in script) == {1: 60, 2: 45, 3: 6}
    ends = [row.pieces for row in (*script[:2], script[-1])]
    assert ends == [("FoodA03",), ("FoodA08",), ("FruitA07",)]
    assert sum(content().pieces[piece].price for row in script[:4] for piece in row.pieces) >= 50


def test_a_list_in_a_sentence_ends_with_and():
    say = load_locale(DATA)
    lists = [say.all_of("abc"[:count]) for count in range(4)]
    assert lists == ["", "a", "a and b", "a, b and c"]
