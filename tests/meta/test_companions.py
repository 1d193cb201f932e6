"""Module 06: the pets, and what each trick does to the merge game."""

import pytest

from game.content.meta.companions import SkillRow
from game.core.board.tapping import Tap
from game.core.cheats import Give, Put
from game.core.meta.events import TrickDone
from game.core.production.events import Produced
from game.meta.companions import Adopt, TakeAlong, Train
from tests.liveops.support import merge, top_up
from tests.meta.support import got, pouch, valley, view
from tests.support import coins, content, do, fill, gifts, of_type, only_orders, refusal


def test_there_are_at_least_six_pets_and_no_two_start_with_one_trick():
    first = [row.trick for row in content().tables.skills if row.from_level == 1]
    assert len(set(first)) == len(first) == len(content().tables.companions) >= 6


def test_a_pet_is_adopted_once_with_its_shards_and_the_first_sits_beside_the_board():
    game, price = valley(), content().meta.companions["Maple"].shards
    do(game, Give("ShardMaple", price - 1), Give("ShardPebble", 99))
    assert refusal(game, Adopt("Maple")) == "not_enough_supplies"
    assert refusal(game, Train("Maple")) == refusal(game, TakeAlong("Maple")) == "not_earned"
    do(game, Give("ShardMaple", 1))
    assert got(do(game, Adopt("Maple"))) == {"Maple": 1, "ShardMaple": -price}
    assert refusal(game, Adopt("Maple")) == "already_owned"
    do(game, Adopt("Pebble"))
    assert view(game)["pets"]["chosen"] == "Maple"


def test_nineteen_steps_of_shards_and_coins_lead_to_level_20():
    game, rows = valley(), content().tables.training
    do(game, Give("Maple", 1), Give("ShardMaple", sum(row.shards for row in rows)))
    do(game, Give("Coin", sum(row.coins for row in rows) - coins(game)), *[Train("Maple")] * 19)
    assert (view(game)["pets"]["levels"]["Maple"], pouch(game, "ShardMaple"), coins(game)) == (
        20,
        0,
        0,
    )
    assert refusal(game, Train("Maple")) == "top_level"


def with_skills(*skills, **changes):
    shipped = [row for row in content().tables.skills if row.companion != "Maple"]
    rows = [SkillRow(companion="Maple", **{"deed": "merges", "every": 1} | one) for one in skills]
    game = valley(skills=[*shipped, *rows], **changes)
    do(game, Give("Maple", 1))
    return game


def test_a_skill_has_a_base_a_step_for_each_level_and_a_level_at_which_it_is_learnt():
    game = with_skills(
        {"trick": "forage", "every": 10, "every_step": 2, "power": 3, "power_step": 4},
        {"trick": "tip", "from_level": 3, "power": 5, "power_step": 1},
    )
    do(game, Give("ShardMaple", 99), Give("Coin", 999), Train("Maple"))
    assert view(game)["pets"]["skills"] == {"forage": {"have": 0, "need": 8, "power": 7}}
    do(game, Train("Maple"))
    assert view(game)["pets"]["skills"]["tip"]["power"] == 5


@pytest.mark.parametrize(("trick", "currency"), [("forage", "Energy"), ("tip", "Coin")])
def test_a_gift_comes_with_every_third_deed(trick, currency):
    game = with_skills({"trick": trick, "every": 3, "power": 7})
    assert [got(merge(game)).get(currency, 0) for _ in range(7)] == [0, 0, 7, 0, 0, 7, 0]


def test_only_the_pet_beside_the_board_acts_and_a_change_starts_it_afresh():
    game = with_skills({"trick": "forage", "every": 3, "power": 7})
    merge(game, times=2)
    do(game, Adopt("Cinder"), TakeAlong("Cinder"))
    assert not of_type(merge(game, times=5), TrickDone)
    do(game, TakeAlong("Maple"))
    assert not of_type(merge(game, times=2), TrickDone)


def test_fetch_waits_for_a_need_and_brings_the_best_piece_within_its_power():
    game = with_skills({"trick": "fetch", "power": content().pieces["FruitA04"].equiv_energy})
    only_orders(game, "A1")
    do(game, Put("FoodA01", "g9"))
    assert not of_type(merge(game), TrickDone)
    only_orders(game, "R7")
    (done,) = of_type(merge(game), TrickDone)
    assert game.world.main_board.pieces[done.cell].id == "FruitA04"


def test_what_is_fetched_to_a_full_board_waits_among_the_gifts():
    game = with_skills({"trick": "fetch", "deed": "drops", "power": 4})
    only_orders(game, "J7")
    fill(game, "B1")
    del game.world.main_board.pieces["a2"]
    do(game, Tap("a3"))
    assert [piece[:4] for piece in gifts(game)] == ["JoyA"]


def tapped(trick, power):
    game = with_skills({"trick": trick, "deed": "drops", "power": power})
    only_orders(game, "J7")
    top_up(game)
    (drop,) = of_type(do(game, Tap("a3")), Produced)
    made = [one.id for one in game.world.main_board.pieces.values() if not one.charge]
    return drop.piece, made


def test_twin_copies_a_drop_and_lift_raises_it():
    drop, made = tapped("twin", 9)
    assert made == [drop, drop]
    drop, made = tapped("lift", 9)
    assert made == [content().merges_into[drop]]


def test_wake_ends_a_rest_for_no_gems_if_that_is_within_its_power():
    for power, is_woken in ((1, False), (999, True)):
        game = with_skills({"trick": "wake", "power": power})
        charge = game.world.main_board.pieces["a3"].charge
        charge.taps = 1
        do(game, Tap("a3"))
        assert "Gem" not in got(merge(game))
        assert game.allows(Tap("a3")) == is_woken


def test_unlock_opens_a_chest_that_is_counting_down():
    game = with_skills({"trick": "unlock", "power": 999})
    do(game, Put("SimpleChest01", "g9"), Tap("g9"))
    assert refusal(game, Tap("g9")) == "unlocking"
    assert "Gem" not in got(merge(game))
    assert game.allows(Tap("g9"))


def test_pop_frees_the_piece_in_a_bubble():
    game = with_skills({"trick": "pop", "power": 999})
    do(game, Put("FoodA05", "g9"))
    piece = game.world.main_board.pieces["g9"]
    piece.bursts_at = game.state.now + 1000
    merge(game)
    game.advance(2000)
    assert (game.world.main_board.pieces["g9"].id, piece.bursts_at) == ("FoodA05", None)
