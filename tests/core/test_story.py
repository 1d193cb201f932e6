import pytest

from game.content.story import BuildPriceRow, ChapterRow
from game.core.cheats import Give, JumpToLevel
from game.core.popups import Dismiss, due_popups
from game.core.story.building import Build
from game.core.story.chapters import current_chapter, markers, open_points
from game.engine.digest import digest
from game.script.view import state_view
from tests.support import (
    coins,
    content,
    do,
    energy,
    fresh,
    game_with,
    refusal,
    reloaded,
    shows,
    tuned,
)


def rich(builds=0, tables=None):
    game = fresh(tables=tables)
    do(game, Give("Coin", 1000), *[Build()] * builds)
    return game


def gifts(game):
    return [gift.id for gift in game.state.gifts]


def test_the_starting_coins_buy_three_builds():
    game = fresh()
    do(game, Build("1001_90"), Build("1001_2"), Build("1001_1"))
    assert coins(game) == 0
    assert refusal(game, Build()) == "not_enough_coins"


def test_refused_builds():
    game = rich(1)
    assert refusal(game, Build("1001_90")) == "already_built"
    assert refusal(game, Build("1001_1")) == "locked"


def test_after_the_chapter_the_fund_takes_the_next_prices_and_pays_their_rewards():
    game = rich(16)
    before = coins(game)
    do(game, *[Build("fund")] * 4, Build())
    assert (before - coins(game), game.state.story.level) == (40 + 45 + 45 + 50 + 50, 6)
    assert {"FoodGenerator01", "ClothingGenerator05"} <= set(gifts(game))
    assert refusal(rich(1), Build("fund")) == "locked"


@pytest.mark.parametrize(("level", "builds"), [(10, 47), (15, 87), (30, 250), (35, 316)])
def test_the_level_cheat_takes_the_pinned_number_of_builds(level, builds):
    game = fresh()
    do(game, JumpToLevel(level))
    assert (game.state.story.level, state_view(game)["builds"]) == (level, builds)


def test_the_story_ends_at_build_1131_and_level_83_with_orders_going_on():
    game = game_with("G4")
    do(game, JumpToLevel(83), Give("Coin", 10**6))
    while game.allows(Build()):
        do(game, Build())
    assert (game.state.story.level, state_view(game)["builds"]) == (83, 1131)
    assert refusal(game, Build()) == "story_finished"
    assert len(game.state.orders.open) == 6


def test_at_most_three_markers_in_sort_order():
    game = rich(8)
    assert len(open_points(game.world)) == 4
    assert [point.sort for point in markers(game.world)] == [9, 10, 11]


def test_levels_fall_on_the_same_builds_in_the_most_contrary_order():
    game, levels = rich(), []
    for _ in range(16):
        do(game, Build(open_points(game.world)[-1].id))
        levels.append(game.state.story.level)
    assert [levels.index(level) + 1 for level in (2, 3, 4, 5)] == [5, 8, 12, 16]


def test_surplus_coins_carry_over_and_can_span_levels():
    prices = [BuildPriceRow(build=1, coins=220), *content().tables.build_prices[1:]]
    story = rich(1, tuned(build_prices=prices)).state.story
    assert (story.level, story.level_coins) == (3, 220 - 214)


def test_leaving_level_one_gives_an_oven_and_energy_and_the_sixth_build_a_tea_bag():
    game = rich(4)
    assert (gifts(game), energy(game)) == ([], 100)
    do(game, Build())
    assert (gifts(game), energy(game)) == (["FoodGenerator04"], 200)
    do(game, Build())
    assert gifts(game) == ["FoodGenerator04", "FoodB02"]


def test_prices_are_fixed_on_entering_a_chapter():
    dearer = [row.model_copy(update={"coins": 999}) for row in content().tables.build_prices]
    game = reloaded(fresh(), tuned(build_prices=dearer)).game
    assert game.check(Build()).coins == 16


def test_a_second_chapter_needs_only_rows():
    tables = content().tables
    point = tables.build_points[0].model_copy(update={"id": "2_1", "chapter": "2"})
    longer = tuned(
        chapters=[*tables.chapters, ChapterRow(id="2", scene="parlour")],
        build_points=[*tables.build_points, point],
        build_prices=[*tables.build_prices, BuildPriceRow(build=17, coins=40)],
    )
    game = rich(16, longer)
    assert (current_chapter(game.world).id, game.check(Build()).coins) == ("2", 40)


def test_popups_wait_in_order_of_weight_and_grant_nothing():
    game, seen = rich(16), []
    before = coins(game), energy(game), gifts(game)
    while due := due_popups(game.world):
        seen.append(due[0].subject)
        do(game, Dismiss())
    assert seen == ["2", "3", "4", "5", "1001"]
    assert (coins(game), energy(game), gifts(game)) == before
    assert refusal(game, Dismiss()) == "no_popup"


def test_the_level_cheat_builds_for_free_and_leaves_the_board():
    game = game_with("G4 [A1]")
    do(game, JumpToLevel(3))
    assert (len(game.state.story.built), coins(game)) == (8, 66)
    shows(game, "G4 [A1]")
    assert {"FoodGenerator04", "FruitGenerator04"} <= set(gifts(game))
    assert all(order.script_row > 10 for order in game.state.orders.open)
    before = digest(game.state)
    do(game, JumpToLevel(2))
    assert digest(game.state) == before
    assert refusal(game, JumpToLevel(84)) == "level_out_of_reach"
