from collections import Counter

import pytest

from game.base.units import SECOND
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.skipping import Skip
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Put
from game.core.chests.choosing import Choose
from game.core.chests.events import ChestUnlocked, ChoicesOffered, Unpacked
from game.core.warehouse.storing import Fetch, Store
from tests.support import (
    content,
    do,
    energy,
    fill,
    game_with,
    gems,
    of_type,
    only_orders,
    refusal,
    reloaded,
    shows,
)

NAMED = """
DailyChest01 DailyChest02 DailyChest03 CoinChest01 EnergyChest01 GemChest01 RedChest01 GreenChest01
StarterChest01 SimpleChest01 RoyalChestA01 CoreplayChest01 PicnicBasket01 DrinkCarrier01
BoxOfFries01 PotOfSeafood01 JoyGift01 FreshPass01 OrderChestA01 OrderChestB01 OrderChestC01
FoodChainPack01 FruitChainPack01 ClothingChainPack01 JoyChainPack01 ToyChainPack01 FlowerChainPack01
"""
PICK_ONE = """
GeneratorChest01 GeneratorChest02 OrderChoiceChest01 OrderChoiceChest02 OrderChoiceChest03
OrderChoiceChest04 PickChestA PickChestB FancyPickChestA FancyPickChestB
"""


def unpack(game, chest):
    do(game, Put(chest, "a1"))
    if game.allows(Skip("a1")):
        do(game, Skip("a1"))
    pieces = []
    while "a1" in game.world.main_board.pieces:
        (event,) = of_type(do(game, Tap("a1")), Unpacked)
        do(game, Clear(event.cell))
        pieces.append(event.piece)
    return pieces


def offered(game):
    return of_type(do(game, Tap("a1")), ChoicesOffered)[0].choices


@pytest.mark.parametrize("chest", NAMED.split())
def test_each_chest_gives_its_fixed_pieces_then_its_pool_for_no_energy_and_is_gone(chest):
    game, row = game_with(""), content().chests[chest]
    pieces, fixed = unpack(game, chest), list(Counter(row.fixed).elements())
    assert (len(pieces), pieces[: len(fixed)]) == (row.taps, fixed)
    assert set(pieces[len(fixed) :]) <= set(row.pool)
    assert energy(game) == 100


def test_an_order_chest_is_an_even_pool_of_food_and_fruit_from_four_to_seven():
    game = game_with("")
    pieces = Counter(piece for _ in range(1000) for piece in unpack(game, "OrderChestC01"))
    even = {f"{chain}A0{level}": 1 / 8 for chain in ("Food", "Fruit") for level in range(4, 8)}
    assert {p: n / pieces.total() for p, n in pieces.items()} == pytest.approx(even, abs=0.02)


def test_a_locked_chest_counts_down_from_its_first_tap():
    game = game_with("DailyChest01")
    game.advance(600 * SECOND)
    do(game, Tap("a1"))
    game.advance(60 * SECOND - 1)
    assert refusal(game, Tap("a1")) == "unlocking"
    assert of_type(game.advance(1), ChestUnlocked)
    assert of_type(do(game, Tap("a1")), Unpacked)


@pytest.mark.parametrize(("waited", "price"), [(None, 4), (0, 4), (900, 2), (1799, 1)])
def test_gems_skip_the_remaining_share_of_a_lock(waited, price):
    game = game_with("DailyChest03")
    if waited is not None:
        do(game, Tap("a1"))
        game.advance(waited * SECOND)
    do(game, Skip("a1"))
    assert gems(game) == 30 - price
    assert refusal(game, Skip("a1")) == "not_recharging"


def test_chests_merge_until_one_has_given_a_piece():
    game = game_with("CoinChest01 CoinChest01\nA5 A6")
    do(game, Skip("a1"), Move("a1", "b1"))
    shows(game, ". CoinChest02\nA5 A6")
    game = game_with("CoinChest01 CoinChest01\nA5 A6")
    do(game, Skip("a1"), Tap("a1"), Move("a1", "b1"), Move("a1", "b1"))
    shows(game, "CoinChest01 CoinChest01 C3\nA5 A6")


def test_a_full_board_costs_a_chest_nothing_and_it_can_still_be_discarded():
    game = game_with("PicnicBasket01")
    fill(game)
    assert refusal(game, Tap("a1")) == "board_full"
    assert game.check(Sell("a1")).caution == "unused"


def test_the_warehouse_neither_refills_a_chest_nor_stops_its_timer():
    game = game_with("OrderChestA01 DailyChest01", level=2)
    do(game, Tap("a1"), Tap("b1"), Clear("a2"), Store("a1"), Store("b1"))
    game.advance(60 * SECOND)
    assert of_type(do(game, Fetch(1), Fetch(1)), ChestUnlocked)
    do(game, Tap("a1"))
    assert "a1" not in game.world.main_board.pieces


@pytest.mark.parametrize("chest", PICK_ONE.split())
def test_a_pick_one_chest_offers_three_and_becomes_the_chosen_even_on_a_full_board(chest):
    game = game_with(chest)
    fill(game)
    choices = offered(game)
    assert len(set(choices)) == 3
    assert refusal(game, Choose("a1", 4)) == refusal(game, Choose("b1", 1)) == "no_such_choice"
    do(game, Choose("a1", 3))
    assert game.world.main_board.pieces["a1"].id == choices[2]


def test_neither_looking_again_nor_quitting_rerolls_the_choices_or_the_loot():
    game = game_with("GeneratorChest01 GeneratorChest01")
    assert offered(reloaded(game).game) == offered(game) == offered(game)
    do(game, Move("a1", "b1"))
    shows(game, "GeneratorChest01 GeneratorChest01")
    assert unpack(reloaded(game).game, "OrderChestC01") == unpack(game, "OrderChestC01")


def test_choosing_unseen_takes_what_a_look_would_have_shown():
    game = game_with("GeneratorChest02")
    second = offered(reloaded(game).game)[1]
    do(game, Choose("a1", 2))
    shows(game, second)


@pytest.mark.parametrize("seed", range(10))
def test_an_order_choice_offers_what_is_lacking_then_what_can_be_made(seed):
    game = game_with("OrderChoiceChest01 G4 H4", seed)
    only_orders(game, "R5")
    first, *others = offered(game)
    assert first == "FruitA05"
    assert set(others) <= {"FoodA04", "FoodA05", "FruitA04"}


def test_card_packs_turn_into_energy_and_the_special_one_is_kept():
    worth = {"Green": 10, "Blue": 15, "Red": 20, "Yellow": 80, "Purple": 100}
    for colour, amount in worth.items():
        game = game_with(f"CardPack{colour}01")
        do(game, Tap("a1"))
        assert (energy(game), game.world.main_board.pieces) == (100 + amount, {})
    assert refusal(game_with("CardPackSpecial01"), Tap("a1")) == "kept_for_album"
