from collections import Counter

import pytest

from game.content.lab import WarningSettings
from game.content.tables import TABLES
from game.lab.report.watch import TABLES_TO_SEE
from game.lab.simulation.diary import Ending, EventRecord
from tests.lab.diaries import LIMITS, alerts, diary, runs

HOURS = 3600


def kinds(*diaries, **limits):
    return [alert.kind for alert in alerts(*diaries, **limits)]


def test_sound_players_raise_nothing():
    assert not alerts(diary(1), diary(2, "heavy"))


def test_the_tables_that_warnings_name_exist():
    assert {name for names in TABLES_TO_SEE.values() for name in names} <= set(TABLES)


def test_the_first_stuck_player_is_named_with_the_command_that_replays_them():
    late = diary(7, days=5, stuck_at_s=100 * HOURS)
    early = diary(8, "heavy", days=5, hours=[1, 1, 1, 20, 20, 20, 20, 20], stuck_at_s=50 * HOURS)
    (alert,) = alerts(diary(6, days=5), late, early, stuck_hours=40)
    assert (alert.kind, alert.seed, alert.title) == ("stuck", 8, "2 players got stuck")
    assert alert.text == (
        "2 of 3 (Casual, Heavy) kept visiting and served no order for 40 hours. "
        "The first was stuck by day 3, at level 6. Seeds: 7, 8."
    )
    assert alert.replay == (
        "hearthvale simulate --days 9 --players 1 --seed 8 --persona heavy --out seed-8-report"
    )


def test_a_wall_is_a_level_that_holds_most_players_far_longer_than_its_neighbours():
    held = [diary(seed, days=4, hours=[10, 10, stay, 10, 10]) for seed, stay in ((1, 30), (2, 40))]
    quick = diary(3, days=4, hours=[10] * 9)
    (alert,) = alerts(*held, quick)
    assert (alert.kind, alert.subject, alert.seed) == ("wall", "3", 2)
    assert "2 of the 3" in alert.text and "35 h against 10 h" in alert.text
    assert "by chance" in alert.text
    assert "by chance" not in alerts(*held, quick, fewest_runs=3)[0].text
    assert not alerts(held[0], quick)
    assert not alerts(*held, quick, wall_percent=301)
    assert not alerts(*held, quick, wall_hours=31)


def test_a_level_that_nobody_has_left_is_a_wall_only_once_it_has_lasted():
    assert not alerts(diary(days=1, hours=[1, 1]))
    (alert,) = alerts(diary(days=2, hours=[1, 1]))
    assert alert.subject == "3" and "at least 46 h" in alert.text


def test_never_leaving_the_first_level_is_a_wall():
    (alert,) = alerts(diary(days=3, level_seconds={1: 0}))
    assert (alert.kind, alert.subject) == ("wall", "1")


def test_the_end_of_the_story_is_no_wall():
    (alert,) = alerts(diary(4, days=9, hours=[1, 1], story_finished_s=25 * HOURS))
    assert (alert.kind, alert.seed) == ("story_over", 4)
    assert "on day 2, at level 3" in alert.text


def test_one_player_far_ahead_makes_no_wall():
    others = [diary(seed, days=2, hours=[20, 20]) for seed in (2, 3, 4)]
    assert not alerts(diary(1, days=2, hours=[1] * 5), *others)


def test_an_event_that_nobody_finishes_needs_enough_runs():
    low, best = runs(*[20] * 18), runs(40, 80)
    players = diary(1, events={"WeeklyTask": low}), diary(2, events={"WeeklyTask": best})
    (alert,) = alerts(*players)
    assert (alert.kind, alert.subject, alert.seed) == ("unfinished", "WeeklyTask", 2)
    assert alert.title == "Nobody finishes The Innkeeper's Week (WeeklyTask)"
    assert "20% of the way, and the best 80%" in alert.text
    assert "task_groups" in alert.tables and "loops" not in alert.tables
    assert not alerts(*players, fewest_runs=21)
    assert not alerts(*players, diary(3, events={"WeeklyTask": runs(100)}))


def test_a_group_is_named_when_only_it_never_finishes():
    hard = diary(1, groups={"t": "hard"}, events={"WeeklyTask": runs(*[50] * 20)})
    plain = diary(2, groups={"t": "plain"}, events={"WeeklyTask": runs(100)})
    (alert,) = alerts(hard, plain)
    assert (alert.cohorts, alert.seed) == (["t/hard"], 1)


def test_an_event_that_nearly_everyone_finishes_or_wins():
    finisher = diary(events={"WeeklyTask": runs(*[100] * 18, 50, 50)})
    assert kinds(finisher) == ["easy"]
    assert not kinds(finisher, easy_percent=91)
    winner = diary(events={"Tournament": EventRecord(20, places=Counter({1: 18, 7: 2}))})
    assert kinds(winner) == ["easy_win"]
    assert not kinds(diary(events={"Escape": EventRecord(20, Counter(), Counter({1: 20}), 3)}))
    assert not kinds(diary(events={"Escape": EventRecord(2, places=Counter({1: 40}))}))


def test_an_event_with_no_deadline_is_judged_by_those_still_in_it():
    def players(days, record):
        return [diary(seed, days=days, events={"MoonlitStories": record}) for seed in range(20)]

    assert not kinds(*players(28, runs(100)))
    assert not kinds(*players(27, runs(still_running=50)))
    assert kinds(*players(28, runs(still_running=50))) == ["unfinished_untimed"]


@pytest.mark.parametrize(
    ("kind", "field", "at_the_limit", "past_it", "looser"),
    [
        ("long_visits", "visit_seconds", {480: 1}, {490: 1}, {"visit_aim_s": 310}),
        ("short_visits", "visit_seconds", {120: 1}, {110: 1}, {"visit_tolerance_percent": 70}),
        (
            "cut_short",
            "endings",
            {Ending.OUT_OF_TIME: 1, Ending.NO_ENERGY: 3},
            {Ending.OUT_OF_TIME: 1, Ending.NO_ENERGY: 2},
            {"cut_short_percent": 34},
        ),
        ("crowded", "free_cells", {2: 1, 3: 4}, {2: 1, 3: 3}, {"crowded_cells": 2}),
        ("crowded", "free_cells", {2: 1, 3: 4}, {2: 1, 3: 3}, {"crowded_percent": 25}),
        ("stale", "order_waits", {260_000: 1, 5: 9}, {260_000: 1, 5: 8}, {"stale_percent": 12}),
        ("stale", "order_waits", {250_000: 1}, {260_000: 1}, {"stale_order_hours": 73}),
    ],
)
def test_habits_are_judged_by_persona(kind, field, at_the_limit, past_it, looser):
    fine = diary(1, "casual", **{field: Counter(at_the_limit)})
    amiss = diary(2, "heavy", **{field: Counter(past_it)})
    (alert,) = alerts(fine, amiss)
    assert (alert.kind, alert.cohorts, alert.seed) == (kind, ["heavy"], 2)
    assert not alerts(fine, amiss, **looser)


def test_these_tests_know_every_limit():
    assert set(LIMITS) == set(WarningSettings.model_fields)
