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
        ("schedules/calendar", 1, {"every_days": 63}, "is fewer than the window lasts"),
        ("side_boards/boards", 2, {"opens_with": "MainChess14"}, "no piece StarTowerMainChess14"),
        ("side_boards/cells", 0, {"piece": "MainChess12"}, "is the top of its chain"),
        ("side_boards/cells", 0, {"piece": "FoodGenerator05"}, "works on the main board only"),
        ("side_boards/pieces", 0, {"sprays": {"LevelUPChess01": 1}}, "on the main board only"),
        ("side_boards/pieces", 0, {"sprays": {"PinataScoreChess01": 1}}, "on the main board only"),
        ("side_boards/cells", 0, {"piece": "ActivityGemChess02"}, "nothing brings its twin"),
        ("side_boards/cells", 0, {"cell": "h1"}, "is not on the board, which ends at g9"),
        ("side_boards/pieces", 0, {"goal": True}, "needs exactly one piece as its goal"),
        ("side_boards/pieces", 0, {"sprays": {"SideChess01": 101}}, "has over 100 pieces"),
        ("side_boards/scenes", 0, {"dialogue": "intro"}, "no dialogue with the cue event"),
        ("dice/tiles", 0, {"tile": 30}, "tile 1 has no row"),
        ("cards/cards", 0, {"set": 16}, "there is no set 16"),
        ("cards/seasons", 0, {"badges": "BadgeGost"}, "there is no look BadgeGost"),
        ("passes/stages", 2, {"points": 300}, "must be above those of stage 2"),
        ("passes/stages", 2, {"free": {"MainChess01": 1}}, "no currency or piece MainChess01"),
        ("passes/stages", 2, {"repeats": True}, "is for the last stage"),
        ("passes/stages", 2, {"piece": "MainChess01"}, "needs an event with boards"),
        (
            "passes/stages",
            72,
            {"activity": "MergeBattlePass", "leader": None, "stage": 1},
            "or none",
        ),
        ("passes/stages", 87, {"piece": None, "points": 9}, "nothing scores points"),
        ("passes/tiers", 2, {"late_s": 60}, "an upgrade is not sold after the end"),
        ("passes/tiers", 2, {"lanes": 1}, "must be more than bp499 opens"),
        ("passes/tiers", 3, {"id": "gem100"}, "is on the shop's shelf"),
        ("offers/offers", 0, {"product": "bp499"}, "no product of this activity"),
        ("offers/offers", 2, {"lasts_s": 0}, "and they need it"),
        ("offers/offers", 0, {"daily_limit": 1}, "belongs to the mechanic rotating_packs"),
        ("offers/packs", 0, {"extras": "FoodA03"}, "belongs to the mechanic rotating_packs"),
        ("side_boards/pieces", 0, {"sprays": {"GeneratorChest01": 1}}, "on the main board only"),
        ("offers/level_packs", 0, {"product": "levelup_198"}, "levelup_198"),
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


def test_a_chain_that_loops_with_no_paid_cell_is_a_fault(data):
    edit_json(data / "offers/chains.json", lambda rows: [row.pop("product", 0) for row in rows])
    with pytest.raises(ContentError, match="a loop needs a paid cell"):
        load_content(data)
