"""Modules 13 and 02: wishes, and choice bundles."""

from collections import Counter

import pytest

from game.content.meta.well import WishRow
from game.core.cheats import Give
from game.core.meta.events import Wished
from game.meta.bundles import OpenBundle
from game.meta.well import FreeWish, WatchForWish, Wish
from tests.meta.support import got, pouch, to_the_last_moment, valley, view
from tests.support import content, do, gems, of_type, refusal, reloaded

POOLS = ("copper", "paws", "silk")


def rigged(grand_weight=1, grand=("Treat",), common_weight=10**9):
    rows = [
        row
        for pool in POOLS
        for row in (
            WishRow(pool=pool, prize=1, rarity="grand", items=grand, weight=grand_weight),
            WishRow(pool=pool, prize=2, rarity="common", items=["Thanks"], weight=common_weight),
        )
    ]
    game = valley(wishes=rows)
    do(game, Give("Gem", 10**6))
    return game


def prizes(game, *commands):
    return [prize for event in of_type(do(game, *commands), Wished) for prize in event.prizes]


def grand_at(drawn):
    return [number for number, prize in enumerate(drawn, 1) if prize.rarity == "grand"]


@pytest.mark.parametrize(
    ("tickets", "ten", "paid"),
    [
        (0, False, {"Gem": -30}),
        (0, True, {"Gem": -300}),
        (5, False, {"WishTicket": -1}),
        (4, True, {"WishTicket": -4, "Gem": -180}),
        (12, True, {"WishTicket": -10}),
    ],
)
def test_a_wish_is_30_gems_ten_are_300_and_a_ticket_stands_in_for_30(tickets, ten, paid):
    game = rigged()
    do(game, Give("WishTicket", tickets))
    assert got(do(game, Wish("copper", ten))) == paid | {"Thanks": 10 if ten else 1}


def test_ten_wishes_that_cannot_be_paid_take_no_ticket():
    game = valley()
    do(game, Give("WishTicket", 9), Give("Gem", 29 - gems(game)))
    assert refusal(game, Wish("copper", ten=True)) == "not_enough_gems"


def test_the_free_wish_and_the_adverts_are_each_once_a_day_over_all_pools():
    game = rigged()
    assert got(do(game, FreeWish("paws"), WatchForWish("paws"))) == {"Thanks": 2}
    to_the_last_moment(game)
    assert refusal(game, FreeWish("silk")) == "used_up_today"
    assert refusal(game, WatchForWish("silk")) == "adverts_used"
    game.advance(1)
    do(game, FreeWish("paws"), WatchForWish("paws"))
    assert view(game)["well"]["pools"]["paws"]["pity_in"] == 36 - 4


@pytest.mark.parametrize(("pool", "pity"), [("copper", 20), ("paws", 36), ("silk", 42)])
def test_each_of_ten_wishes_counts_towards_its_own_pools_pity(pool, pity):
    game = rigged()
    do(game, *(Wish(other, ten=True) for other in POOLS if other != pool))
    first = prizes(game, *[Wish(pool, ten=True)] * 3)
    drawn = first + prizes(reloaded(game).game, *[Wish(pool, ten=True)] * 6)
    assert grand_at(drawn) == list(range(pity, 91, pity))


def test_an_early_grand_prize_restarts_the_count_only_where_the_pool_says_so():
    game = rigged(grand_weight=10**9, common_weight=1)
    do(game, Wish("copper", ten=True), Wish("paws", ten=True))
    pools = view(game)["well"]["pools"]
    assert (pools["copper"]["pity_in"], pools["paws"]["pity_in"]) == (10, 36)


def test_what_is_missing_is_favoured_within_its_rarity_alone():
    game = rigged(grand=["Maple", "Pebble"], grand_weight=1, common_weight=9)
    do(game, Give("Maple", 1))
    odds = {one["item"]: one["odds_ppm"] for one in view(game)["well"]["pools"]["paws"]["odds"]}
    assert odds == {"Maple": 40_000, "Pebble": 60_000, "Thanks": 900_000}


def test_the_draws_follow_the_published_odds():
    game = valley()
    do(game, Give("Gem", 10**6))
    odds = Counter()
    for one in view(game)["well"]["pools"]["copper"]["odds"]:
        odds[one["item"]] += one["odds_ppm"] / 10**6
    drawn = [one for one in prizes(game, *[Wish("copper", ten=True)] * 400) if not one.by_pity]
    shares = {item: n / len(drawn) for item, n in Counter(one.item for one in drawn).items()}
    assert shares == pytest.approx(odds, abs=0.02)


@pytest.mark.parametrize("pool", POOLS)
def test_the_published_odds_add_up(pool):
    odds = view(valley())["well"]["pools"][pool]["odds"]
    assert sum(one["odds_ppm"] for one in odds) == pytest.approx(10**6, abs=len(odds))


@pytest.mark.parametrize(
    ("item", "instead"),
    [
        ("Maple", content().meta.companions["Maple"].duplicate),
        ("HatAurora", content().tables.well.duplicate_look),
    ],
)
def test_a_second_of_one_pet_or_look_turns_into_something_else_even_within_ten(item, instead):
    game = rigged(grand=[item], grand_weight=10**9, common_weight=1)
    events = do(game, Wish("paws", ten=True))
    assert got(events) == {"Gem": -300, item: 1} | {one: 9 * n for one, n in instead.items()}
    assert [one.is_new for one in of_type(events, Wished)[0].prizes] == [True] + [False] * 9


def test_a_pool_is_shut_with_the_system_that_it_serves():
    game = valley(switches={"companions": False})
    assert refusal(game, FreeWish("paws")) == "switched_off"
    assert list(view(game)["well"]["pools"]) == ["silk", "copper"]


def test_a_bundle_gives_the_one_prize_that_is_chosen():
    game = valley()
    do(game, Give("ShardBundle", 1))
    assert refusal(game, OpenBundle("ShardBundle", 9)) == "no_such_choice"
    chosen = content().meta.bundles["ShardBundle"][2].rewards
    assert got(do(game, OpenBundle("ShardBundle", 3))) == chosen | {"ShardBundle": -1}
    assert refusal(game, OpenBundle("ShardBundle", 3)) == "not_enough_supplies"


def test_a_bundle_is_not_wasted_on_a_look_that_is_owned():
    game = valley()
    do(game, Give("OutfitBundle", 2), OpenBundle("OutfitBundle", 1))
    assert refusal(game, OpenBundle("OutfitBundle", 1)) == "already_owned"
    assert pouch(game, "OutfitBundle") == 1
