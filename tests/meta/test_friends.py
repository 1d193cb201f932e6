"""Module 26: friendships, and the shop of favours."""

from dataclasses import replace

import pytest

from game.content.meta.perks import Perk
from game.core.cheats import Give
from game.meta.events import HeartsGained, Tipped
from game.meta.favours import BuyFavour
from game.meta.friends import GiveTreat, Talk
from tests.liveops.support import deliver
from tests.meta.support import got, next_day, only_one, to_the_last_moment, valley, view
from tests.support import content, do, of_type, order_for, refusal, with_rows


def host(game, guest, coins=100):
    order = replace(order_for(game, "A3"), coins=coins, customer=guest)
    game.state.orders.open[-1] = order
    return deliver(game, order)


def friends_with(guest, level):
    levels = with_rows("friendship", lambda row: {"hearts": 1})
    game = valley(friendship=levels, friends={"treat_hearts": 1})
    do(game, Give("Treat", level), *[GiveTreat(guest), Talk(guest)] * level)
    return game


def test_orders_and_treats_bring_hearts_and_a_talk_spends_them_on_the_level():
    levels = with_rows("friendship", lambda row: {"hearts": 10})
    game = valley(friendship=levels, friends={"order_hearts": 2, "treat_hearts": 7})
    do(game, Give("Treat", 1), GiveTreat("osk"))
    host(game, "osk")
    host(game, "pip")
    assert refusal(game, Talk("osk")) == "not_enough_hearts"
    assert refusal(game, GiveTreat("osk")) == "not_enough_supplies"
    assert not of_type(host(game, "osk"), Tipped)
    assert got(do(game, Talk("osk"))) == levels[0].rewards
    assert view(game)["friendship"]["friends"]["osk"] == {"level": 1, "hearts": 1}


@pytest.mark.parametrize(("level", "coins", "gem_share"), [(1, 110, 0.05), (2, 120, 0.10)])
def test_a_friend_pays_1_1_or_1_2_times_with_a_gem_5_or_10_times_in_100(level, coins, gem_share):
    game = friends_with("osk", level)
    paid = [got(host(game, "osk")) for _ in range(800)]
    assert {one["Coin"] for one in paid} == {coins}
    assert sum(one.get("Gem", 0) for one in paid) / 800 == pytest.approx(gem_share, abs=0.022)
    assert got(host(game, "pip"))["Coin"] == 100


def test_a_tip_of_less_than_a_coin_is_carried_over():
    game = friends_with("osk", 1)
    assert [got(host(game, "osk", coins=4))["Coin"] for _ in range(5)] == [4, 4, 5, 4, 5]


def test_at_the_top_level_no_treat_is_taken():
    game = friends_with("osk", len(content().tables.friendship))
    do(game, Give("Treat", 1))
    assert refusal(game, GiveTreat("osk")) == refusal(game, Talk("osk")) == "top_level"
    assert refusal(game, GiveTreat("thale")) == "no_such_choice"


def test_the_first_favour_has_weight_30_base_1_growth_1_and_no_limit():
    row = content().meta.favours[Perk.TIPS]
    assert (row.weight, row.base, row.growth, row.top_level) == (30, 1, 1, None)


def test_a_favour_grows_by_one_level_a_day_and_its_price_with_it():
    favours = only_one("favours", base=3, growth=2, price=10, price_step=5, top_level=2)
    game, buy = valley(favours=favours), BuyFavour(Perk.TIPS)
    do(game, Give("Thanks", 100))
    assert (got(do(game, buy)), view(game)["perks"]["tips"]) == ({"Thanks": -10}, 3)
    to_the_last_moment(game)
    assert refusal(game, buy) == "sold_out"
    game.advance(1)
    assert (got(do(game, buy)), view(game)["perks"]["tips"]) == ({"Thanks": -15}, 5)
    next_day(game)
    assert refusal(game, buy) == "top_level"
    assert refusal(game, BuyFavour(Perk.HAUL)) == "no_such_offer"
    assert {one["level"] for one in view(game)["friendship"]["friends"].values()} == {0}


def test_the_favours_on_offer_change_with_the_day():
    game, offers = valley(), set()
    for _ in range(10):
        offers.add(frozenset(view(game)["friendship"]["favours_on_offer"]))
        next_day(game)
    assert len(offers) > 2 and {len(one) for one in offers} == {3}


def test_no_treat_is_wasted_on_a_friend_who_has_the_hearts_for_every_level():
    levels = with_rows("friendship", lambda row: {"hearts": 2})
    game = valley(friendship=levels, friends={"treat_hearts": 2})
    do(game, Give("Treat", len(levels) + 1), *[GiveTreat("osk")] * len(levels))
    assert refusal(game, GiveTreat("osk")) == "enough_hearts"
    do(game, *[Talk("osk")] * len(levels))


@pytest.mark.parametrize("strategy", ["LadderOrder", content().tables.hoard_orders[0].strategy])
def test_an_events_own_order_brings_its_hidden_guest_no_hearts_and_no_tip(strategy):
    game = friends_with("osk", 1)
    order = replace(order_for(game, "A3", strategy=strategy), coins=100, customer="osk")
    game.state.orders.open[-1] = order
    assert not of_type(deliver(game, order), (Tipped, HeartsGained))
