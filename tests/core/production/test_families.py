"""The converter, the flowers and the four landing rules."""

from collections import Counter

import pytest

from game.base.units import DAY, SECOND
from game.core.board.events import UsedUp
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Clear, JumpToLevel
from game.core.orders.demand import makeable
from game.core.production.events import Produced
from game.core.warehouse.storing import Store
from tests.support import (
    content,
    do,
    drops,
    energy,
    fill,
    game_with,
    of_type,
    refusal,
    reloaded,
    shows,
)

SPRING = "FlowerGenerator06"


def test_level_41_pays_a_working_generator_of_every_family():
    game = game_with("")
    do(game, JumpToLevel(41))
    paid = {gift.id.partition("Generator")[0] for gift in game.state.gifts if gift.charge}
    assert paid == {"Food", "Fruit", "Clothing", "Joy", "Toy", "Flower"}


def test_the_converter_is_merged_from_haberdashery_and_is_gone_after_twelve_taps():
    game = game_with("T4 T4")
    do(game, Move("b1", "a1"))
    events = do(game, *[Tap("a1")] * 12)
    assert {drop.piece[:-2] for drop in of_type(events, Produced)} == {"ClothingA"}
    assert [event.piece for event in of_type(events, UsedUp)] == ["ClothingTrans05"]
    assert "a1" not in game.world.main_board.pieces
    assert energy(game) == 88


def test_clothes_count_as_makeable_with_a_wool_works_but_not_with_a_converter_alone():
    assert "ClothingA09" in makeable(game_with("ClothingGenerator05").world)
    assert "ClothingA02" not in makeable(game_with("T5").world)


def test_a_spring_fills_the_cells_around_it_for_no_energy():
    game = game_with(f". . .\n. {SPRING} A5")
    game.advance(SECOND)
    shows(game, f"F1 F1 F1\nF1 {SPRING} A5\nF1 F1 .")
    assert energy(game) == 100
    assert game.check(Tap("b2")).lacking == 3600 * SECOND


def test_a_spring_waits_for_room_and_grows_again_when_a_merge_makes_some():
    game = game_with(f"{SPRING} A1\nA1 A5")
    game.state.discovered["FoodA02"] = 0  # So that the merge is the only event.
    assert of_type(game.advance(3650 * DAY), Produced) == []
    do(game, Move("b1", "a2"))
    game.advance(SECOND)
    shows(game, f"{SPRING} F1\nA2 A5")


def test_a_spring_has_two_rounds_in_storage_and_then_rests_twice_as_long():
    game, times = game_with(f". .\n. {SPRING}"), Counter()
    while len(times) < 4:
        for drop in of_type(game.advance(game.time_to_next_change()), Produced):
            times[game.state.now // SECOND] += 1
            do(game, Clear(drop.cell))
    assert times == {1: 6, 3602: 6, 7203: 6, 14404: 6}


@pytest.mark.parametrize("board", [f"({SPRING})", f"[{SPRING}]"])
def test_a_frozen_spring_grows_nothing(board):
    assert of_type(game_with(board).advance(DAY), Produced) == []


def test_a_stored_spring_grows_nothing():
    game = game_with(SPRING, level=2)
    do(game, Store("a1"))
    assert of_type(game.advance(DAY), Produced) == []


def test_undo_finds_another_cell_if_a_flower_has_grown_in_its_own_or_is_refused():
    game = game_with(f"{SPRING} A5\nA6 A7")
    do(game, Sell("b1"))
    game.advance(SECOND)
    do(game, Undo())
    shows(game, f"{SPRING} F1 A5\nA6 A7")
    fill(game, "A8")
    do(game, Sell("a2"))
    game.advance(SECOND)
    assert refusal(game, Undo()) == "board_full"


@pytest.mark.parametrize(
    ("generator", "board", "cell"),
    [
        ("G4", "\n. . . . A1", "b1"),
        ("JoyGenerator05", "\n. . . J4 . . J1", "d1"),
        ("JoyGenerator05", "\n. . . (J4)", "b1"),
        ("ClothingGenerator05", "\n. . . T4 . . T1", "g1"),
        ("ClothingGenerator05", "\n. . . T4", "d1"),
    ],
)
def test_a_drop_lands_by_its_generator_its_chain_or_its_twin(generator, board, cell):
    assert drops(game_with(generator + board), 1)[0].cell == cell


def test_toys_land_in_any_empty_cell():
    cells = {drop.cell for drop in drops(game_with("ToyGenerator05 A5"), 600)}
    assert len(cells) == 61


def test_all_four_landing_rules_are_in_use():
    assert len({row.landing for row in content().tables.generators}) == 4


def test_a_deadline_that_no_longer_stands_changes_nothing_that_a_reload_would_not():
    game = game_with(f"{SPRING} . G4\nA5 A6 A7 . . . {SPRING}")
    resting = game.world.main_board.pieces["g2"].charge
    resting.taps, resting.ready_at = 0, SECOND
    game.state.discovered["FoodA01"] = 0
    game = reloaded(game).game
    do(game, Tap("c1"))
    twin = reloaded(game).game
    assert game.advance(SECOND) == twin.advance(SECOND)


@pytest.mark.parametrize("family", ["Food", "Fruit", "Clothing", "Joy", "Toy", "Flower"])
def test_no_family_can_lose_its_last_generator_or_its_parts_before_it_has_one(family):
    part, generator = f"{family}Generator02", f"{family}Generator07"
    assert refusal(game_with(part), Sell("a1")) == "last_generator"
    game = game_with(f"{generator} {part} LevelDownChess01")
    assert refusal(game, Sell("a1")) == "last_generator"
    assert refusal(game, Move("c1", "a1")) == "tool_unfit"
    assert game.check(Sell("b1")).caution == "generator"
