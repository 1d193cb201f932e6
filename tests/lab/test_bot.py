from itertools import accumulate

import pytest

from game.base.units import DAY
from game.content.economy import Currency
from game.content.mail import Mail
from game.core.board.hints import possible_merges
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.tapping import Tap
from game.core.cheats import Give, JumpToLevel, Put
from game.core.economy.buying_energy import BuyEnergy
from game.core.economy.events import Cause, CurrencyChanged, GiftQueued
from game.core.orders.events import OrderOpened
from game.core.orders.rerolling import Reroll
from game.core.player.inbox import Receive
from game.core.popups import Dismiss
from game.core.production.events import Produced
from game.core.story.events import Built, ChapterFinished, LevelReached
from game.core.warehouse.expanding import Expand
from game.core.warehouse.storing import Fetch, Store
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.lab.bot import Bot, next_command, suggestions
from game.lab.bot.style import Style
from game.lab.rehearsal import with_every_activity
from game.persistence.presets import load_preset
from tests.liveops.support import only
from tests.support import (
    bot_step,
    content,
    do,
    fill,
    fresh,
    game_with,
    of_type,
    only_orders,
    order_for,
    tuned,
)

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
    game = Game(content(), load_preset("six-families"))
    board = game.world.main_board
    for _ in range(20_000):
        buried = [piece.id for piece in board.pieces.values() if piece.is_covered]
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
    assert not any(piece.is_covered for piece in board.pieces.values())


@pytest.mark.parametrize("seed", [1, 2])
def test_the_bot_plays_through_the_script_to_all_six_families(seed):
    game, events = fresh(seed), []
    for level in range(2, 12):
        events += play_until(game, lambda level=level: game.state.story.level == level)
    made = {game.content.pieces[drop.generator].chain for drop in of_type(events, Produced)}
    assert made == {*content().families, "ClothingTrans"}
    scripted = [one for one in of_type(events, OrderOpened) if one.strategy == "TutorialFixed"]
    assert len(scripted) > 90
    assert game.state.now < 3 * DAY


def test_the_bot_uses_boosts_chests_tools_and_gems_in_a_late_game():
    game, used = Game(tuned(placements=[]), load_preset("six-families")), set()
    do(game, JumpToLevel(45))
    game.advance(DAY)
    for _ in range(4000):
        used.add(type(next_command(game)).__name__)
        used |= {type(event).__name__ for event in bot_step(game)}
    commands = "SetBoost Choose BuyOffer BuyBubble Skip"
    assert {*commands.split(), "UnlockStarted", "Finish"} - used == set()


@pytest.mark.parametrize(("tool", "held"), [("LevelUPChess01", "A6"), ("LevelDownChess01", "A8")])
def test_the_bot_uses_a_tool_that_makes_what_an_order_lacks(tool, held):
    game = game_with(f"G4 {tool} A3 {held}")
    do(game, Give("Coin", -66))
    only_orders(game, "A7")
    assert next_command(game) == Move("b1", "d1")


def test_the_bot_spends_gems_on_energy_when_a_task_asks_for_it():
    """The tenth task of the Innkeeper's Week, which opens on Tuesday, is to spend 10 gems."""
    game = game_with("G4", level=6)
    do(game, Give("Coin", -66), Give("Energy", -100), Give("Gem", 10))
    only_orders(game)
    miser = Style(gems_for_energy=0)
    assert BuyEnergy() in suggestions(game.world, miser)
    do(game, BuyEnergy(), Give("Energy", -100), Give("Gem", 100))
    assert BuyEnergy() not in suggestions(game.world, miser)


def test_the_bot_joins_claims_taps_shells_and_watches_adverts():
    game, used = Game(with_every_activity(content()), load_preset("level-35")), set()
    for _ in range(2500):
        used.add(type(next_command(game)).__name__)
        used |= {type(event).__name__ for event in bot_step(game)}
    commands = "Join Claim Introduce WatchAndClaim WatchForBubble"
    assert {*commands.split(), "Redeemed", "SmilesEarned"} - used == set()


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


def test_with_gems_to_spare_the_bot_buys_the_days_first_energy_and_a_slot_when_all_are_taken():
    game = game_with("G4 R1 R2 R3 R4 R5", level=2)
    do(game, Give("Coin", -66), Give("Energy", -100), Give("Gem", 60))
    assert next_command(game) == BuyEnergy()
    do(game, *(Store(f"{column}1") for column in "bcdef"))
    assert next_command(game) == Expand()


def test_the_bot_swaps_an_order_that_would_take_days():
    game = game_with("G4")
    do(game, Give("Coin", -66))
    order = order_for(game, "A11")
    assert next_command(game) == Reroll(order.id)


def test_on_a_crowded_board_the_bot_sells_a_glut_of_pieces_that_nobody_asks_for():
    game = game_with("G4", level=2)
    fill(game, "A11")
    only_orders(game)
    do(game, Give("Coin", -66))
    assert isinstance(next_command(game), Sell)


def test_the_bot_stores_a_piece_when_the_board_is_full_and_fetches_it_for_its_twin():
    game = game_with("G4 G2", level=2)
    fill(game, "G11")
    only_orders(game)
    do(game, Give("Coin", -66))
    assert next_command(game) == Store("b1")
    do(game, Store("b1"), Put("FoodGenerator02", "c1"))
    assert next_command(game) == Fetch(1)


def test_with_nothing_else_to_do_the_bot_sees_to_its_mail_the_rating_and_its_badge():
    game = game_with("G4", tables=only(switches={"sign_in": False}))
    do(
        game,
        JumpToLevel(9),
        Dismiss(everything=True),
        Receive(Mail(id="a", title="A", rewards={"Gem": 1})),
    )
    game.state.gifts.clear()
    do(game, *(Give(currency, -game.state.wallet[currency]) for currency in Currency))
    errands = [type(event).__name__ for _ in range(24) for event in bot_step(game)]
    assert {"LetterCollected", "Rated", "LookWorn"} <= set(errands)


@pytest.mark.parametrize(("preset", "skill"), [("first-oven", 100), ("level-35", 60)])
def test_a_bot_that_keeps_its_outlook_plays_as_one_that_looks_afresh(preset, skill):
    game, style = Game(with_every_activity(content()), load_preset(preset)), Style(skill)
    bot = Bot(game, style)
    for _ in range(2500):
        afresh = next(filter(game.allows, suggestions(game.world, style)), None)
        played = bot.play()
        assert (played and played[0]) == afresh
        bot.see(game.advance(1000 if played else 3_600_000))


def test_the_bot_goes_its_daily_round_before_any_work_on_the_board():
    game, played = Game(content(), load_preset("level-20")), []
    while not played or played[-1] != "Tap":
        played.append(type(next_command(game)).__name__)
        bot_step(game)
    assert {"Kindle", "SendSled", "Adopt", "SignIn"} <= set(played)
