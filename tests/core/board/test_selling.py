import pytest

from game.base.units import MINUTE
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Give, JumpToLevel
from tests.support import coins, do, fill, game_with, order_for, refusal, shows, tuned


@pytest.mark.parametrize(("piece", "price"), [("A1", 0), ("A15", 11), ("G11", 9)])
def test_a_sale_pays_and_undo_takes_it_back_once(piece, price):
    game = game_with(f"{piece} G5")
    do(game, Sell("a1"))
    assert coins(game) == 66 + price
    do(game, Undo())
    assert coins(game) == 66
    shows(game, f"{piece} G5")
    assert refusal(game, Undo()) == "nothing_to_undo"


def test_undo_outlasts_waiting_and_refusals_but_not_the_next_action():
    game = game_with("A9 A1")
    do(game, Sell("a1"))
    game.advance(10 * MINUTE)
    refusal(game, Tap("g9"))
    assert game.allows(Undo())
    do(game, Move("b1", "a1"))
    assert refusal(game, Undo()) == "nothing_to_undo"


def test_selling_and_undoing_does_not_refill_a_generator():
    game = game_with("G4 . G4")
    do(game, Tap("a1"), Sell("a1"), Undo())
    assert game.world.main_board.pieces["a1"].charge.taps == 79


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("G4 H4", "last_generator"),
        ("G4 (G4)", "last_generator"),
        ("G5 G4", "last_generator"),  # Only it drops the side chain.
        ("G1 G1 H4", "last_generator"),
        ("(A5)", "covered"),
        ("C1", "not_for_sale"),
    ],
)
def test_refused_sales(board, reason):
    assert refusal(game_with(board), Sell("a1")) == reason


@pytest.mark.parametrize(
    ("board", "caution"),
    [
        ("G4 G5", "generator"),
        ("G1 G4", "generator"),
        ("A4", "ordered"),
        ("A6", "hard"),
        ("A5", None),
    ],
)
def test_which_sales_ask_first(board, caution):
    game = game_with(board)
    order_for(game, "A4")
    assert game.check(Sell("a1")).caution == caution


def test_from_level_nine_hard_pieces_start_at_the_eighth():
    game = game_with("A7 A8")
    game.state.story.level = 9
    assert [game.check(Sell(cell)).caution for cell in ("a1", "b1")] == [None, "hard"]


def test_the_tables_can_forbid_selling_generators():
    game = game_with("G4 G5", tables=tuned(selling={"generators_sellable": False}))
    assert refusal(game, Sell("a1")) == "not_for_sale"


def test_gifts_land_oldest_first_in_reading_order():
    game = game_with("A1 . [A1] .")
    do(game, Give("FoodA05", 1), Give("FoodB02", 1), PlaceGift(), PlaceGift())
    shows(game, "A1 A5 [A1] B2")
    assert refusal(game, PlaceGift()) == "no_gift"


def test_on_a_full_board_nothing_is_lost():
    game = game_with("G4 A9")
    fill(game)
    do(game, JumpToLevel(2))
    assert refusal(game, Tap("a1")) == refusal(game, PlaceGift()) == "board_full"
    do(game, Sell("b1"), Undo(), Sell("b1"), PlaceGift())
    assert game.world.main_board.pieces["b1"].id == "FoodGenerator04"
    assert refusal(game, Undo()) == "nothing_to_undo"
