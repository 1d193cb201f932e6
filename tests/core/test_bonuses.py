"""Bubbles, merge rewards and reward blockers."""

from collections import Counter

import pytest

from game.base.units import DAY, SECOND
from game.content.board import Cover
from game.core.board.events import Awarded, BlockerCleared
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import BuyBubble, PopBubble
from game.core.bonuses.events import BubbleFormed
from game.core.cheats import Clear, Give, Put
from game.core.orders.events import OrderOpened
from game.core.orders.serving import Deliver
from game.core.warehouse.storing import Store
from tests.support import (
    content,
    do,
    energy,
    fill,
    fresh,
    game_with,
    gems,
    of_type,
    only_orders,
    piece_id,
    refusal,
    reloaded,
    shows,
    switched,
    tuned,
)


def merge(game, short):
    return do(game, Put(piece_id(short), "a1"), Put(piece_id(short), "b1"), Move("a1", "b1"))


def merges(game, short, count, kind):
    """For each merge, its event of that kind or None."""
    found = []
    for _ in range(count):
        found.append(next(iter(of_type(merge(game, short), kind)), None))
        game.world.main_board.pieces.clear()
    return found


def bubbled(short="A7"):
    game = game_with("", level=4)
    merge(game, short)
    return game


def test_the_first_bubble_is_sure_from_level_four_and_copies_the_result():
    assert merges(game_with("", level=3), "A7", 60, BubbleFormed) == [None] * 60
    assert merges(game_with("", level=4), "A1", 60, BubbleFormed) == [None] * 60
    assert not any(
        merges(game_with("", level=4, tables=switched(bubbles=False)), "A7", 9, BubbleFormed)
    )
    shows(bubbled(), "<A8> A8")


@pytest.mark.parametrize(
    ("short", "base"), [("A3", 3), ("A5", 8), ("A7", 15), ("A9", 33), ("Y11", 40)]
)
def test_the_chance_rises_by_a_point_with_each_miss_and_then_starts_again(short, base):
    misses, tries, expected, hits = 0, 3000, 0, 0
    for bubble in merges(game_with("", level=4), short, tries, BubbleFormed)[1:]:
        expected += (base + misses) / 100
        assert bubble is None or bubble.percent == base + misses
        hits += bubble is not None
        misses = 0 if bubble else misses + 1
    assert hits == pytest.approx(expected, rel=0.1)


def test_there_are_four_at_most():
    game = game_with("", level=4)
    for _ in range(100):
        for bubble in of_type(merge(game, "A10"), BubbleFormed):
            do(
                game,
                Move(
                    bubble.cell, game.world.main_board.first_empty(["a9", "b9", "c9", "d9", "e9"])
                ),
            )
    assert sum(bool(piece.bursts_at) for piece in game.world.main_board.pieces.values()) == 4


@pytest.mark.parametrize(("spare", "formed"), [(0, 0), (1, 1)])
def test_a_bubble_never_takes_the_last_empty_cell(spare, formed):
    game = game_with("A7 A7", level=4)
    fill(game)
    do(game, *[Clear("g9")] * spare)
    assert len(of_type(do(game, Move("a1", "b1")), BubbleFormed)) == formed
    assert game.world.main_board.room == 1


def test_it_bursts_into_a_coin_after_sixty_seconds_even_with_the_game_closed():
    game = bubbled()
    closed = reloaded(game).game
    game.advance(60 * SECOND - 1)
    shows(game, "<A8> A8")
    game.advance(1)
    shows(game, "C1 A8")
    closed.advance(DAY)
    shows(closed, "C1 A8")


@pytest.mark.parametrize(
    ("short", "price"),
    [("A3", 2), ("A5", 7), ("A7", 25), ("A9", 89), ("A14", 2210), ("K9", 2040), ("Y11", 1840)],
)
def test_gems_buy_it_for_good(short, price):
    game = bubbled(short)
    do(game, Give("Gem", price - 31))
    assert refusal(game, BuyBubble("a1")) == "not_enough_gems"
    do(game, Give("Gem", 1), BuyBubble("a1"))
    game.advance(DAY)
    assert (gems(game), list(game.world.main_board.stock().values())) == (0, [2])
    assert refusal(game, BuyBubble("a1")) == refusal(game, PopBubble("a1")) == "no_bubble"


def test_a_bubble_can_be_moved_and_popped_but_not_merged_stored_sold_or_served():
    game = bubbled()
    (order,) = only_orders(game, "A8 A8")
    assert {refusal(game, command("a1")) for command in (Store, Sell, Tap)} == {"in_bubble"}
    assert refusal(game, Deliver(order.id)) == "order_not_ready"
    do(game, Move("a1", "b1"))
    shows(game, "A8 <A8>")
    do(game, Move("a1", "b1"), Put("LevelUPChess01", "c1"))
    assert refusal(game, Move("c1", "a1")) == "tool_unfit"
    do(game, PopBubble("a1"))
    shows(game, "C1 A8 LevelUPChess01")


def test_a_bought_top_piece_gets_a_guest_of_its_own():
    game = bubbled("B6")
    do(game, Deliver(), Give("Gem", 100))
    assert [one.pieces for one in of_type(do(game, BuyBubble("a1")), OrderOpened)] == [("FoodB07",)]


def test_switched_on_a_merge_one_away_from_an_order_always_bubbles():
    game = game_with("", level=4, tables=switched(one_away_bubbles=True))
    only_orders(game, "A5")
    assert all(merges(game, "A3", 20, BubbleFormed))


def test_merge_rewards_are_a_coin_with_a_chance_of_one_to_ten_percent_from_level_ten():
    assert not any(merges(game_with("", level=9), "A11", 100, Awarded))
    assert not any(
        merges(game_with("", level=10, tables=switched(merge_rewards=False)), "A11", 100, Awarded)
    )
    for short, share in (("A2", 0.01), ("A11", 0.10)):
        found = Counter(
            one and one.piece for one in merges(game_with("", level=10), short, 4000, Awarded)
        )
        assert set(found) == {None, "CoinChess01"}
        assert found["CoinChess01"] / 4000 == pytest.approx(share, rel=0.3)


def test_the_first_level_eight_merge_is_sure_of_its_coin_and_no_coin_is_lost_for_want_of_room():
    game = game_with("A7 A7", level=10, tables=tuned(merging={"cells_kept_empty": 0}))
    fill(game)
    do(game, Move("a1", "b1"))
    assert [gift.id for gift in game.state.gifts] == ["CoinChess01"]
    assert not all(merges(game, "A7", 3, Awarded))


def test_three_blockers_pay_10_20_and_30_energy_once_and_leave_ice():
    paid = []
    for row in (row for row in content().tables.start if row.cover is Cover.REWARD):
        game = fresh()
        beside = game.world.main_board.grid.neighbours[row.cell][0]
        assert refusal(game, Tap(row.cell)) == "covered"
        do(game, Put(row.piece, "d5"))
        assert refusal(game, Move("d5", row.cell)) == "covered"
        twice = [Put("FoodA01", beside), Put("FoodA01", "d5"), Move("d5", beside)] * 2
        assert len(of_type(do(game, *twice), BlockerCleared)) == 1
        assert game.world.main_board.pieces[row.cell].cover is Cover.HALF
        paid.append(energy(game) - 100)
    assert sorted(paid) == [10, 20, 30]
