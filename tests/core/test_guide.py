import pytest

from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.cheats import JumpToLevel, Put
from game.core.guide.steps import Acknowledge, SkipGuide, current_step, is_coaching
from game.core.popups import Dismiss
from game.core.story.building import Build
from game.core.story.route import builds_made
from game.core.warehouse.storing import Store
from game.lab.bot import next_basic_command
from game.ui.meta.locks import ALL_FEATURES
from tests.support import content, do, fresh, game_with, gems, refusal, reloaded, rich


def step(game):
    found = current_step(game.world)
    return found and found.row.id


def obey(game):
    """Returns the step that was followed, if one was on."""
    found = None if game.allows(Dismiss()) else current_step(game.world)
    if move := found.move if found else next_basic_command(game):
        do(game, move)
    else:
        game.advance(game.time_to_next_change())
    return found and found.row


def test_it_teaches_building_merging_producing_and_serving_and_survives_a_restart_at_every_step():
    game, tasks = fresh(), []
    while game.state.story.level < 3:
        if row := obey(game):
            tasks.append(row.task)
            assert current_step(reloaded(game).game.world) == current_step(game.world)
    assert list(dict.fromkeys(tasks)) == [
        "build",
        "minigame",
        "finish",
        "merge",
        "produce",
        "serve",
        "gift",
        "store",
        "look",
    ]
    early = [
        row.id for row in content().tables.guide_steps if not row.unlock and row.from_builds < 8
    ]
    assert set(early) <= set(game.state.guide.done)


@pytest.mark.parametrize("seed", range(5))
def test_its_advice_leads_into_chapter_two_and_never_spends_a_gem(seed):
    game = fresh(seed)
    for _ in range(5000):
        before = gems(game)
        obey(game)
        assert gems(game) >= before
        if not is_coaching(game.world):
            break
    assert builds_made(game.world) > 16


def test_a_step_whose_target_is_gone_is_passed_over_and_comes_back_with_it():
    game = fresh()
    do(game, *[Build()] * 3, Move("c5", "d5"), Move("d5", "e5"), Move("e5", "e4"))
    game.state.guide.done += ["produce", "produce_more", "bake"]
    do(game, Put("FoodA03", "c5"))
    assert step(game) == "serve"
    do(game, Sell("c5"))
    assert step(game) is None
    do(game, Put("FoodA03", "c5"))
    assert step(game) == "serve"


def test_the_warehouse_is_not_taught_with_a_piece_that_could_merge():
    game = game_with("A8 (A8) A1", level=2)
    game.state.guide.skipped = False
    game.state.guide.done = [r.id for r in content().tables.guide_steps if r.id != "warehouse"]
    assert current_step(game.world).move == Store("c1")


def test_a_feature_is_taught_as_it_unlocks_and_the_level_cheat_retires_earlier_lessons():
    game = rich()
    do(game, JumpToLevel(14))
    assert step(game) is None
    do(game, JumpToLevel(15))
    assert step(game) == "boost"
    do(game, Acknowledge())
    assert refusal(game, Acknowledge()) == "no_guide_step"


def test_every_feature_that_is_announced_has_a_lesson():
    tables = content().tables
    announced = {row.feature for row in tables.unlocks if row.picture and "tray" not in row.feature}
    announced -= {row.unlock for row in tables.activities}  # Each has a card of its own.
    announced -= set(ALL_FEATURES)  # Home leads to these, and they explain.
    assert announced - {row.unlock for row in tables.guide_steps} == {"boost_8"}, "it comes with x4"


def test_skipping_ends_it_for_good():
    game = fresh()
    do(game, SkipGuide(), JumpToLevel(15))
    assert (step(reloaded(game).game), is_coaching(game.world)) == (None, False)
