"""Modules 10 and 09: outfits and collections, and what each perk does."""

import pytest

from game.base.units import HOUR
from game.content.meta.perks import CollectionRow
from game.core.cheats import Give, Put
from game.core.player.looks import Wear
from game.meta.collecting import FinishCollection
from game.meta.companions import Train
from game.meta.friends import GiveTreat
from game.meta.patrol import SendSled, UnloadSled
from tests.liveops.support import earn_coins, top_up
from tests.meta.support import ROUND_PATROL, got, rest, valley, view
from tests.support import content, do, drops, energy, refusal, reloaded, switched

AURORA = ("HatAurora", "ScarfAurora", "CoatAurora", "CharmAurora")


def perks(game):
    return {perk: size for perk, size in view(game)["perks"].items() if size}


def test_each_garment_gives_5_and_a_set_0_50_100_and_150_while_worn():
    game, seen = valley(), []
    do(game, *(Give(look, 1) for look in AURORA))
    assert perks(game) == {}
    for look in AURORA:
        do(game, Wear(look))
        seen.append((perks(game)["thrift"], perks(game).get("haste", 0)))
    assert seen == [(5, 0), (10, 50), (15, 100), (20, 150)]
    do(game, Wear("HatPlain"))
    assert perks(game) == {"thrift": 15, "haste": 100}


def test_the_wardrobe_takes_only_what_is_owned_and_gives_nothing_while_it_is_off():
    game = valley()
    assert refusal(game, Wear("SkinGlacier")) == refusal(game, Wear("TitleHost")) == "not_earned"
    do(game, Give("HatAurora", 1), Wear("HatAurora"))
    off = reloaded(game, switched(wardrobe=False)).game
    assert perks(off) == {} and refusal(off, Wear("HatPlain")) == "switched_off"
    assert perks(reloaded(off, content()).game) == {"thrift": 5}


def test_the_first_two_collections_give_0_4_and_2_percent():
    assert [row.per_mille for row in content().tables.collections[:2]] == [4, 20]


def test_each_part_must_reach_its_own_level_and_the_perk_is_then_taken_once():
    needs = {"Maple": 2, "Pebble": 1, "HatBaker": 1, "FoodA09": 1}
    game = valley(collections=[CollectionRow(id="C", needs=needs, perk="tips", per_mille=4)])
    do(game, Give("Maple", 1), Give("Pebble", 1), Give("HatBaker", 1), Put("FoodA09", "a1"))
    assert view(game)["collections"]["C"]["lacks"] == ["Maple"]
    assert refusal(game, FinishCollection("C")) == "not_done"
    do(game, Give("ShardMaple", 99), Give("Coin", 999), Train("Maple"))
    assert perks(game) == {}
    assert got(do(game, FinishCollection("C"))) == {}
    assert perks(reloaded(game).game) == {"tips": 4}
    assert refusal(game, FinishCollection("C")) == "already_claimed"


def with_a_quarter_more(perk, **changes):
    row = CollectionRow(id="C", needs={"HatPlain": 1}, perk=perk, per_mille=250)
    game = valley(collections=[row], **changes)
    do(game, FinishCollection("C"))
    return game


def test_tips_add_to_an_orders_coins():
    assert got(earn_coins(with_a_quarter_more("tips"), 100))["Coin"] == 125


def test_haste_shortens_a_rest():
    assert rest(with_a_quarter_more("haste")) == pytest.approx(rest(valley()) / 1.25, abs=0.001)


def test_haul_adds_to_the_sleds_coins():
    game = with_a_quarter_more("haul", **ROUND_PATROL)
    do(game, SendSled())
    game.advance(HOUR)
    assert got(do(game, UnloadSled())) == {"Coin": 125}


def test_thrift_gives_energy_back():
    game = with_a_quarter_more("thrift")
    top_up(game)
    before = energy(game)
    spent = sum(drop.energy for drop in drops(game, 40, "a3"))
    assert before - energy(game) == spent - spent // 4 > 0


def test_hearts_add_to_a_treat():
    game = with_a_quarter_more("hearts", friends={"treat_hearts": 8})
    do(game, Give("Treat", 1), GiveTreat("wen"))
    assert view(game)["friendship"]["friends"]["wen"]["hearts"] == 10
