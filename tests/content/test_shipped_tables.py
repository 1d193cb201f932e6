"""The figures here are the design's pinned ones, typed in afresh."""

from collections import Counter
from itertools import accumulate

import pytest

from game.content.board import Cover
from tests.support import content


def test_chains_have_their_lengths():
    lengths = {name: len(rows) for name, rows in content().chains.items()}
    assert lengths == {
        "FoodA": 15,
        "FoodB": 7,
        "FruitA": 14,
        "FruitB": 7,
        "FoodGenerator": 11,
        "FruitGenerator": 11,
        "CoinChess": 5,
        "GemChess": 4,
        "EnergyChess": 5,
    }


def test_order_prices_and_energy_values():
    food, side = content().chains["FoodA"], content().chains["FoodB"]
    assert [r.price for r in food] == [0, 0, 2, 4, 8, 12, 20, 32, 50, 78, 118, 178, 270, 406, 612]
    assert (food[7].equiv_energy, food[14].diff_score, food[14].sell_price) == (123, 3000, 11)
    values = [(row.price, row.equiv_energy) for row in side[2:]]
    assert values == [(8, 37), (14, 75), (24, 149), (38, 299), (58, 597)]


def test_only_the_tops_of_product_chains_are_instant_and_they_are_never_generated():
    instant = [row for row in content().tables.pieces if row.instant_order]
    assert {row.id for row in instant} == {"FoodA15", "FoodB07", "FruitA14", "FruitB07"}
    assert not any(row.order_weight for row in instant)


@pytest.mark.parametrize("family", ["Food", "Fruit"])
def test_generators_work_from_level_four_with_eighty_taps_and_thrice_that_in_storage(family):
    rows = [row for row in content().tables.generators if row.id.startswith(family)]
    assert [row.id[-2:] for row in rows] == ["04", "05", "06", "07", "08", "09", "10", "11"]
    assert {(row.taps, row.storage, row.energy) for row in rows} == {(80, 240, 1)}
    assert {row.round_cooldown_s for row in rows[2:]} == {180}


def test_resource_pieces_pay_a_premium_for_merging():
    def amounts(chain):
        return [content().resources[row.id].amount for row in content().chains[chain]]

    assert amounts("CoinChess") == [2, 6, 14, 30, 62]
    assert amounts("EnergyChess") == [2, 6, 15, 40, 100]
    assert amounts("GemChess") == [1, 3, 7, 15]


def test_the_starting_board():
    start = content().tables.start
    uncovered = [(row.piece, row.cover) for row in start if row.cover is not Cover.FULL]
    assert len(start) == 63
    assert uncovered == [*[("FoodGenerator01", Cover.NONE)] * 2, ("FoodGenerator02", Cover.HALF)]
    snow = Counter(row.snow for row in start if row.cover is Cover.FULL)
    assert snow == {"snow1": 12, "snow2": 13, "snow3": 12, "snow4": 14, "snow5": 9}
    assert {"FoodA10", "FruitA10"} <= {row.piece for row in start if row.cell.endswith("9")}


def test_chapter_one_prices_and_the_levels_that_they_buy():
    prices = [row.coins for row in content().tables.build_prices]
    assert prices == [16, 25, 25, 25, 25, 30, 32, 36, 28, 30, 34, 36, 36, 38, 42, 48]
    assert list(accumulate(row.coins for row in content().tables.levels))[:4] == [
        116,
        214,
        342,
        506,
    ]


def test_the_tutorial_script():
    script = content().tutorial_orders
    assert Counter(row.level for row in script) == {1: 4, 2: 6, 3: 14, 4: 15}
    assert [row.pieces for row in script[:2]] == [("FoodA03",), ("FoodA08",)]
    assert sum(content().pieces[piece].price for row in script[:4] for piece in row.pieces) >= 50
