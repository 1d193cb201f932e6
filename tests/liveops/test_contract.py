"""What every activity promises, whatever its mechanic."""

from collections import Counter
from functools import cache

import pytest

from game.base.units import DAY, HOUR
from game.core.economy.events import CurrencyChanged, GiftQueued, PieceQueued
from game.core.economy.rewards import total_of
from game.core.meta.events import SupplyChanged
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.store.state import Answer
from game.engine.buying import BuyProduct, CreatePurchase
from game.engine.digest import digest
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.lab.rehearsal import Rehearsal, with_every_activity
from game.liveops.cheats import Score
from game.liveops.commands import Claim, Introduce, Join
from game.liveops.events import (
    ActivityChanged,
)
from game.persistence.presets import load_preset
from game.persistence.save_format import from_bytes, to_bytes
from game.session import ManualClock, Session
from tests.liveops.support import (
    DAY_ONE,
    game_on,
    live,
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
PACK_OFFERS = list(content().liveops.packs)
"""They give nothing but what they sell."""
SELLERS = [*PACK_OFFERS, *{**content().liveops.pass_tiers, **content().liveops.links}]
COUNTING_NOTHING = (
    "EndlessTreasure",
    "RelayPacks",
    "LadderOrder",
    "MoleChestOrder",
    "NewMoleChestOrder",
)
LONG = 60 * DAY


@cache
def tables_for(activity):
    return only(activity, *content().liveops.activities[activity].follows)


@cache
def saved(activity, *, won):
    clock = ManualClock(START)
    session = Session.open(tables_for(activity), clock, None, 1, load_preset("mid-chapter"))
    rehearsal = Rehearsal(session, clock, activity)
    assert rehearsal.open(), "it opens"
    assert rehearsal.run.status in ("signup", "running")
    session.run(Introduce(activity))
    assert not won or rehearsal.win(), "the bot wins something"
    return to_bytes(session.game.state, 0)


def played(activity, *, won=True):
    save = saved(activity, won=won and activity not in PACK_OFFERS)
    return Game(tables_for(activity), from_bytes(save).state)


def paid(events, cause="activity"):
    """What reached the wallet, the pouch, the gifts and the queues of the events' boards."""
    total = Counter(e.piece for e in of_type(events, GiftQueued) if e.cause == cause)
    total.update(e.piece for e in of_type(events, PieceQueued))
    for change in of_type(events, SupplyChanged):
        total[change.supply] += change.amount * (change.cause == cause)
    for change in of_type(events, CurrencyChanged):
        total[change.currency.value] += change.amount * (change.cause == cause)
    return dict(+total)


def owed_at_the_end(game, activity):
    """A board's own pieces are recycled, as is what lies on it."""
    prizes = game.content.liveops.recycled(unclaimed(game, activity))
    return total_of((prizes, live(game, activity).salvage))


def bring_to_an_end(game, activity):
    """One with no end of its own is switched off, as a designer would end it."""
    run = game.state.activities.runs[activity]
    if run.ends_at is None:
        before = Counter(game.state.wallet.balances) + Counter(gifts(game))
        game = reloaded(game, only()).game
        return game, dict(Counter(game.state.wallet.balances) + Counter(gifts(game)) - before)
    return game, paid(game.advance(LONG, away=True))


@pytest.mark.parametrize("activity", [one for one in ACTIVITIES if one not in PACK_OFFERS])
def test_opening_play_a_reload_expiry_and_payout(activity):
    game = played(activity)
    run, due = game.state.activities.runs[activity], unclaimed(game, activity)
    assert (due or live(game, activity).salvage) and list(broken_invariants(game.world)) == []
    assert digest(reloaded(game).game.state) == digest(game.state)
    assert view(reloaded(game).game, activity) == view(game, activity)

    claimer = reloaded(game).game
    if due:
        assert paid(do(claimer, Claim(activity))) == due
    assert refusal(claimer, Claim(activity)) in ("nothing_to_claim", "not_running")
    assert not reloaded(claimer).game.allows(Claim(activity))

    owed = [owed_at_the_end(game, name) for name in game.state.activities.runs]
    game, payout = bring_to_an_end(game, activity)
    assert payout == total_of(owed) != {}
    later = game.state.activities.runs.get(activity)
    assert later is None or (later.edition != run.edition and not later.unclaimed)
    told = [dict(popup.paid) for popup in game.state.popups if popup.kind == "event_payout"]
    assert told == list(filter(None, owed))
    assert paid(reloaded(game).game.advance(LONG, away=True)) == {}
    assert list(broken_invariants(game.world)) == []


@pytest.mark.parametrize("activity", [one for one in ACTIVITIES if one not in PACK_OFFERS])
def test_the_cheat_scores_in_all_that_counts_anything_and_leaves_a_sound_game(activity):
    game = played(activity, won=False)
    game.run(Join(activity))
    before = digest(game.state)
    if activity in COUNTING_NOTHING:
        assert refusal(game, Score(activity, 100)) == "no_action"
        return
    do(game, Score(activity, 100))
    assert digest(game.state) != before and list(broken_invariants(game.world)) == []
    assert digest(reloaded(game).game.state) == digest(game.state)


@pytest.mark.parametrize("activity", SELLERS)
@pytest.mark.parametrize("delay", [0, LONG])
def test_a_sale_is_delivered_once_through_a_reload_and_even_after_the_end(activity, delay):
    game = played(activity, won=False)
    ware = live(game, activity).wares()[0]
    do(game, CreatePurchase(ware.product, ware.item), OpenCheckout("one"))
    assert digest(reloaded(game).game.state) == digest(game.state)
    game = reloaded(game).game
    edition = game.state.activities.runs[activity].edition
    game.advance(delay, away=True)

    delivered = paid(do(game, Callback("one", Answer.SUCCESS)), "store")
    has_ended = delay and edition.ends_at is not None
    assert delivered == total_of((ware.rewards, *(ware.backlog if has_ended else ())))
    if not has_ended and activity in game.state.activities.runs:
        assert Counter(unclaimed(game, activity)) >= Counter(total_of(ware.backlog))
        assert refusal(game, BuyProduct(ware.product, ware.item)) == "not_on_sale"
    assert paid(do(reloaded(game).game, Callback("one", Answer.SUCCESS)), "store") == {}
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
    game, stepped = (game_on(DAY_ONE - 1, tables_for(activity)) for _ in range(2))
    events = game.advance(LONG, away=True)
    for _ in range(LONG // (6 * HOUR)):
        events += stepped.advance(6 * HOUR, away=True)
    assert digest(game.state) == digest(stepped.state)
    assert paid(events) == {} and game.state.popups == []
    assert set(game.state.activities.finished) <= {f"{activity}#1"}, "but for once in a game"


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
