"""The cycle, the weekly outline and the three gates."""

from collections import Counter
from datetime import UTC, datetime

import pytest

from game.base.units import DAY, HOUR, MINUTE, to_millis
from game.core.cheats import JumpToLevel
from game.liveops.calendar import cycle_day, timetable
from game.liveops.coming_themes import coming_themes
from game.liveops.commands import Claim
from game.liveops.roster import entrances
from tests.liveops.support import (
    DAY_ONE,
    game_on,
    merge,
    only,
    view,
)
from tests.support import (
    content,
    do,
    fresh,
    refusal,
    tuned,
    with_rows,
)

OFF = {
    *("MoleChestOrder", "DailyRewards", "SnowstormRush", "EnergyBattlePass"),
    *("OrderInterstitialAD", "StorySeasonMerge", "CoinDash", "LadderOrder"),
}
UNLOCKS = {
    3: {"CozyRenovation", "MoonlitStories", "SnowstormRush"},
    4: {"SmileOrder", "BeginnerPack"},
    5: {"CardCollection"},
    6: {"WeeklyTask", "24hTask", "StorySeasonMerge"},
    7: {"PinataScore", "MonopolyLike", "ThemeGiftPack", "DailyRewards"},
    8: {
        *("ScoreStage", "CoinPve", "CoinRace", "CoinDash", "LadderOrder"),
        *("MergeSingleBoard", "MergeMultiBoard", "MergeBattlePass"),
    },
    9: {"Tournament", "EndlessTreasure", "EnergyBattlePass"},
    10: {"BattlePass"},
    12: {"LevelUpPackage", "MoleChestOrder", "NewMoleChestOrder"},
    16: {"PenguinSki", "Escape"},
    18: {"RoundDuel"},
    20: {"OrderInterstitialAD"},
    35: {"FlamingFrenzy"},
}
OUTLINE = (
    {"PinataScore", "EndlessTreasure", "RoundDuel"},
    {"PinataScore", "EndlessTreasure", "ScoreStage"},
    {"PinataScore", "EndlessTreasure", "Tournament"},
    {"EndlessTreasure", "Tournament", "24hTask", "Escape"},
    {"coins", "ThemeGiftPack", "MonopolyLike"},
    {"coins", "ThemeGiftPack", "Tournament"},
    {"coins", "ThemeGiftPack", "Tournament", "RoundDuel"},
)


def utc(*fields):
    return to_millis(datetime(*fields, tzinfo=UTC))


def scheduled(game):
    return {name for name in game.state.activities.runs if name in game.content.liveops.loops}


@pytest.mark.parametrize(
    ("day", "number"),
    [
        ((2025, 12, 8), 1),
        ((2026, 10, 12), 1),
        ((2026, 10, 20), 9),
        ((2026, 12, 6), 28),
        ((2026, 12, 7), 1),
        ((2025, 12, 7), 28),
    ],
)
def test_the_cycle_counts_utc_days_from_its_anchor(day, number):
    assert cycle_day(content(), utc(*day)) == cycle_day(content(), utc(*day, 23, 59, 59)) == number


def test_each_activity_has_the_references_switch_and_level():
    rows = [row for row in content().tables.activities if row.id != "RelayPacks"]
    assert len(rows) == 33
    assert {row.id for row in rows if not row.enabled} == OFF
    assert {row.id: content().unlocks[row.unlock] for row in rows} == {
        name: level for level, names in UNLOCKS.items() for name in names
    }


def test_all_28_days_follow_the_weekly_outline_from_their_first_moment_to_their_last():
    game = game_on(DAY_ONE)
    for day in range(28):
        friday = "CoinPve" if day // 7 % 2 else "CoinRace"
        expected = {friday if name == "coins" else name for name in OUTLINE[day % 7]}
        expected |= {"WeeklyTask", "BattlePass"}
        board = {"MergeSingleBoard" if day < 21 else "MergeMultiBoard"}
        assert scheduled(game) == expected | (board if day % 7 else set()), f"day {day + 1}"
        game.advance(DAY - 1)
        assert scheduled(game) == expected | board, f"the end of day {day + 1}"
        game.advance(1)


