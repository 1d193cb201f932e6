"""What the innkeeper says, and the look ahead to the next level."""

from game.base.units import MINUTE, SECOND
from game.content.economy import Currency
from game.core.board.tapping import Tap
from game.core.cheats import JumpToLevel
from game.core.orders.rerolling import Reroll
from game.core.warehouse.storing import Store
from game.ui.popups.next_level import NextLevelPopup
from game.ui.scenes.board.advice import advice, pressing_topic
from game.ui.scenes.board.page import BoardPage
from tests.support import content, do, draw, fresh, game_with, order_for


def broke(game):
    """With nothing to build, so that the advice is about the board."""
    game.state.wallet.balances[Currency.COIN] = 0
    return game


def test_the_oven_is_spoken_of_only_while_one_is_needed_and_its_parts_can_merge():
    game = fresh()
    assert pressing_topic(game.world) == "assemble"
    do(game, JumpToLevel(20))  # A whole oven now waits among the gifts.
    assert pressing_topic(broke(game).world) == "merge"
    game = broke(game_with("FoodGenerator01 FruitGenerator01 FruitGenerator01"))
    assert pressing_topic(game.world) == "merge_more"


def test_nobody_is_sent_to_an_empty_warehouse_for_a_generator():
    assert pressing_topic(broke(game_with("FoodGenerator01")).world) != "fetch_generator"


def test_nobody_is_told_to_click_a_generator_that_is_resting():
    game = broke(game_with("FoodGenerator05"))
    assert pressing_topic(game.world) == "produce"
    game.world.main_board.pieces["a1"].charge.taps = 1
    do(game, Tap("a1"))
    assert pressing_topic(game.world) == "recharging"


def test_a_bubble_is_not_pressed_on_a_player_who_has_work_to_do():
    game = broke(game_with("FoodGenerator05 B1"))
    pieces = game.world.main_board.pieces
    pieces["b1"].bursts_at = game.state.now + SECOND
    assert pressing_topic(game.world) == "produce"
    game.state.wallet.balances[Currency.ENERGY] = 0
    assert pressing_topic(game.world) == "bubble"


def test_with_nothing_else_to_do_it_points_to_the_warehouse():
    game = broke(game_with("FoodGenerator05 B1 (B1)", level=2))
    do(game, Store("a1"), Store("b1"))
    assert pressing_topic(game.world) == "fetch_twin"
    del game.world.main_board.pieces["c1"]
    assert pressing_topic(game.world) == "fetch_generator"


def test_it_holds_still_while_the_player_works_and_helps_one_who_stops(play):
    stage, said = play.app.stage, set()
    draw(broke(play.game), "FoodGenerator04")
    for _ in range(3):
        play.tap("a1")
        said.add(advice(stage))
    assert len(said) == 1 and said.pop().startswith("advice.tip.")
    play.clock.now += 7 * SECOND
    play.frame()
    assert advice(stage) == "advice.merge_more"


def test_swapping_is_taught_as_a_hard_order_drags_on_and_never_after_the_first_swap(play):
    def is_taught_after(wait):
        play.clock.now += wait
        play.frame()
        return advice(play.app.stage) == "advice.tip.swap"

    draw(broke(play.game), "FoodGenerator04")
    play.game.state.orders.open.clear()
    order_for(play.game, "A3")
    assert not is_taught_after(3 * MINUTE)
    hard = order_for(play.game, "A8")
    waits = (2 * MINUTE, MINUTE, MINUTE)
    assert [is_taught_after(wait) for wait in waits] == [False, True, False]
    play.arrange(Reroll(hard.id))
    play.clock.now += play.game.content.tables.orders.reroll_s * SECOND
    play.frame()
    hard = order_for(play.game, "A8")
    assert not is_taught_after(3 * MINUTE) and play.game.allows(Reroll(hard.id))


def test_the_star_shows_the_next_level_while_there_is_one(play):
    play.click("level")
    assert play.see(NextLevelPopup).level == 2
    play.click("confirm")
    play.game.state.story.level = max(content().story.levels)
    play.wait(1.1)
    play.click("level")
    assert isinstance(play.top, BoardPage)
