import pytest

from game.content.story import LevelMode
from game.core.cheats import JumpToLevel
from game.core.economy.events import Cause, CurrencyChanged, GiftQueued
from game.core.production.boost import SetBoost
from game.core.story.building import Build
from game.core.story.chapters import open_points
from game.core.unlocks import unlocked_at
from tests.support import (
    content,
    do,
    fresh,
    of_type,
    refusal,
    reloaded,
    rich,
    switched,
    tuned,
    with_rows,
)

BY_EXP = tuned(story={"level_mode": LevelMode.EXP})


def levels_after(game, builds):
    return [do(game, Build()) and game.state.story.level for _ in range(builds)]


def test_levels_fall_on_the_same_builds_in_the_most_contrary_order():
    game, levels = rich(), []
    for _ in range(16):
        do(game, Build(open_points(game.world)[-1].id))
        levels.append(game.state.story.level)
    assert [levels.index(level) + 1 for level in (2, 3, 4, 5)] == [5, 8, 12, 16]


def test_surplus_coins_carry_over_and_can_span_levels():
    prices = with_rows("build_prices", lambda row: row.build == 1 and {"coins": 220})
    story = rich(1, tuned(build_prices=prices)).state.story
    assert (story.level, story.progress) == (3, 220 - 214)


def test_both_modes_level_up_on_the_same_builds_through_level_63():
    assert levels_after(rich(0, BY_EXP), 762) == levels_after(rich(), 762)
    assert sum(row.exp for row in content().tables.levels) == 46_200


@pytest.mark.parametrize("builds", [0, 3, 15, 50, 700])
@pytest.mark.parametrize("modes", [(content(), BY_EXP), (BY_EXP, content())])
def test_changing_the_mode_changes_nothing_of_the_pace(builds, modes):
    before, after = modes
    converted, native = reloaded(rich(builds, before), after).game, rich(builds, after)
    assert converted.state.story == native.state.story


def test_where_the_modes_part_ways_conversion_keeps_the_level_and_the_share():
    game = rich(1100)
    level, share = (
        game.state.story.level,
        game.state.story.progress / content().story.levels[game.state.story.level].coins,
    )
    story = reloaded(game, BY_EXP).game.state.story
    assert story.level == level
    assert story.progress / content().story.levels[level].exp == pytest.approx(share, abs=0.01)


def test_a_new_player_gets_120_gems_180_energy_and_a_starter_chest_by_level_10():
    events = do(fresh(), JumpToLevel(10))
    paid = [event for event in of_type(events, CurrencyChanged) if event.cause is Cause.WELCOME]
    totals = [sum(e.amount for e in paid if e.currency == name) for name in ("Gem", "Energy")]
    assert totals == [120, 180]
    assert [e.piece for e in of_type(events, GiftQueued)].count("StarterChest01") == 1
    assert sorted(content().story.welcome) == list(range(2, 11))


def test_boosts_trays_and_the_popup_all_read_the_one_table_of_unlocks():
    early = with_rows("unlocks", lambda row: row.feature in ("boost_2", "tray_2") and {"level": 1})
    assert refusal(fresh(), SetBoost(2)) == "not_unlocked"
    game = fresh(tables=tuned(unlocks=early))
    do(game, SetBoost(2))
    assert len(game.state.orders.open) == 2
    assert {row.feature for row in unlocked_at(game.content, 1)} == {"boost_2", "tray_2"}


def test_a_feature_that_is_switched_off_is_not_announced():
    assert "generator_space" not in [row.feature for row in unlocked_at(content(), 30)]
    assert "generator_space" in [r.feature for r in unlocked_at(switched(generator_space=True), 30)]


@pytest.mark.parametrize(("builds", "percent"), [(4, 10), (144, 50), (20, 250)])
def test_changing_the_multiplier_under_a_save_leaves_levels_on_their_builds(builds, percent):
    game = reloaded(rich(builds), tuned(story={"cost_percent": percent})).game
    assert levels_after(game, 30) == levels_after(rich(builds), 30)
