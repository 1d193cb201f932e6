"""What an advert is worth, and how often."""

from game.base.units import HOUR
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.liveops.commands import WatchAndClaim
from tests.liveops.support import (
    during,
    serve,
)
from tests.support import (
    do,
    game_with,
    gems,
    refusal,
    reloaded,
)


def resting(level=5):
    game = game_with("G6", level=level)
    rest(game)
    return game


def rest(game):
    game.world.main_board.pieces["a1"].charge.taps = 1
    do(game, Tap("a1"))


def bubbled(short):
    game = game_with(f"{short} {short}", level=4)
    do(game, Move("a1", "b1"))
    return game, next(cell for cell, piece in game.world.main_board.occupied() if piece.bursts_at)


def test_a_generator_is_recharged_for_free_five_times_a_day_from_level_5():
    assert refusal(resting(level=4), WatchForRecharge("a1")) == "not_unlocked"
    game = resting()
    for _ in range(5):
        do(game, WatchForRecharge("a1"))
        assert refusal(game, WatchForRecharge("a1")) == "not_recharging"
        rest(game)
    assert gems(game) == 30
    game = reloaded(game).game
    assert refusal(game, WatchForRecharge("a1")) == "adverts_used"
    game.advance(12 * HOUR)
    rest(game)
    do(game, WatchForRecharge("a1"))


def test_an_advert_does_not_unlock_a_chest():
    assert refusal(game_with("DailyChest01", level=5), WatchForRecharge("a1")) == "not_recharging"


def test_a_bubble_of_up_to_11_gems_can_be_had_for_an_advert():
    game, cell = bubbled("A5")
    do(game, WatchForBubble(cell))
    assert game.world.main_board.stock()["FoodA06"] == 2 and gems(game) == 30
    game, cell = bubbled("A6")
    assert refusal(game, WatchForBubble(cell)) == "no_advert"


def test_only_an_activity_that_says_so_multiplies_its_prizes():
    game = during("ScoreStage")
    serve(game, "A10")
    assert refusal(game, WatchAndClaim("ScoreStage")) == "no_advert"
