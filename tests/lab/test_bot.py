from itertools import accumulate

import pytest

from game.core.board.hints import possible_merges
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.tapping import Tap
from game.core.cheats import Give
from game.core.economy.events import Cause, CurrencyChanged, GiftQueued
from game.core.orders.events import OrderOpened
from game.core.story.events import Built, ChapterFinished, LevelReached
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.lab.bot import next_command
from game.persistence.presets import load_preset
from tests.support import bot_step, content, do, fill, fresh, game_with, of_type

_PATIENCE = 4000


def play_until(game, goal):
    events = []
    for _ in range(_PATIENCE):
        if goal():
            return events
        step = bot_step(game)
        if of_type(step, OrderOpened):
            assert list(broken_invariants(game.world)) == []
        events += step
    pytest.fail(f"not done after {_PATIENCE} commands")


@pytest.mark.parametrize("seed", range(100))
def test_chapter_one_costs_506_coins_with_level_ups_at_builds_5_8_12_and_16(seed):
    game = fresh(seed)
    events = play_until(game, lambda: len(game.state.story.built) == 16)
    income = of_type(events, (CurrencyChanged, GiftQueued))
    assert Cause.CHEAT not in {event.cause for event in income}
    spending = [e.amount for e in of_type(events, CurrencyChanged) if e.cause is Cause.BUILD]
    assert sum(spending) == -506
    builds, level_ups = 0, []
    for event in events:
        builds += isinstance(event, Built)
        if isinstance(event, LevelReached):
            level_ups.append(builds)
    assert level_ups == [5, 8, 12, 16]
    assert len(of_type(events, ChapterFinished)) == 1
    energy = [e.amount for e in of_type(events, CurrencyChanged) if e.currency == "Energy"]
    assert min(accumulate(energy, initial=100)) > 0, "the chapter should fit one sitting"


def test_every_cell_can_be_uncovered_by_play():
    """The bot stops at what is ordered, so a digger takes over from it."""
    game = Game(content(), load_preset("chapter-done"))
    board = game.world.main_board
    play_until(game, lambda: not game.state.gifts)
    for _ in range(20_000):
        buried = [piece.id for piece in board.pieces.values() if not piece.is_free]
        if not buried:
            break
        merges = list(possible_merges(content(), board))
        thawing = [pair for pair in merges if not board.pieces[pair[1]].is_free]
        plain = [
            pair for pair in merges if not content().is_generator_part(board.pieces[pair[0]].id)
        ]
        taps = [
            Tap(cell)
            for cell, piece in board.free_pieces()
            if set(buried) & content().makes.get(piece.id, set()) and game.allows(Tap(cell))
        ]
        if thawing or plain:
            do(game, Move(*(thawing or plain)[0]))
        elif taps:
            do(game, taps[0])
        else:
            game.advance(3_600_000)
    assert len(board.pieces) == sum(board.stock().values())


def test_the_bot_sells_its_way_out_of_a_board_with_no_merges():
    game = game_with("G4")
    fill(game, "B7")
    game.state.wallet.balances["Coin"] = 0
    assert isinstance(next_command(game), Sell)


def test_the_bot_waits_when_it_has_no_energy():
    game = game_with("G4")
    do(game, Give("Coin", -66), Give("Energy", -100))
    assert next_command(game) is None
    bot_step(game)
    assert next_command(game) is not None


def test_the_game_goes_on_for_a_player_who_sells_everything_they_can():
    game = fresh()
    for _ in range(6):
        for _ in range(25):
            bot_step(game)
        for cell in game.world.main_board.grid.cells:
            game.run(Sell(cell))
    assert of_type(play_until(game, lambda: game.state.story.level == 3), LevelReached)
