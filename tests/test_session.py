from contextlib import closing

import pytest

from game.base.units import DAY, HOUR, SECOND
from game.core.board.moving import Move
from game.core.cheats import Give
from game.persistence.presets import load_preset
from game.persistence.store import SaveStore, read_save
from game.session import ManualClock, Session
from tests.support import START, coins, content, energy


@pytest.fixture
def clock():
    return ManualClock(START)


@pytest.fixture
def start(home, clock):
    return lambda: closing(Session.open(content(), clock, SaveStore(home, "p"), seed=1))


def test_energy_returns_while_the_game_is_closed(start, clock):
    with start() as session:
        session.run(Give("Energy", -100))
    clock.now += HOUR
    with start() as session:
        assert energy(session.game) == 30


def test_saved_eight_hours_ahead_and_reopened_at_the_real_time(start, clock):
    clock.now += 8 * HOUR
    with start() as session:
        session.run(Give("Energy", -100))
    clock.now = START
    with start() as session:
        assert (energy(session.game), session.game.state.utc) == (0, START + 8 * HOUR)
        clock.now += 120 * SECOND
        session.tick()
        assert energy(session.game) == 1


def test_a_clock_that_steps_back_neither_freezes_nor_rewinds_a_timer(start, clock):
    with start() as session:
        session.run(Give("Energy", -1))
        for step in (100, -5, 19):
            clock.now += step * SECOND
            session.tick()
        assert energy(session.game) == 99
        clock.now += SECOND
        session.tick()
        assert energy(session.game) == 100


def test_the_autosave_is_never_two_seconds_behind(start, clock, home):
    with start() as session:
        session.save()
        for tenth in range(1, 100):
            clock.now += SECOND // 10
            session.tick()
            session.run(Give("Coin", 1))
            session.autosave()
            session.flush()
            assert 66 + tenth - read_save(home / "p.json").state.wallet["Coin"] < 20


def test_a_rule_that_fails_half_way_never_reaches_the_save(start):
    class Broken:
        def check(self, world):
            return self

        def apply(self, world):
            world.state.wallet.balances["Coin"] = 0
            raise ZeroDivisionError

    with start() as session:
        session.run(Move("c5", "d5"))
        session.save()
        with pytest.raises(ZeroDivisionError):
            session.run(Broken())
    with start() as session:
        assert coins(session.game) == 66
        assert session.game.world.main_board.pieces["d5"].id == "FoodGenerator02"


def test_a_preset_opens_as_if_saved_just_now(clock):
    clock.now += 400 * DAY
    game = Session.open(content(), clock, None, 1, load_preset("no-energy")).game
    assert (game.state.utc, energy(game)) == (clock.now, 0)
