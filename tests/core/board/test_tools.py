import pytest

from game.core.board.events import Merged
from game.core.board.moving import Move
from game.core.orders.events import OrderOpened, OrderWithdrawn
from tests.support import do, fill, game_with, of_type, refusal, shows

UP, SPLIT = "LevelUPChess01", "LevelDownChess01"


def test_the_wand_raises_a_product_and_is_used_up():
    game = game_with(f"{UP} A5 [A1]", level=10)
    assert not of_type(do(game, Move("a1", "b1")), Merged), "it is no merge: no bubble, no thaw"
    shows(game, ". A6 [A1]")


def test_the_scissors_split_a_product_into_their_own_cell_even_on_a_full_board():
    game = game_with(f"{SPLIT} A5")
    fill(game, "R1")
    do(game, Move("a1", "b1"))
    assert game.world.main_board.stock() == {"FoodA04": 2, "FruitA01": 61}


@pytest.mark.parametrize(
    ("tool", "target", "reason"),
    [
        (UP, "A15", "tool_unfit"),
        (SPLIT, "A1", "tool_unfit"),
        *(
            (tool, one, "tool_unfit")
            for tool in (UP, SPLIT)
            for one in ("G5", "G2", "C2", "T5", "DailyChest02")
        ),
        (UP, "(A5)", "covered"),
        (SPLIT, "[A5]", "covered"),
    ],
)
def test_tools_work_on_uncovered_products_only(tool, target, reason):
    assert refusal(game_with(f"{tool} {target}"), Move("a1", "b1")) == reason


def test_a_product_dropped_on_a_tool_only_swaps():
    game = game_with(f"A5 {UP}")
    do(game, Move("a1", "b1"))
    shows(game, f"{UP} A5")


def test_a_guest_comes_for_a_raised_top_piece_and_leaves_if_it_is_split():
    game = game_with(f"{UP} B6 {SPLIT}")
    assert [one.pieces for one in of_type(do(game, Move("a1", "b1")), OrderOpened)] == [
        ("FoodB07",)
    ]
    assert of_type(do(game, Move("c1", "b1")), OrderWithdrawn)
