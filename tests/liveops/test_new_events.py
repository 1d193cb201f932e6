"""A designer adds events by tables alone, and hears of each slip."""

import json
from datetime import date

import pytest

from game.content.liveops.schedules import CalendarRow
from game.content.loader import load_content
from game.content.problems import ContentError
from tests.support import (
    edit_json,
)


def add(data, file, *rows):
    edit_json(data / f"{file}.json", lambda table: table.extend(rows))


def add_a_track_and_a_race(data):
    add(
        data,
        "events/activities",
        {"id": "BakeSale", "mechanic": "track", "unlock": "shop", "sources": "merges; orders"},
        {"id": "MergeSprint", "mechanic": "race", "unlock": "shop", "sources": ["merge_race"]},
    )
    add(
        data,
        "events/themes",
        {"id": "Buns", "art": "GingerbreadCup", "colour": "#a06020", "host": "ilse"},
    )
    add(
        data,
        "schedules/loop",
        {"id": "Buns_01", "activity": "BakeSale", "day": 9, "hour": 6, "hours": 12},
    )
    add(
        data,
        "schedules/calendar",
        {
            "id": "SledDerby_autumn",
            "activity": "MergeSprint",
            "first_day": "2026/10/19",
            "last_day": 20261021,
        },
    )
    add(
        data,
        "tracks/stages",
        {"activity": "BakeSale", "stage": 1, "points": 5, "rewards": {"Gem": 2}},
        {"activity": "BakeSale", "stage": 2, "points": 900, "rewards": {"FoodA05": 1}},
    )
    add(
        data,
        "contests/rounds",
        {"activity": "MergeSprint", "round": 1, "goal": 12, "first": {"Gem": 7}},
    )
    add(
        data,
        "contests/rivals",
        {
            "activity": "MergeSprint",
            "tier": "Easy",
            "count": 2,
            "ratio_min": 30,
            "ratio_max": 60,
            "interval_s": 5,
            "ahead_steps": 0,
            "standby_percent": 0,
            "idle_percent": 0,
        },
    )
    for language, words in (("en", "Bake Sale"), ("zh", "面包义卖")):
        texts = {"theme.Buns": words, "theme.Buns.intro": words}
        edit_json(data / f"locale/{language}.json", lambda table, texts=texts: table.update(texts))


def test_a_new_track_and_a_new_race_pass_the_check_and_are_played(data, cli):
    add_a_track_and_a_race(data)
    assert cli("check", "--data", data).status == 0
    merges = "put FoodA01 a1\nput FoodA01 b1\nmove a1 b1\nwait 5s\n"
    script = f"""
        level 3
        expect activities.BakeSale.ends_in == {6 * 3600}
        {merges * 11}
        expect activities.BakeSale.points == 11
        expect activities.MergeSprint.rivals.1.score > 0
        claim MergeSprint
        expect refused nothing_to_claim
        {merges}
        expect activities.MergeSprint.places.0 == 1
        give Gem 1000
        claim BakeSale
        claim MergeSprint
        state
        away 2d
        expect activities.BakeSale == null
        expect activities.MergeSprint == null
    """
    ran = cli("script", "-", "--json", "--data", data, stdin=script)
    assert (ran.status, ran.err) == (0, "")
    events = [
        event for line in ran.out.splitlines() for event in json.loads(line).get("events", ())
    ]
    assert [e["rewards"] for e in events if e["type"] == "prizes_paid"] == [
        [["Gem", 2]],
        [["Gem", 7]],
    ]


@pytest.mark.parametrize(
    ("file", "row", "change", "complaint"),
    [
        ("events/activities", 3, {"sources": ["merge_scor"]}, "sources.0"),
        ("events/activities", 3, {"sources": []}, "the mechanic track needs at least one"),
        ("events/activities", 3, {"mechanic": "race"}, "race needs rows in contests/rounds.json"),
        ("events/activities", 3, {"unlock": "score_stag"}, "there is no unlock score_stag"),
        ("events/activities", 3, {"follows": "WeeklyTask"}, "a follower needs a row of permanent"),
        ("events/activities", 3, {"sources": "visits"}, "visits count in tasks only"),
        ("tracks/tokens", 4, {"id": "FoodA01"}, "merges into PinataScoreChess05"),
        ("tracks/stages", 4, {"points": 300}, "the tasks give 990 in all"),
        ("tasks/groups", 0, {"window": "ShellCove_01"}, "no window of WeeklyTask"),
        ("events/themes", 0, {"host": "marren"}, "marren"),
        ("schedules/loop", 0, {"id": "InWeek_01"}, "there is no theme InWeek"),
        ("schedules/loop", 0, {"activity": "Weekly_Ignore"}, "there is no activity Weekly"),
        ("schedules/loop", 0, {"hours": 169}, "overlaps InnWeek_01"),
        ("schedules/loop", 3, {"hours": 169}, "overlaps InnWeek_01"),
        ("schedules/loop", 0, {"day": 29}, "day"),
        ("schedules/calendar", 0, {"last_day": "05/02/2026"}, "must be a date such as"),
        ("schedules/calendar", 0, {"last_day": "2026-01-04"}, "is before first_day"),
        ("schedules/permanent", 0, {"cooldown_s": 5}, "duration_s"),
        ("tracks/stages", 6, {"stage": 40}, "stage 2 has no row"),
        ("tracks/stages", 6, {"repeats": True}, "only the last stage can repeat"),
        ("tracks/stages", 6, {"rewards": {"Enrgy": 5}}, "Enrgy"),
        ("tracks/stages", 6, {"budget": 50}, "pool"),
        ("tasks/groups", 0, {"tasks": ["merges_5"]}, "there is no task merges_5"),
        ("contests/rivals", 5, {"count": 2}, "CoinRace needs from 1 to 4 rivals"),
        ("contests/rivals", 0, {"ratio_max": 1}, "is below ratio_min"),
        ("contests/rounds", 0, {"second": {}}, "needs a prize, as third has one"),
        ("special_orders/hoard_orders", 0, {"strategy": "Mole9"}, "there is no strategy Mole9"),
        ("store/products", 0, {"rewards": {"Gems": 1}}, "Gems"),
    ],
)
def test_a_slip_is_named_with_its_file_and_cause(data, file, row, change, complaint):
    edit_json(data / f"{file}.json", lambda table: table[row].update(change))
    with pytest.raises(ContentError) as error:
        load_content(data)
    assert any(file in line and complaint in line for line in str(error.value).splitlines())


@pytest.mark.parametrize(
    "written",
    ["2026-02-05", " 2026/2/5 ", 20260205.0, "2026-02-05 00:00:00", "2026年2月5日", "Feb 5, 2026"],
)
def test_a_date_reads_as_people_write_it(written):
    row = CalendarRow(id="Buns", activity="BakeSale", first_day=written, last_day="5-Feb-2026")
    assert row.first_day == row.last_day == date(2026, 2, 5)
