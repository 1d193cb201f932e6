"""Nothing is claimed twice, whatever is done to the save or the clock."""

import pytest

from game.base.refusal import Refusal
from game.base.units import DAY, HOUR, MINUTE
from game.engine.digest import digest
from game.meta.greetings import Kindle
from game.persistence.store import SaveStore
from game.session import ManualClock, Session
from tests.meta.dues import CLAIMS, with_everything_due
from tests.support import do, reloaded


@pytest.mark.parametrize("claim", CLAIMS, ids=repr)
def test_no_reload_and_no_clock_set_back_pays_it_again(claim, tmp_path):
    game = with_everything_due()
    clock = ManualClock(game.state.utc)

    def reopen(preset=None):
        return Session.open(game.content, clock, SaveStore(tmp_path, "p"), 1, preset)

    session = reopen(game.state)
    assert not isinstance(session.run(claim), Refusal)
    for step in (0, -8 * HOUR, 5 * MINUTE, -3 * DAY, -400 * DAY):
        session.save()
        session.close()
        clock.now += step
        session = reopen()
        assert isinstance(session.run(claim), Refusal), f"after a restart at {step}"
        clock.now -= HOUR
        session.tick()
        assert isinstance(session.run(claim), Refusal), "after the clock went back in play"
    session.close()


def test_one_long_absence_leaves_the_same_game_as_many_short_ones():
    whole = with_everything_due()
    do(whole, Kindle())
    pieces = reloaded(whole).game
    whole.advance(30 * DAY, away=True)
    for _ in range(30 * 24 // 5):
        pieces.advance(5 * HOUR, away=True)
        pieces = reloaded(pieces).game
    assert pieces.state.meta == whole.state.meta
    assert digest(pieces.state) == digest(whole.state)
