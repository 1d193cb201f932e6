"""What every activity promises, whatever its mechanic."""

from collections import Counter
from functools import cache

import pytest

from game.base.units import DAY, HOUR
from game.core.economy.events import CurrencyChanged, GiftQueued
from game.engine.digest import digest
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.lab.rehearsal import Rehearsal, with_every_activity
from game.liveops.commands import Claim
from game.liveops.events import (
    ActivityChanged,
)
from game.persistence.presets import load_preset
from game.persistence.save_format import from_bytes, to_bytes
from game.session import ManualClock, Session
from tests.liveops.support import (
    DAY_ONE,
    game_on,
    only,
    unclaimed,
    view,
)
from tests.support import (
    START,
    content,
    do,
    gifts,
    of_type,
    refusal,
    reloaded,
)

ACTIVITIES = [row.id for row in content().tables.activities]
LONG = 60 * DAY


@cache
def saved_with_a_prize_waiting(activity):
    clock = ManualClock(START)
    session = Session.open(only(activity), clock, None, 1, load_preset("mid-chapter"))
    rehearsal = Rehearsal(session, clock, activity)
    assert rehearsal.open(), "it opens"
    assert rehearsal.run.status in ("signup", "running")
    assert rehearsal.win(), "the bot wins something"
    return to_bytes(session.game.state, 0)


def played(activity):
    return Game(only(activity), from_bytes(saved_with_a_prize_waiting(activity)).state)


def paid(events):
    """What reached the wallet and the gifts from any activity."""
    total = Counter(e.piece for e in of_type(events, GiftQueued) if e.cause == "activity")
    for change in of_type(events, CurrencyChanged):
        total[change.currency.value] += change.amount * (change.cause == "activity")
    return dict(+total)


def bring_to_an_end(game, activity):
    """One with no end of its own is switched off, as a designer would end it."""
    run = game.state.activities.runs[activity]
    if run.ends_at is None:
        before = Counter(game.state.wallet.balances) + Counter(gifts(game))
        game = reloaded(game, only()).game
        return game, dict(Counter(game.state.wallet.balances) + Counter(gifts(game)) - before)
    return game, paid(game.advance(LONG, away=True))


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_opening_play_a_reload_expiry_and_payout(activity):
    game = played(activity)
    run, due = game.state.activities.runs[activity], unclaimed(game, activity)
    assert due and list(broken_invariants(game.world)) == []
    assert digest(reloaded(game).game.state) == digest(game.state)
    assert view(reloaded(game).game, activity) == view(game, activity)

    claimer = reloaded(game).game
    assert paid(do(claimer, Claim(activity))) == due
    assert refusal(claimer, Claim(activity)) in ("nothing_to_claim", "not_running")
    assert not reloaded(claimer).game.allows(Claim(activity))

    game, payout = bring_to_an_end(game, activity)
    assert payout == due
    later = game.state.activities.runs.get(activity)
    assert later is None or (later.edition != run.edition and not later.unclaimed)
    told = [dict(popup.paid) for popup in game.state.popups if popup.kind == "event_payout"]
    assert told == [due]
    assert paid(reloaded(game).game.advance(LONG, away=True)) == {}
    assert list(broken_invariants(game.world)) == []


@pytest.mark.parametrize("activity", ACTIVITIES)
@pytest.mark.parametrize("away", [False, True])
@pytest.mark.parametrize("step", [HOUR, 17 * HOUR + 1])
def test_one_long_wait_gives_the_digest_of_ten_short_ones(activity, away, step):
    whole, parts = played(activity), played(activity)
    whole.advance(10 * step, away=away)
    for _ in range(10):
        parts.advance(step, away=away)
        parts = reloaded(parts).game
    assert digest(parts.state) == digest(whole.state)


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_a_jump_over_its_whole_window_pays_nothing_and_leaves_no_trace(activity):
    game, stepped = (game_on(DAY_ONE - 1, only(activity)) for _ in range(2))
    events = game.advance(LONG, away=True)
    for _ in range(LONG // (6 * HOUR)):
        events += stepped.advance(6 * HOUR, away=True)
    assert digest(game.state) == digest(stepped.state)
    assert paid(events) == {} and game.state.popups == []
    assert game.state.activities.finished == {}


def test_with_all_of_them_played_ten_hours_are_ten_times_one_and_ten_years_take_few_steps():
    clock = ManualClock(DAY_ONE + 3 * DAY + 18 * HOUR)
    session = Session.open(with_every_activity(content()), clock, None, 1, load_preset("level-35"))
    assert Rehearsal(session, clock, "Escape").win()
    game, twin = session.game, reloaded(session.game).game
    game.advance(10 * HOUR)
    for _ in range(10):
        twin.advance(HOUR)
    assert digest(game.state) == digest(twin.state)
    assert len(of_type(game.advance(3650 * DAY, away=True), ActivityChanged)) < 200
