import pytest

from game.core.cheats import JumpToLevel
from game.core.story.building import Build
from game.core.story.chapters import current_chapter, locked_markers, markers, open_points
from game.core.story.events import Built, ChapterFinished
from game.engine.digest import digest
from game.script.view import state_view
from tests.support import (
    coins,
    do,
    energy,
    fresh,
    game_with,
    gifts,
    of_type,
    refusal,
    reloaded,
    rich,
    shows,
    tuned,
    with_rows,
)

COST_AT = {
    5: 116,
    8: 214,
    12: 342,
    16: 506,
    54: 2616,
    145: 12_184,
    263: 32_887,
    554: 125_602,
    1131: 357_622,
}


def test_the_starting_coins_buy_three_builds():
    game = fresh()
    do(game, Build("1001_90"), Build("1001_2"), Build("1001_1"))
    assert coins(game) == 0
    assert refusal(game, Build()) == "not_enough_coins"


def test_refused_builds():
    game = rich(1)
    assert refusal(game, Build("1001_90")) == "already_built"
    assert refusal(game, Build("1001_1")) == "locked"
    assert refusal(game, Build("1053_1")) == "locked"


def test_the_whole_story_costs_the_pinned_sums_and_ends_at_level_83_with_orders_going_on():
    game, spent, events = rich(), [0], []
    before = coins(game)
    while game.allows(Build()):
        events += do(game, Build())
        spent.append(before - coins(game))
    assert {builds: spent[builds] for builds in COST_AT} == COST_AT
    assert (len(of_type(events, ChapterFinished)), len(of_type(events, Built))) == (71, 1131)
    view = state_view(game)
    assert (view["level"], view["chapter"], view["builds"], view["build_points"]) == (
        83,
        71,
        1131,
        [],
    )
    assert refusal(game, Build()) == "story_finished"
    assert len(game.state.orders.open) == 6


def test_with_the_two_other_chapters_it_is_1163_builds_and_level_85():
    game = rich(1163, tuned(chapters=with_rows("chapters", lambda _: {"enabled": True})))
    assert (10**7 + 66 - coins(game), game.state.story.level) == (371_722, 85)
    assert refusal(game, Build()) == "story_finished"


def test_at_most_three_markers_in_sort_order_and_grey_ones_on_what_comes_next():
    game = rich(8)
    assert len(open_points(game.world)) == 4
    assert [point.sort for point in markers(game.world)] == [9, 10, 11]
    assert [point.sort for point in locked_markers(game.world)] == [13]


def test_a_price_follows_the_points_place_and_not_the_order_of_building():
    game = rich(8)
    assert game.check(Build("1001_9")).coins == 36
    assert game.check(Build("1001_7")).coins == 28


def test_leaving_level_one_gives_an_oven_and_energy_and_the_sixth_build_a_tea_bag():
    game = rich(4)
    assert (gifts(game), energy(game)) == ([], 100)
    do(game, Build())
    assert (gifts(game), energy(game)) == (
        ["FoodGenerator04"],
        200 + game.content.story.welcome[2]["Energy"],
    )
    do(game, Build())
    assert gifts(game) == ["FoodGenerator04", "FoodB02"]


def test_prices_are_fixed_on_entering_a_chapter_and_not_before():
    game = reloaded(
        rich(), tuned(build_prices=with_rows("build_prices", lambda _: {"coins": 999}))
    ).game
    assert sum(event.coins for event in of_type(do(game, *[Build()] * 16), Built)) == 506
    assert game.check(Build()).coins == 999


def test_prices_follow_the_lifetime_count_and_not_the_chapter():
    skipping = tuned(
        chapters=with_rows("chapters", lambda row: row.id == "1053" and {"enabled": False})
    )
    game = rich(16, skipping)
    assert (current_chapter(game.world).id, game.check(Build()).coins) == ("1056", 40)


@pytest.mark.parametrize("percent", [7, 50, 115, 300])
def test_the_multiplier_scales_prices_and_leaves_levels_on_their_builds(percent):
    game, levels = rich(0, tuned(story={"cost_percent": percent})), []
    before = coins(game)
    for _ in range(145):
        do(game, Build())
        levels.append(game.state.story.level)
    assert [levels.index(level) + 1 for level in (2, 3, 4, 5, 11, 21)] == [5, 8, 12, 16, 54, 145]
    assert before - coins(game) == pytest.approx(12_184 * percent / 100, abs=0.5)


@pytest.mark.parametrize(("level", "builds"), [(10, 47), (15, 87), (30, 250), (35, 316)])
def test_the_level_cheat_takes_the_pinned_number_of_builds(level, builds):
    game = fresh()
    do(game, JumpToLevel(level))
    assert (game.state.story.level, state_view(game)["builds"]) == (level, builds)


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
