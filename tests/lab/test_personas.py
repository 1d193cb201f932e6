from collections import Counter
from functools import cache

import pytest

from game.content.economy import Currency
from game.lab.simulation.diary import Ending, coarse
from game.lab.simulation.player import Job, persona_of, play
from game.persistence.presets import load_preset
from tests.liveops.support import only
from tests.support import START, content, tuned, with_rows


def personas(**fields):
    return with_rows("personas", lambda _: fields)


@cache
def a_week():
    """A spender in short visits from a Tuesday noon, at a level at which most events are open."""
    tables = tuned(personas=personas(most_minutes=4, visits=3))
    return play(tables, Job(3, 7, START, "big_spender", load_preset("level-20")))


def test_a_histogram_keeps_two_significant_digits():
    assert [coarse(n) for n in (0, 99, 104, 1260, 86_400)] == [0, 99, 100, 1300, 86_000]


def test_the_mix_of_personas_follows_their_weights():
    drawn = Counter(persona_of(content(), Job(seed, 1, START)).id for seed in range(4000))
    shares = {
        row.id: pytest.approx(row.weight / 100, abs=0.02) for row in content().tables.personas
    }
    assert {name: count / 4000 for name, count in drawn.items()} == shares


def test_the_default_twenty_players_hold_every_persona():
    dealt = {persona_of(content(), Job(seed, 1, START)).id for seed in range(1, 21)}
    assert dealt == {row.id for row in content().tables.personas}


def test_a_job_gives_the_same_diary_again_and_another_seed_another():
    tables = tuned(personas=personas(most_minutes=5))
    first, again, other = (play(tables, Job(seed, 1, START, "casual")) for seed in (1, 1, 2))
    assert first == again
    assert first.days != other.days


def test_sources_less_sinks_are_the_change_of_each_balance():
    diary, start = a_week(), load_preset("level-20").wallet
    last = diary.days[-1]
    for currency, balance in zip(Currency, (last.coins, last.gems, last.energy), strict=True):
        earned, spent = (
            sum(amount for (kind, _), amount in flows.items() if kind is currency)
            for flows in (diary.sources, diary.sinks)
        )
        assert start[currency] + earned - spent == balance
    assert sum(day.order_coins for day in diary.days) == diary.sources[Currency.COIN, "order"]
    assert sum(day.energy_spent for day in diary.days) == diary.sinks[Currency.ENERGY, "produce"]
    assert diary.sources[Currency.ENERGY, "WeeklyTask"] > 0


def test_it_visits_as_often_as_its_persona_and_no_longer():
    diary = a_week()
    assert diary.endings.total() == diary.visit_seconds.total() == 7 * 3
    assert max(diary.visit_seconds) == 4 * 60


def test_each_run_that_ends_is_counted_once_with_its_result():
    events = a_week().events
    assert {name: events[name].runs for name in ("WeeklyTask", "24hTask", "RoundDuel")} == {
        "WeeklyTask": 1,
        "24hTask": 1,
        "RoundDuel": 1,
    }
    assert events["WeeklyTask"].still_running is not None
    assert events["Tournament"].places.total() == events["Tournament"].runs > 0
    assert not events["Tournament"].completions
    assert (events["SmileOrder"].runs, events["SmileOrder"].prizes > 0) == (0, True)


def test_a_spender_buys_within_a_budget_that_grows_by_the_day():
    """$60 a month is $2 a day, and the cheapest gems cost $1.99."""
    rows = personas(budget_cents=6000, gems_for_energy=200, visits=1, most_minutes=30)
    tables = tuned(
        personas=rows, activities=[], deals=[], stalls=[], wallet={"energy_interval_s": 10**8}
    )
    preset = load_preset("level-20")
    preset.wallet.balances[Currency.GEM] = preset.wallet.balances[Currency.ENERGY] = 0
    (day,) = play(tables, Job(1, 1, START, "regular", preset)).days
    assert day.cents_spent == 199


def test_a_player_with_no_energy_ends_each_visit_for_that_and_is_stuck_after_48_hours():
    tables = tuned(
        wallet={"starting_energy": 0, "energy_interval_s": 10**8}, personas=personas(visits=2)
    )
    diary = play(tables, Job(1, 3, START, "casual"))
    assert diary.endings == {Ending.NO_ENERGY: 6}
    assert 48 * 3600 <= diary.stuck_at_s < 56 * 3600
    assert a_week().stuck_at_s is None


def test_each_sale_is_put_down_to_its_activity():
    """The first day's $5 buys the week's pass."""
    rows = personas(budget_cents=15000, visits=1, most_minutes=30, gems_for_energy=0)
    tables = only("MergeSingleBoard", "MergeBattlePass", personas=rows)
    events = play(tables, Job(1, 1, START, "regular", load_preset("level-12"))).events
    assert (events["MergeBattlePass"].purchases, events["MergeBattlePass"].cents_spent) == (1, 399)
    assert events["MergeSingleBoard"].purchases == 0
