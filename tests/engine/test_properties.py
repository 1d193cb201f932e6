"""What holds for any commands at all, sensible or not."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.base.grid import grid_of
from game.base.refusal import Refusal
from game.base.units import DAY, HOUR, MINUTE
from game.content.economy import Currency
from game.content.rulebook import Rulebook
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.skipping import Skip
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.economy.events import CurrencyChanged
from game.core.guide.steps import Acknowledge
from game.core.orders.serving import Deliver
from game.core.popups import Dismiss
from game.core.story.building import Begin, Build, Finish
from game.engine.digest import digest
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.engine.timers import TIMERS
from game.lab.bot import Bot, next_command
from game.lab.bot.style import Style
from game.persistence.presets import load_preset, preset_names
from game.persistence.table_source import overlays_in, read_overlay
from game.session import ManualClock, Session
from tests.support import DATA, ROOT, START, content, fresh, of_type, reloaded, tuned

BOT, WAIT = "bot", st.integers(0, 10 * MINUTE)
cells = st.sampled_from([*grid_of(7, 9).cells, "h1"])
pieces = st.sampled_from(list(content().pieces))
honest = st.one_of(
    st.builds(Move, cells, cells),
    *(st.builds(command, cells) for command in (Tap, Sell, Skip)),
    st.builds(Deliver, st.none() | st.integers(0, 45)),
    st.builds(Build, st.none() | st.sampled_from(list(content().story.points))),
    st.builds(Move, *[st.sampled_from(grid_of(3, 3).cells)] * 2, st.just("minigame")),
    st.sampled_from(
        [Begin(), Finish(), Acknowledge(), Undo(), PlaceGift(), Dismiss(), Dismiss(everything=True)]
    ),
)
cheats = st.one_of(
    st.builds(Put, pieces, cells),
    st.builds(Clear, cells),
    st.builds(Give, st.sampled_from(list(Currency)), st.integers(-300, 300)),
    st.builds(Give, pieces, st.integers(0, 2)),
    st.builds(JumpToLevel, st.integers(1, 16)),
)
# Short rounds, so that a few dozen commands run into cooldowns.
HASTY = tuned(
    generators=[
        row.model_copy(update={"taps": 3, "storage": 4}) for row in content().tables.generators
    ]
)


@st.composite
def games(draw):
    preset = draw(st.sampled_from([None, *preset_names()]))
    if preset is None:
        return fresh(draw(st.integers(0, 99)), HASTY)
    state = load_preset(preset)
    for piece in state.boards["main"].pieces.values():
        if piece.charge and piece.charge.taps:
            piece.charge.taps = 2
    return Game(HASTY, state)


def plays(commands):
    """The bot's moves are mixed in, as random ones alone would rarely get anywhere."""
    steps = st.lists(st.tuples(commands | WAIT, st.integers(0, 2)), min_size=20, max_size=40)
    return steps.map(lambda pairs: [s for step, bots in pairs for s in (step, *[BOT] * bots)])


def take(game, step):
    if isinstance(step, int):
        return game.advance(step)
    command = next_command(game) if step == BOT else step
    return game.run(command) if command else []


@given(games(), plays(honest | cheats))
def test_a_refused_command_changes_nothing(game, steps):
    for step in steps:
        before = digest(game.state)
        if isinstance(take(game, step), Refusal):
            assert digest(game.state) == before


@given(games(), plays(honest | cheats))
def test_saving_and_reloading_after_every_command_changes_nothing(game, steps):
    twin = reloaded(game).game
    for step in steps:
        assert take(twin, step) == take(game, step)
        twin = reloaded(twin).game
        assert twin.state == game.state


@given(games(), plays(honest))
def test_honest_play_keeps_the_invariants_and_accounts_for_every_coin(game, steps):
    ledger = Counter(game.state.wallet.balances)
    for step in steps:
        outcome = take(game, step)
        if not isinstance(outcome, Refusal):
            for change in of_type(outcome, CurrencyChanged):
                ledger[change.currency] += change.amount
        assert ledger == Counter(game.state.wallet.balances)
        assert list(broken_invariants(game.world)) == []


@given(games(), plays(honest | cheats), st.sampled_from([7_000, HOUR, 365 * DAY]))
def test_one_long_wait_equals_ten_short_ones(game, steps, span):
    for step in steps:
        take(game, step)
    twin = reloaded(game).game
    game.advance(10 * span)
    for _ in range(10):
        twin.advance(span)
    assert digest(twin.state) == digest(game.state)


def test_the_invariants_notice_an_order_that_cannot_be_made():
    game = Game(content(), load_preset("chapter-done"))
    game.run(Clear())
    assert any("cannot be made" in fault for fault in broken_invariants(game.world))


def test_the_digest_follows_the_seed_and_not_pythons_hashing():
    def play(seed, hash_seed):
        return subprocess.run(
            [sys.executable, ROOT / "main.py", "script", "-", "--json", "--seed", str(seed)],
            input=b"bot 1500\naway 2d\nbot 300\nstate",
            env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
            capture_output=True,
            check=True,
        ).stdout

    first = play(5, 0)
    assert b'"digest"' in first
    assert play(5, 1) == play(5, 4242) == first
    assert play(6, 0).splitlines()[-1] != first.splitlines()[-1]


@pytest.mark.parametrize("overlay", ["all-activities", "order-model", "pacing-model"])
def test_no_event_that_is_passed_over_brings_a_deadline_nearer(overlay):
    tables = Rulebook(content(), [read_overlay(overlays_in(DATA)[overlay])])
    session = Session.open(tables, ManualClock(START), None, 1, load_preset("level-35"))
    game, bot = session.game, Bot(session.game, Style())
    for _ in range(2000):
        bot.see(game.advance(1500 if bot.play() else 1_800_000))
        for timer, kept in zip(TIMERS, game._deadlines, strict=True):
            due = timer.next_deadline(game.world)
            assert due is None or kept <= due, timer.next_deadline.__name__
