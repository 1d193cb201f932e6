import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.core.cheats import Give, JumpToLevel
from game.core.economy.buying_energy import BuyEnergy
from game.core.shop.buying import BuyOffer
from game.core.shop.stocking import RefreshShop, all_offers
from game.session import ManualClock, Session
from tests.support import (
    START,
    content,
    do,
    energy,
    fill,
    game_with,
    gems,
    refusal,
    reloaded,
    shows,
)

ALL_FAMILIES = "G6 H6 ClothingGenerator05 JoyGenerator06 ToyGenerator05 FlowerGenerator06"
FREE_CHEST = 9


def shelves(game):
    return [(offer.piece, offer.gems, offer.stock) for offer in all_offers(game.world)]


def test_it_opens_stocked_on_reaching_level_three():
    game = game_with("G4")
    do(game, JumpToLevel(2))
    assert refusal(game, BuyOffer(1)) == refusal(game, RefreshShop()) == "not_unlocked"
    do(game, JumpToLevel(3))
    assert len(shelves(game)) == 9
    assert shelves(game)[6:] == [
        ("CoinChest01", 25, 1),
        ("EnergyChest01", 10, 1),
        ("DailyChest01", 0, 1),
    ]
    assert refusal(game, BuyOffer(10)) == "no_such_offer"


def test_the_six_slots_keep_to_their_tiers():
    game, rare = game_with(ALL_FAMILIES, level=41), set()
    for _ in range(300):
        slots = shelves(game)[:6]
        assert len({piece for piece, *_ in slots}) == 6
        for piece, price, stock in slots[:3]:
            assert (3 <= int(piece[-2:]) <= 7, 1 <= price <= 13, stock) == (True, True, 5)
        for piece, price, stock in slots[3:5]:
            assert (8 <= int(piece[-2:]) <= 10, 25 <= price <= 140, stock) == (True, True, 5)
        rare.add(slots[5])
        game.advance(15 * MINUTE)
    parts = {"Food": 40, "Fruit": 40, "Flower": 45, "Joy": 45, "Toy": 45, "Clothing": 80}
    assert {(f"{family}Generator01", price, 1) for family, price in parts.items()} < rare
    assert ("FoodA11", 170, 5) in rare
    assert not any(content().pieces[piece].instant_order for piece, *_ in rare)


def test_only_products_that_the_player_could_make_are_offered():
    game, chains = game_with("G4", level=20), set()
    for _ in range(50):
        chains |= {piece[:-2] for piece, *_ in shelves(game)[:5]}
        game.advance(15 * MINUTE)
    assert chains == {"FoodA"}


def test_a_slot_sells_five_onto_the_board_or_else_into_the_gifts():
    game = game_with("G4", level=3)
    piece, price, _ = shelves(game)[0]
    do(game, Give("Gem", 5 * price - 30), BuyOffer(1))
    assert game.world.main_board.pieces["b1"].id == piece
    fill(game)
    do(game, *[BuyOffer(1)] * 4)
    assert ([gift.id for gift in game.state.gifts], gems(game)) == ([piece] * 4, 0)
    assert refusal(game, BuyOffer(1)) == "sold_out"
    assert refusal(game, BuyOffer(2)) == "not_enough_gems"


def test_the_slots_restock_every_fifteen_minutes_or_for_twenty_gems():
    game = game_with(ALL_FAMILIES, level=41)
    do(game, BuyOffer(1))
    first = shelves(game)
    game.advance(15 * MINUTE - 1)
    assert shelves(game) == first == shelves(reloaded(game).game)
    game.advance(1)
    second = shelves(game)
    do(game, Give("Gem", 20 - gems(game)), RefreshShop())
    assert first != second != shelves(game)
    assert (second[0][2], gems(game)) == (5, 0)


def test_the_free_chest_comes_once_a_utc_day_whatever_is_refreshed():
    game = game_with("", level=3)
    do(game, BuyOffer(FREE_CHEST), RefreshShop())
    shows(game, "DailyChest01")
    game.advance(12 * HOUR - 1)
    assert refusal(game, BuyOffer(FREE_CHEST)) == "sold_out"
    game.advance(1)
    do(game, BuyOffer(FREE_CHEST))
    assert gems(game) == 10


def test_a_preset_keeps_the_days_purchases_as_it_moves_to_the_present():
    game = game_with("", level=3)
    do(game, BuyOffer(FREE_CHEST))
    game.state.move_to(game.state.utc + 400 * DAY)
    game.advance(0)
    assert refusal(game, BuyOffer(FREE_CHEST)) == "sold_out"


def test_energy_climbs_its_price_ladder_and_starts_again_each_day():
    game, prices = game_with(""), []
    do(game, Give("Gem", 1000))
    for wait in [0] * 6 + [12 * HOUR]:
        game.advance(wait)
        before = gems(game)
        do(game, BuyEnergy())
        prices.append(before - gems(game))
    assert (prices, energy(game)) == ([10, 20, 40, 80, 160, 160, 10], 800)


@pytest.mark.parametrize("lacking", [1, 10])
def test_energy_is_not_sold_on_credit(lacking):
    game = game_with("")
    do(game, Give("Gem", -20 - lacking))
    assert refusal(game, BuyEnergy()) == "not_enough_gems"


def test_setting_the_clock_back_brings_no_second_free_chest_or_cheap_energy():
    clock = ManualClock(START)
    session = Session(game_with("", level=3), clock)
    do(session.game, BuyOffer(FREE_CHEST), BuyEnergy())
    for step in (-3 * DAY, HOUR):
        clock.now += step
        session.tick()
    assert refusal(session.game, BuyOffer(FREE_CHEST)) == "sold_out"
    assert session.game.check(BuyEnergy()).gems == 20
