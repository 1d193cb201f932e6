"""What the patrol and the well tell the player in advance."""

from collections import Counter

from game.base.units import CERTAIN, DAY, MINUTE
from game.content.meta.well import WishRow
from game.core.cheats import Give, JumpToChapter
from game.meta.patrol import SendSled, next_route_from, route, time_to_next_round
from game.meta.wish_odds import PUBLISHED_STEP, prospects
from tests.meta.support import ROUND_PATROL, only_one, valley
from tests.support import do, fresh, tuned


def test_the_next_round_is_counted_down_only_while_the_sled_runs():
    game = valley()
    assert time_to_next_round(game.world) is None
    do(game, SendSled())
    game.advance(7 * MINUTE)
    assert time_to_next_round(game.world) == 5 * MINUTE
    game.advance(DAY)
    assert time_to_next_round(game.world) is None


def test_a_later_route_is_announced_only_if_the_story_reaches_it():
    beyond = only_one("patrol_finds", from_chapter=10_000)
    game = fresh(tables=tuned(**ROUND_PATROL | {"patrol_finds": beyond}))
    assert next_route_from(game.world) == 3
    assert route(game.world, 3).coins_per_hour == 2 * route(game.world).coins_per_hour
    do(game, JumpToChapter(3))
    assert next_route_from(game.world) is None


def awkward_pool(missing_percent):
    pets = ["Cinder", "Biscuit", "Maple"]
    rows = [
        WishRow(pool="paws", prize=number, rarity=rarity, items=pets, weight=1)
        for number, rarity in enumerate(("grand", "rare", "common"), 1)
    ]
    pools = only_one("wish_pools", id="paws", missing_percent=missing_percent)
    game = valley(wishes=rows, wish_pools=pools)
    do(game, Give("Cinder", 1))
    return prospects(game.world, pools[0])


def test_thirds_are_published_so_that_they_add_up_exactly():
    rarities = Counter()
    for one in awkward_pool(100):
        assert one.odds % PUBLISHED_STEP == 0 and abs(one.odds - CERTAIN / 9) < PUBLISHED_STEP
        rarities[one.rarity] += one.odds
    assert sorted(rarities.values()) == [333_330, 333_330, 333_340]


def test_only_what_is_missing_is_ever_called_favoured():
    assert {one.item for one in awkward_pool(150) if one.is_favoured} == {"Biscuit", "Maple"}
    assert not any(one.is_favoured for one in awkward_pool(50))
