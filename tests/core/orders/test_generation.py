from collections import Counter

import pytest

from game.base.chance import Chance
from game.core.orders.generation import generate, walk
from game.core.orders.picking import weight
from tests.support import content, game_with, order_for, tuned


def orders(game, strategy, count):
    return [generate(game.world, game.content.strategies[strategy]) for _ in range(count)]


def at_level(level, board, **options):
    game = game_with(board, **options)
    game.state.story.level = level
    game.state.orders.open.clear()
    game.state.orders.previous_chains.clear()
    return game


@pytest.mark.parametrize("board", ["G4", "G5 H5"])
def test_every_ten_orders_are_three_three_and_four_by_size(board):
    made = orders(at_level(5, board), "Main03", 200)
    for start in range(0, 200, 10):
        assert Counter(len(set(order)) for order in made[start : start + 10]) == {1: 3, 2: 3, 3: 4}


@pytest.mark.parametrize(
    ("previous", "shares"),
    [
        (5, {4: 0.45, 5: 0.40, 6: 0.15}),
        (7, {6: 0.60, 7: 0.40}),
        (3, {3: 0.40, 4: 0.60}),
        (None, dict.fromkeys(range(3, 8), 0.2)),
        (9, dict.fromkeys(range(3, 8), 0.2)),
    ],
)
def test_the_difficulty_walk_and_its_edges(previous, shares):
    chance, settings = Chance(3), content().tables.orders
    steps = Counter(walk(chance, settings, previous, range(3, 8)) for _ in range(10_000))
    assert {level: n / 10_000 for level, n in steps.items()} == pytest.approx(shares, abs=0.015)


@pytest.mark.parametrize(
    ("level", "board", "chains"),
    [
        (5, "G4", {"FoodA"}),
        (5, "G5 H3 (H4) [H5]", {"FoodA", "FoodB"}),
        (2, "G4 H5", {"FoodA"}),
        (3, "G4 H5", {"FoodA", "FruitA", "FruitB"}),
    ],
)
def test_orders_ask_only_for_what_is_unlocked_and_can_be_made(level, board, chains):
    made = orders(at_level(level, board), "Main03", 600)
    assert {piece[:-2] for order in made for piece in order} == chains


def test_with_no_generator_the_order_is_the_fallback():
    assert set(orders(at_level(9, ""), "Main03", 20)) == {("FoodA03",)}


@pytest.mark.parametrize(
    ("strategy", "level", "day_score", "first", "others"),
    [
        ("Easy01", 8, 0, (3, 5), (3, 5)),
        ("Main03", 8, 9000, (3, 6), (3, 5)),
        ("Main03", 9, 0, (5, 7), (3, 5)),
        ("Main03", 16, 4500, (6, 8), (3, 6)),
        ("Main03", 16, 4501, (6, 9), (3, 6)),
        ("Main03", 41, 4501, (6, 11), (3, 7)),
    ],
)
def test_ranges_follow_level_and_the_days_difficulty(strategy, level, day_score, first, others):
    game, firsts, rest = at_level(level, "G5 H5"), set(), set()
    book = game.state.orders
    game.state.today.difficulty = day_score
    for _ in range(200):
        book.difficulties.clear()
        head, *tail = (content().pieces[p].diff_level for p in orders(game, strategy, 1)[0])
        firsts.add(head)
        rest.update(tail)
    assert (min(firsts), max(firsts)) == first
    assert (min(rest), max(rest)) == others


def test_repeats_weigh_a_quarter_for_each_open_order_and_half_after_the_last():
    game, food = at_level(5, "G4"), content().pieces["FoodA05"]
    assert weight(game.world, food) == 100
    order_for(game, "A3", "A4", tray=1)
    assert weight(game.world, food) == 25
    order_for(game, "A3", tray=2)
    game.state.orders.previous_chains = ["FoodA"]
    assert weight(game.world, food) == 100 * 0.25 * 0.25 * 0.5


def test_the_highest_weight_always_wins_until_a_penalty_tips_it():
    pieces = [
        row.model_copy(update={"order_weight": 200}) if row.chain == "FruitA" and row.price else row
        for row in content().tables.pieces
    ]
    game = at_level(5, "G4 H4", tables=tuned(pieces=pieces))
    assert {order[0][:-2] for order in orders(game, "Easy01", 50)} == {"FruitA"}
    order_for(game, "R9")
    assert {order[0][:-2] for order in orders(game, "Easy01", 50)} == {"FoodA"}
