"""Module 12: the sled."""

from collections import Counter

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.content.meta.patrol import PatrolFindRow, PatrolLuckRow, PatrolRouteRow
from game.core.cheats import Give, JumpToChapter
from game.core.meta.events import Hauled
from game.meta.patrol import QuickPatrol, SendSled, UnloadSled, WatchForPatrol
from tests.meta.support import ROUND_PATROL, got, to_the_last_moment, valley, view
from tests.support import do, energy, of_type, refusal


def sent(**changes):
    game = valley(**ROUND_PATROL | changes)
    do(game, SendSled())
    return game


def test_nothing_gathers_until_the_sled_is_sent_which_is_once():
    game = valley()
    game.advance(DAY)
    assert refusal(game, UnloadSled()) == "not_out"
    do(game, SendSled())
    assert refusal(game, UnloadSled()) == "nothing_to_collect"
    assert refusal(game, SendSled()) == "already_out"


def test_only_whole_rounds_of_six_minutes_pay_and_the_one_under_way_is_kept():
    game = sent()
    game.advance(6 * MINUTE - 1)
    assert refusal(game, UnloadSled()) == "nothing_to_collect"
    game.advance(11 * MINUTE + 1)
    assert got(do(game, UnloadSled())) == {"Coin": 20}
    game.advance(MINUTE)
    assert got(do(game, UnloadSled())) == {"Coin": 10}


@pytest.mark.parametrize(("minutes", "coins"), [(1439, 2390), (1440, 2400), (9999, 2400)])
def test_the_sled_is_full_after_1440_minutes(minutes, coins):
    game = sent()
    game.advance(minutes * MINUTE, away=True)
    assert got(do(game, UnloadSled())) == {"Coin": coins}
    assert refusal(game, UnloadSled()) == "nothing_to_collect"


def test_the_rate_follows_the_story():
    game = sent()
    do(game, JumpToChapter(3))
    game.advance(HOUR)
    assert got(do(game, UnloadSled())) == {"Coin": 200}


def test_unloading_often_loses_neither_a_fraction_of_a_coin_nor_a_rare_find():
    slow = [PatrolRouteRow(from_chapter=1, coins_per_hour=3)]
    finds = [PatrolFindRow(item="Treat", from_chapter=1, every=25, most=9)]
    game, total = sent(patrol_routes=slow, patrol_finds=finds), Counter()
    for _ in range(20):
        game.advance(30 * MINUTE)
        total.update(got(do(game, UnloadSled())))
    assert total == {"Coin": 30, "Treat": 4}


def test_a_find_has_its_own_limit_and_no_multiplier():
    finds = [PatrolFindRow(item="Treat", from_chapter=1, every=10, most=4)]
    game = sent(patrol_finds=finds, patrol_luck=[PatrolLuckRow(percent=150, weight=1)])
    game.advance(DAY)
    assert got(do(game, UnloadSled())) == {"Coin": 3600, "Treat": 4}


def test_a_quick_patrol_is_360_minutes_for_15_energy_and_leaves_the_sled_alone():
    game = sent()
    game.advance(HOUR)
    assert got(do(game, QuickPatrol())) == {"Coin": 600, "Energy": -15}
    assert view(game)["patrol"]["haul"] == {"Coin": 100}
    do(game, Give("Energy", 14 - energy(game)))
    assert refusal(game, QuickPatrol()) == "no_energy"


def test_three_quick_patrols_and_one_for_an_advert_are_counted_apart_by_the_day():
    game = sent()
    assert got(do(game, WatchForPatrol())) == {"Coin": 600}
    do(game, *[QuickPatrol()] * 3)
    to_the_last_moment(game)
    assert refusal(game, QuickPatrol()) == "used_up_today"
    assert refusal(game, WatchForPatrol()) == "adverts_used"
    game.advance(1)
    do(game, *[QuickPatrol()] * 3, WatchForPatrol())


def test_the_multipliers_1_and_1_2_and_1_5_fall_65_to_25_to_10():
    game, seen = valley(patrol={"quick_limit": 2000, "quick_energy": 0}), Counter()
    for _ in range(2000):
        seen[of_type(do(game, QuickPatrol()), Hauled)[0].luck_percent] += 1
    shares = {luck: count / 2000 for luck, count in seen.items()}
    assert shares == pytest.approx({100: 0.65, 120: 0.25, 150: 0.10}, abs=0.03)