def test_the_duel_of_day_28_runs_on_into_the_next_cycle_as_the_same_run():
    game = game_on(DAY_ONE + 27 * DAY)
    merge(game, "A4")
    points = view(game, "RoundDuel")["points"]
    game.advance(DAY + HOUR)
    assert cycle_day(game.content, game.state.utc) == 1
    assert points and view(game, "RoundDuel")["points"] == points
    assert view(game, "RoundDuel")["ends_in"] == 23 * 3600


def test_the_loop_has_its_ignored_rows_and_renaming_one_brings_its_window_back():
    loops, friday = content().tables.loops, DAY_ONE + 4 * DAY
    ignored = Counter(row.activity for row in loops if row.activity.endswith("_Ignore"))
    assert ignored["CoinDash_Ignore"] == 3
    assert ignored["ScoreStage_Ignore"] == ignored["24hTask_Ignore"] == 4
    assert "ScoreStage" not in scheduled(game_on(friday))
    restored = with_rows("loops", lambda row: {"activity": row.activity.removesuffix("_Ignore")})
    assert "ScoreStage" in scheduled(game_on(friday, tuned(loops=restored)))


def test_the_theme_is_the_windows_id_up_to_its_last_underscore():
    rows = with_rows(
        "loops", lambda row: row.id == "SnowdropFair_03" and {"id": "LanternNights_03"}
    )
    game = game_on(DAY_ONE + DAY, tuned(loops=rows))
    assert view(game, "ScoreStage")["theme"] == "SnowdropFair"
    game.advance(7 * DAY)
    assert view(game, "ScoreStage")["theme"] == "LanternNights"


def test_a_dated_window_includes_both_its_days_and_takes_the_place_of_the_loops():
    game = game_on(utc(2026, 1, 4, 23, 59))
    assert view(game, "ScoreStage") is None
    for step in (MINUTE, DAY, 31 * DAY - 1):
        game.advance(step)
        assert view(game, "ScoreStage")["window"] == "LanternNights_2026"
    game.advance(1)
    assert game.state.utc == utc(2026, 2, 6) and view(game, "ScoreStage") is None
    january = timetable(content(), utc(2026, 1, 5), utc(2026, 2, 2))
    assert [w.row.id for w in january if w.row.activity == "ScoreStage"] == ["LanternNights_2026"]


def test_all_three_gates_must_be_open():
    tuesday = DAY_ONE + DAY
    assert view(game_on(tuesday, level=8), "ScoreStage")["status"] == "running"
    assert refusal(game_on(tuesday, level=7), Claim("ScoreStage")) == "not_unlocked"
    assert refusal(game_on(tuesday + DAY, level=8), Claim("ScoreStage")) == "not_running"
    assert refusal(game_on(tuesday, only(), level=8), Claim("ScoreStage")) == "not_running"


def test_a_level_reached_in_mid_window_opens_it_at_once_and_the_free_builds_score_nothing():
    game = fresh()
    do(game, JumpToLevel(8))
    assert view(game, "ScoreStage")["ends_in"] == 12 * 3600
    assert view(game, "CozyRenovation")["points"] == 0


def test_icons_go_by_location_upwards_and_then_by_weight_downwards():
    places = {
        "SmileOrder": (2, 9),
        "WeeklyTask": (1, 1),
        "PinataScore": (1, 5),
        "RoundDuel": (0, 7),
    }
    rows = [
        row.model_copy(update={"home_location": places[row.id][0], "weight": places[row.id][1]})
        for row in content().tables.activities
        if row.id in places
    ]
    groups = entrances(game_on(DAY_ONE, tuned(activities=rows)).world, at_home=True)
    assert [(n, [one.id for one in group]) for n, group in groups.items()] == [
        (1, ["PinataScore", "WeeklyTask"]),
        (2, ["SmileOrder"]),
    ]


def test_art_is_wanted_for_what_opens_within_48_hours_at_a_level_within_reach():
    tuesday_noon = DAY_ONE + DAY + 12 * HOUR
    assert {"GingerbreadCup", "IceCaves"} <= set(
        coming_themes(game_on(tuesday_noon, level=15).world)
    )
    themes = coming_themes(game_on(tuesday_noon, level=8).world)
    assert "GingerbreadCup" in themes and not {"IceCaves", "SledDerby", "Snowman"} & set(themes)
    assert coming_themes(game_on(tuesday_noon, level=2).world) == []
