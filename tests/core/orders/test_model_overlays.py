"""Each overlay of the sister game's models, played by the bot."""

import pytest

from game.content.checks import cross_check
from game.core.cheats import JumpToLevel
from game.core.explanations import Explanations
from game.core.orders.events import OrderServed
from game.engine.digest import digest
from game.engine.invariants import broken_invariants
from tests.overlaid import under
from tests.support import bot_step, content, do, fresh, of_type, reloaded

WHOLES = {
    "order-model": ("adaptive-orders", "order-phases", "drops-80-6-14", "sell-by-level"),
    "pacing-model": (
        *("trays-by-level", "order-waves", "pacing-tiers"),
        *("batch-smiles", "triangular-levels"),
    ),
}
SINGLES = [part for parts in WHOLES.values() for part in parts]


def play(game, steps):
    served = 0
    for step in range(steps):
        served += len(of_type(bot_step(game), OrderServed))
        if step % 10 == 0:
            assert not list(broken_invariants(game.world))
    return served


@pytest.fixture(scope="module")
def veteran():
    game = fresh()
    do(game, JumpToLevel(9))
    play(game, 400)
    return game


@pytest.mark.parametrize("whole", WHOLES)
def test_a_whole_model_is_its_parts(whole):
    assert under(whole).tables == under(*WHOLES[whole]).tables


@pytest.mark.parametrize("names", [*SINGLES, *WHOLES, " ".join(WHOLES)])
def test_a_game_goes_over_to_an_overlay_through_a_save_and_back(veteran, names):
    tables = under(*names.split())
    assert not cross_check(tables)
    game = reloaded(veteran, tables).game
    served = play(game, 150)
    twin = reloaded(game).game
    twin.world.explanations = Explanations()
    served += play(game, 150)
    play(twin, 150)
    assert served >= 2 and digest(twin.state) == digest(game.state)
    play(reloaded(game, content()).game, 30)


@pytest.mark.parametrize("whole", WHOLES)
def test_a_new_game_gets_under_way(whole):
    game = fresh(tables=under(whole))
    assert play(game, 700) >= 8
    assert game.state.story.level >= 3


def test_the_smile_jar_goes_over_to_batches_and_back_with_nothing_set_aside(veteran):
    game = reloaded(veteran).game
    game.state.activities.runs["SmileOrder"].progress.jars = 7
    for tables in (under("batch-smiles"), content()):
        session = reloaded(game, tables)
        game = session.game
        assert not session.notices and not game.state.set_aside.runs
        assert game.state.activities.runs["SmileOrder"].progress.jars == 7
