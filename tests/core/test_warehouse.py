import pytest

from game.base.units import SECOND
from game.core.board.gifts import PlaceGift
from game.core.board.selling import Sell
from game.core.board.tapping import Tap
from game.core.cheats import Give, Put
from game.core.orders.demand import makeable
from game.core.orders.events import OrderWithdrawn
from game.core.orders.serving import Deliver
from game.core.warehouse.expanding import Expand
from game.core.warehouse.storing import Fetch, SortWarehouse, Store
from tests.support import (
    coins,
    do,
    fill,
    game_with,
    gems,
    of_type,
    only_orders,
    refusal,
    shows,
    switched,
)

ROW = ["a1", "b1", "c1", "d1", "e1", "f1"]


def stored(game):
    return [piece.id for piece in game.state.warehouse.pieces]


def test_it_opens_at_level_two_with_five_slots():
    early = game_with("A1")
    assert {refusal(early, one) for one in (Store("a1"), Expand(), SortWarehouse())} == {
        "not_unlocked"
    }
    game = game_with("A1 A2 A3 A4 A5 A6 (A7)", level=2)
    assert refusal(game, Store("g1")) == "covered"
    do(game, *map(Store, ROW[:5]))
    assert refusal(game, Store("f1")) == "warehouse_full"


def test_a_fetched_piece_takes_the_first_empty_cell_and_a_full_board_loses_nothing():
    game = game_with("A1 A2 A3", level=2)
    do(game, Store("c1"), Store("b1"), Fetch(1))
    shows(game, "A1 A3")
    assert refusal(game, Fetch(2)) == refusal(game, Fetch(0)) == "empty_slot"
    fill(game)
    assert refusal(game, Fetch(1)) == "board_full"
    assert stored(game) == ["FoodA02"]


def test_slots_cost_the_pinned_totals_up_to_thirty_two():
    game, totals = game_with("", level=2), {}
    assert refusal(game, Expand()) == "not_enough_gems"
    do(game, Give("Gem", 50_000 - 30))
    while game.allows(Expand()):
        do(game, Expand())
        totals[game.state.warehouse.slots] = 50_000 - gems(game)
    assert [totals[slots] for slots in (10, 15, 20, 26, 32)] == [350, 1425, 5215, 18_675, 42_465]
    assert refusal(game, Expand()) == "fully_expanded"


def test_sorting_goes_by_chain_and_then_level():
    game = game_with("R3 A10 G2 A9 R1", level=2)
    do(game, *map(Store, ROW[:5]), SortWarehouse())
    assert stored(game) == ["FoodA09", "FoodA10", "FruitA01", "FruitA03", "FoodGenerator02"]


def test_orders_are_served_from_the_board_before_the_warehouse():
    game = game_with("A5 A6 A5 G4", level=2)
    only_orders(game, "A5 A6")
    do(game, Store("a1"), Store("b1"), Deliver())
    shows(game, ". . . G4")
    assert (stored(game), coins(game)) == (["FoodA05"], 66 + 20)


def test_a_stored_generator_keeps_its_charge_and_its_timer_runs_on():
    game = game_with("G6", level=2)
    game.world.main_board.pieces["a1"].charge.taps = 2
    do(game, Tap("a1"), Store("a1"), Fetch(1), Tap("a1"), Store("a1"), Fetch(1))
    assert game.check(Tap("a1")).lacking == 180 * SECOND
    do(game, Store("a1"))
    game.advance(180 * SECOND)
    do(game, Fetch(1), Tap("a1"))


def test_a_stored_generator_still_counts_for_orders_and_for_selling():
    game = game_with("H4 H4", level=2)
    do(game, Store("a1"), Sell("b1"))
    assert "FruitA05" in makeable(game.world)
    do(game, Fetch(1))
    assert refusal(game, Sell("a1")) == "last_generator"


def test_the_guest_of_a_top_piece_waits_while_it_is_stored():
    game = game_with("G4", level=2)
    only_orders(game)
    assert not of_type(do(game, Give("FoodA15", 1), PlaceGift(), Store("b1")), OrderWithdrawn)
    do(game, Deliver())
    assert (coins(game), stored(game)) == (66 + 612, [])


@pytest.mark.parametrize(
    ("family", "finished", "parts"), [("Food", 4, 8), ("Toy", 5, 16), ("Flower", 6, 32)]
)
def test_the_generator_space_adds_fragments_up_to_the_first_working_level(family, finished, parts):
    game = game_with("", level=30, tables=switched(generator_space=True))
    do(game, *[Put(f"{family}Generator01", "a1"), Store("a1")] * (parts - 1))
    assert (stored(game), game.state.gifts) == ([], [])
    do(game, Put(f"{family}Generator03", "a1"), Store("a1"))
    assert [gift.id for gift in game.state.gifts] == [f"{family}Generator0{finished}"]
    assert game.state.warehouse.parts == {f"{family}Generator": 3}


@pytest.mark.parametrize(
    "options", [{"level": 30}, {"level": 29, "tables": switched(generator_space=True)}]
)
def test_the_generator_space_is_off_by_default_and_waits_for_level_thirty(options):
    game = game_with("G1", **options)
    do(game, Store("a1"))
    assert stored(game) == ["FoodGenerator01"]
