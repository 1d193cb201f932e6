import pytest

from game.core.board.events import Discovered, SnowCleared
from game.core.board.hints import hint
from game.core.board.moving import Move
from game.core.board.state import Board, new_piece
from game.core.board.tapping import Tap
from tests.support import do, fresh, game_with, of_type, order_for, refusal, shows


def test_twins_merge_into_the_next_level_in_the_target_cell():
    game = game_with("A3 . A3")
    do(game, Move("a1", "c1"))
    shows(game, ". . A4")


@pytest.mark.parametrize(
    ("before", "after"),
    [("A3 .", ". A3"), ("A3 A4", "A4 A3"), ("A3 R3", "R3 A3"), ("A15 A15", "A15 A15")],
)
def test_anything_else_moves_or_swaps(before, after):
    game = game_with(before)
    do(game, Move("a1", "b1"))
    shows(game, after)


def test_merging_onto_ice_frees_it_and_shakes_the_snow_off_its_four_neighbours():
    game = game_with(
        """
        [A1] [A2] [A1] .
        [A3] (A1) (A4) A1
        [A1] [A5] [A1] .
        """
    )
    events = do(game, Move("d2", "b2"))
    shows(
        game,
        """
        [A1] (A2) [A1]
        (A3)  A2  (A4)
        [A1] (A5) [A1]
        """,
    )
    assert [event.cell for event in of_type(events, SnowCleared)] == ["b1", "a2", "b3"]


def test_a_plain_move_clears_no_snow():
    game = game_with("A1 . [A1]")
    do(game, Move("a1", "b1"))
    shows(game, ". A1 [A1]")


@pytest.mark.parametrize(
    ("board", "target", "reason"),
    [
        ("(A1) A1", "b1", "covered"),
        ("(A1) (A1)", "b1", "covered"),
        ("A1 [A1]", "b1", "covered"),
        ("A1 (A2)", "b1", "covered"),
        (". A1", "b1", "empty_cell"),
        ("A1", "a1", "same_cell"),
        ("A1", "h1", "no_such_cell"),
    ],
)
def test_refused_moves(board, target, reason):
    assert refusal(game_with(board), Move("a1", target)) == reason


def test_a_merged_piece_remembers_the_energy_of_both_parents():
    game = game_with("G4")
    do(game, Tap("a1"), Tap("a1"), Move("b1", "a2"))
    assert game.world.main_board.pieces["a2"].energy_spent == 2


def test_a_piece_is_discovered_once():
    game = game_with("A1 A1 A1 A1")
    events = do(game, Move("a1", "b1"), Move("c1", "d1"))
    assert [event.piece for event in of_type(events, Discovered)] == ["FoodA02"]


def test_three_merges_build_the_first_oven():
    game = fresh()
    do(game, Move("c5", "d5"), Move("d5", "e5"), Move("e5", "e4"))
    assert game.world.main_board.stock() == {"FoodGenerator04": 1}


def test_the_same_rules_serve_another_board():
    game = game_with("A9")
    pieces = {cell: new_piece(game.content, "FoodA01") for cell in ("a1", "c3")}
    game.state.boards["side"] = Board("side", 3, 3, pieces)
    merged = do(game, Move("a1", "c3", "side"))[0]
    assert (merged.board, pieces["c3"].id) == ("side", "FoodA02")
    assert refusal(game, Move("c3", "d3", "side")) == "no_such_cell"
    shows(game, "A9")


def test_a_hint_prefers_ice_and_never_uses_an_ordered_piece():
    game = game_with("A4 A4 A1 A1 A2 (A2) A5\n[A5]")
    order_for(game, "A4")
    assert hint(game.world) == ("e1", "f1")
    do(game, Move("e1", "f1"), Move("c1", "d1"))
    assert hint(game.world) is None


def test_spare_copies_of_an_ordered_piece_may_be_hinted():
    game = game_with("A4 A4 A4")
    order_for(game, "A4")
    assert hint(game.world) == ("b1", "c1")
