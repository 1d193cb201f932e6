from collections import Counter

import pytest

from game.base.refusal import Reason
from game.core.cheats import JumpToLevel
from game.core.story.building import Build
from game.core.story.events import Built, LevelReached
from game.core.story.levels import level_cost
from tests.overlaid import under
from tests.support import content, do, fresh, of_type, refusal, reloaded, rich


def triangular(**values):
    return under("triangular-levels", **values)


def play(game, builds):
    """The price of each build, and the builds that brought a level."""
    steps = [do(game, Build()) for _ in range(builds)]
    prices = [of_type(events, Built)[0].coins for events in steps]
    return prices, [n for n, events in enumerate(steps, 1) if of_type(events, LevelReached)]


@pytest.mark.parametrize("values", [{}, {"story__level_mode": "coin"}, {"story__cost_percent": 20}])
def test_levels_come_at_builds_2_5_9_14_and_20(values):
    assert play(rich(tables=triangular(**values)), 21)[1] == [2, 5, 9, 14, 20]


def test_each_level_takes_15_xp_more():
    world = fresh(tables=triangular()).world
    assert [level_cost(world, level) for level in range(1, 6)] == [30, 45, 60, 75, 90]


def test_the_gates_are_those_observed():
    prices, _ = play(rich(tables=triangular()), 17)
    assert prices[9:14] == [54, 26, 26, 54, 26]
    assert Counter(prices[8:]) == {26: 5, 54: 4}
    assert Counter(prices) == {26: 7, 54: 4, 24: 3, 16: 2, 46: 1}


def test_a_gate_follows_the_value_of_its_coin_piece():
    prices, _ = play(rich(tables=triangular(resources__CoinChess05__amount=100)), 10)
    assert prices[9] == 92


def test_the_story_ends_at_level_47():
    game = fresh(tables=triangular())
    assert refusal(game, JumpToLevel(48)) is Reason.LEVEL_OUT_OF_REACH
    do(game, JumpToLevel(47))
    assert len(game.state.story.built) == 47 * 48 // 2 - 1


def test_a_save_keeps_its_level_and_takes_the_other_prices_in_either_direction():
    game = reloaded(rich(builds=13), triangular()).game
    # Level 4 began at build 9, so four of its five gates are behind.
    assert (game.state.story.level, game.state.story.progress) == (4, 60)
    assert play(game, 1) == ([26], [1])
    game = reloaded(game, content()).game
    assert (game.state.story.level, game.state.story.progress) == (5, 0)
    assert play(game, 1) == ([42], [])
