from contextlib import closing
from queue import SimpleQueue

import pytest

from game.base.units import DAY, HOUR, SECOND
from game.content.problems import ContentError
from game.content.tweaks import Tweaks
from game.core.activities.state import Status
from game.core.board.moving import Move
from game.core.cheats import Give, JumpToLevel, Put, Reopen
from game.persistence.presets import load_preset
from game.persistence.save_format import from_bytes, to_bytes
from game.persistence.store import SaveStore, read_save
from game.script.timeline import Timeline
from game.session import ManualClock, Session
from tests.support import START, coins, content, energy, tuned, with_rows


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


def test_a_change_is_written_even_if_the_next_frame_never_comes(start, clock, monkeypatch):
    with start() as session:
        session.save()
        written = SimpleQueue()
        monkeypatch.setattr(SaveStore, "write", lambda _, data: written.put(from_bytes(data)))
        clock.now += SECOND // 10
        session.run(Give("Coin", 1))
        session.autosave()
        assert written.get(timeout=60).state.wallet["Coin"] == 67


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


def test_skipping_leaves_the_wall_clock_alone(start, clock):
    with start() as session:
        session.run(Give("Energy", -100))
        session.skip(HOUR)
        session.tick()
        assert (energy(session.game), session.game.state.utc) == (30, START + HOUR)


def test_a_restored_state_catches_up_on_nothing(start, clock):
    with start() as session:
        session.run(Give("Energy", -100))
        kept, explanations = to_bytes(session.game.state, START), session.explain()
        clock.now += DAY
        session.tick()
        session.restore(from_bytes(kept).state)
        session.tick()
        assert (energy(session.game), session.game.state.utc) == (0, START)
        assert session.game.world.explanations is explanations


def test_a_tweak_that_the_tables_refuse_changes_nothing(start):
    with start() as session:
        game = session.game
        with pytest.raises(ContentError, match="NoSuchPiece"):
            session.tweak(Tweaks({"orders.fallback_piece": "NoSuchPiece"}))
        assert (session.game, session.tweaks) == (game, Tweaks())


def test_changed_tables_reprice_the_chapter_under_way(start):
    dearer = tuned(build_prices=with_rows("build_prices", lambda row: {"coins": row.coins + 1}))
    with start() as session:
        session.change_tables(dearer, dearer)
        assert session.game.state.story.prices["1001_90"] == 17


def test_the_board_takes_a_changed_size_and_loses_no_piece(start):
    with start() as session:
        session.tweak(Tweaks({"board.columns": 8}))
        session.run(Put("FoodA03", "h9"))
        assert session.game.world.main_board.pieces["h9"].id == "FoodA03"
        session.tweak(Tweaks())
        assert session.game.world.main_board.grid.cells[-1] == "g9"
        assert [gift.id for gift in session.game.state.gifts] == ["FoodA03"]


def test_a_rewind_across_a_reload_keeps_the_new_prices(start):
    dearer = tuned(build_prices=with_rows("build_prices", lambda row: {"coins": row.coins + 1}))
    with start() as session:
        timeline = Timeline(session)
        timeline.mark("reload")
        session.change_tables(dearer, dearer)
        timeline.travel(-1)
        assert session.game.state.story.prices["1001_90"] == 17


def test_every_activity_can_be_forced_on_at_level_one(start):
    everything = dict.fromkeys(content().liveops.activities, True)
    with start() as session:
        session.tweak(Tweaks(forced=everything))
        runs = session.game.state.activities.runs
        assert {name for name in runs if runs[name].status is not Status.SETTLING} == {*everything}


def test_forcing_ends_the_wait_for_the_last_round_to_be_paid_out(start):
    with start() as session:
        session.run(JumpToLevel(content().unlocks["frenzy"]))
        run = session.game.state.activities.runs["FlamingFrenzy"]
        run.status, run.expires_at = Status.SETTLING, session.game.state.now + HOUR
        session.run(Reopen("FlamingFrenzy"))
        session.tweak(Tweaks(forced={"FlamingFrenzy": True}))
        assert session.game.state.activities.runs["FlamingFrenzy"].status is Status.RUNNING


def test_forcing_a_follower_on_opens_a_leader_for_it(start):
    with start() as session:
        session.tweak(Tweaks(forced={"MergeBattlePass": True, "MergeSingleBoard": False}))
        assert set(session.game.state.activities.runs) == {"MergeMultiBoard", "MergeBattlePass"}
