"""The rival model, and the contests that stand on it."""

import pytest

from game.base.units import DAY, HOUR, MINUTE, SECOND
from game.liveops.commands import Join
from game.liveops.events import (
    PointsScored,
    RoundEnded,
)
from tests.liveops.support import (
    DAY_ONE,
    during,
    earn_coins,
    game_on,
    live,
    merge,
    only,
    serve,
    unclaimed,
    view,
)
from tests.support import (
    content,
    do,
    of_type,
    refusal,
    reloaded,
    with_rows,
)


def one_rival(activity, **fields):
    """A rival that leaves nothing to chance, and is updated every minute."""
    plain = {
        "count": 1,
        "initial": 0,
        "ratio_min": 50,
        "ratio_max": 50,
        "offset_min": 0,
        "offset_max": 0,
        "lead": None,
        "interval_s": 60,
        "ahead_steps": (0,),
        "standby_percent": 100,
        "idle_percent": 0,
    }
    return [content().liveops.rivals[activity][0].model_copy(update=plain | fields)]


def scores(game, activity):
    return [rival["score"] for rival in view(game, activity)["rivals"]]


def cup(points, **fields):
    """The third of the cycle, whose round ratio is 1.0."""
    rates = with_rows("tickets", lambda row: {"order_c": points})
    game = game_on(
        DAY_ONE + 9 * DAY,
        only("Tournament", rivals=one_rival("Tournament", **fields), tickets=rates),
    )
    serve(game)
    return game


def test_at_its_next_update_a_rival_goes_to_its_share_of_the_players_score_plus_its_offset():
    game = cup(1000, offset_min=7, offset_max=7)
    assert scores(game, "Tournament") == [0]
    game.advance(MINUTE)
    assert scores(game, "Tournament") == [507]
    game.advance(HOUR)
    assert scores(game, "Tournament") == [507]


def test_ratios_and_offsets_cover_their_ranges_and_no_more():
    game = cup(100, count=99, ratio_min=60, ratio_max=63, offset_min=0, offset_max=2)
    game.advance(MINUTE)
    assert set(scores(game, "Tournament")) == set(range(60, 66))


def test_the_round_ratio_goes_by_the_window_and_starts_again_after_six():
    rates, found = with_rows("tickets", lambda row: {"order_c": 200}), []
    tables = only("Tournament", rivals=one_rival("Tournament"), tickets=rates)
    for day in (3, 6, 10, 13, 17, 20, 24, 27):
        game = game_on(DAY_ONE + (day - 1) * DAY, tables)
        serve(game)
        game.advance(MINUTE)
        found += scores(game, "Tournament")
    assert found == [80, 110, 100, 120, 90, 120, 80, 110]


def test_once_ahead_a_rival_only_takes_its_small_steps():
    game = cup(100, ratio_min=130, ratio_max=130, ahead_steps=(0, 0, 0, 2))
    game.advance(MINUTE)
    assert scores(game, "Tournament") == [130]
    game.advance(40 * MINUTE)
    assert scores(game, "Tournament") == [150]


def test_no_update_puts_a_rival_further_ahead_than_its_lead():
    game = cup(100, ratio_min=190, ratio_max=190, lead=5)
    game.advance(HOUR)
    assert scores(game, "Tournament") == [105]


def test_rivals_are_capped_at_2000_on_the_first_day_and_3800_on_the_second():
    game = cup(9000)
    game.advance(DAY - 1)
    assert scores(game, "Tournament") == [2000]
    game.advance(1)
    assert scores(game, "Tournament") == [3800]


@pytest.mark.parametrize(("standby", "gain"), [(100, 100), (30, 30), (0, 0)])
def test_with_the_game_closed_a_rival_gets_its_standby_share_of_updates(standby, gain):
    game = cup(10, initial=50, ahead_steps=(1,), standby_percent=standby)
    game.advance(100 * MINUTE, away=True)
    assert scores(game, "Tournament") == [50 + gain]


def test_until_the_player_scores_a_rival_gets_its_idle_share():
    game = during(
        "Tournament", rivals=one_rival("Tournament", initial=5, ahead_steps=(1,), idle_percent=20)
    )
    game.advance(100 * MINUTE)
    assert scores(game, "Tournament") == [25]


def test_the_tournament_has_29_rivals_each_with_a_name_and_looks_that_a_reload_keeps():
    game = during("Tournament")
    rivals = view(game, "Tournament")["rivals"]
    assert len({rival["name"] for rival in rivals}) == 29
    assert len({rival["avatar"] for rival in rivals}) == 9 and len({r["frame"] for r in rivals}) > 3
    assert view(reloaded(game).game, "Tournament")["rivals"] == rivals
    assert view(during("Tournament", seed=2), "Tournament")["rivals"] != rivals
    assert of_type(merge(game, "A5"), PointsScored) == [], "only orders count"


@pytest.mark.parametrize(
    ("place", "prize"),
    [
        (1, {"Gem": 20, "Energy": 100, "DailyChest01": 1}),
        (2, {"Gem": 15, "Energy": 80}),
        (3, {"Gem": 10, "Energy": 50}),
        (4, {"Energy": 50}),
        (10, {"Energy": 50}),
        (11, {"Energy": 20}),
        (20, {"Energy": 20}),
        (21, {}),
    ],
)
def test_the_final_place_sets_the_prize(place, prize):
    ahead, behind = (
        one_rival("Tournament", count=place - 1, initial=999),
        one_rival("Tournament", count=30 - place),
    )
    game = during("Tournament", rivals=ahead + behind)
    serve(game, "A5")
    game.advance(3 * DAY, away=True)
    (popup,) = game.state.popups
    assert (popup.place, dict(popup.paid)) == (place, prize)


def test_the_races_and_the_duel_have_the_references_rounds():
    race, dash, duel = (
        content().liveops.rounds[one] for one in ("CoinRace", "CoinDash", "RoundDuel")
    )
    assert [row.goal for row in race] == [
        250,
        300,
        400,
        500,
        500,
        500,
        650,
        650,
        650,
        800,
        800,
        1000,
    ]
    assert [row.rival_percent for row in race] == [80, 100, 100, 120, 80, 120] * 2
    assert (race[0].first, race[0].third) == (
        {"DailyChest01": 1, "Energy": 25},
        {"DailyChest01": 1, "CardPackGreen01": 1},
    )
    assert {row.round: row.milestone["Energy"] for row in race if row.milestone} == {
        4: 25,
        8: 50,
        12: 100,
    }
    assert [(r.goal, r.first, r.milestone) for r in dash] == [
        (r.goal, r.first, r.milestone) for r in race
    ]
    assert not any("CardPack" in item for row in dash for item in row.second | row.third)
    assert (len(duel), sum(row.goal for row in duel)) == (113, 38_700)
    assert [row.goal for row in duel[:11]] == [
        120,
        150,
        180,
        200,
        250,
        300,
        350,
        400,
        300,
        350,
        400,
    ]
    assert [row.rival_percent for row in duel[:13]] == [
        70,
        80,
        100,
        80,
        80,
        100,
        100,
        100,
        120,
        100,
        150,
        200,
        200,
    ]
    assert [row.round for row in duel if row.milestone] == [2, 5, 8, *range(12, 109, 6)]
    assert duel[-1].first == {"LevelUPChess01": 1}


def race_against(finishers):
    fast = one_rival("CoinRace", count=finishers, ratio_min=900, ratio_max=900)
    game = during("CoinRace", rivals=fast + one_rival("CoinRace", count=4 - finishers))
    earn_coins(game, 100)
    game.advance(MINUTE)
    return game


@pytest.mark.parametrize("finishers", [0, 1, 2])
def test_a_place_in_the_first_three_pays_its_prize_and_starts_the_next_round_afresh(finishers):
    game = race_against(finishers)
    assert of_type(earn_coins(game, 200), RoundEnded) == [RoundEnded("CoinRace", 1, finishers + 1)]
    assert unclaimed(game, "CoinRace") == content().liveops.rounds["CoinRace"][0].prizes[finishers]
    run = view(game, "CoinRace")
    assert (run["round"], run["points"], scores(game, "CoinRace")) == (2, 0, [0] * 4)


def test_when_three_rivals_finish_first_the_round_is_run_again_by_asking_or_by_scoring():
    game = race_against(3)
    assert view(game, "CoinRace")["lost"]
    asked = reloaded(game).game
    do(asked, Join("CoinRace"))
    assert refusal(asked, Join("CoinRace")) == "already_joined"
    assert of_type(earn_coins(game, 200), RoundEnded) == [RoundEnded("CoinRace", 1, None)]
    run = view(game, "CoinRace")
    assert (run["round"], run["points"], run["lost"], run["prizes"]) == (1, 200, False, [])


def test_the_racers_stand_still_while_the_game_is_closed():
    game = during("CoinRace")
    earn_coins(game, 200)
    game.advance(DAY, away=True)
    assert scores(game, "CoinRace") == [0] * 4
    game.advance(2 * MINUTE)
    assert min(scores(game, "CoinRace")) > 0


def test_twelve_rounds_finish_the_race():
    game = during("CoinRace")
    for _ in range(13):
        earn_coins(game, 1000)
    run = view(game, "CoinRace")
    assert run["complete"] and run["places"] == [1] * 12 and len(run["prizes"]) == 12 + 3


def test_the_duellist_keeps_to_65_to_95_percent_and_moves_while_the_game_is_closed():
    for seed in range(20):
        game = during("RoundDuel", seed=seed)
        serve(game, "A10")
        game.advance(SECOND, away=True)
        (score,) = scores(game, "RoundDuel")
        assert round(116 * 0.65 * 0.7) <= score <= round((116 * 0.95 + 4) * 0.7)


def test_a_duel_at_twice_the_players_pace_can_still_be_won():
    game = during("RoundDuel")
    while view(game, "RoundDuel")["round"] < 12:
        serve(game, "A12")
    for _ in range(3):
        serve(game, "A10")
        game.advance(MINUTE)
    assert view(game, "RoundDuel")["round"] == 13


def escape(**settings):
    game = during(
        "Escape",
        escapes=with_rows("escapes", lambda row: {"speed_min": 100, "speed_max": 100} | settings),
    )
    do(game, Join("Escape", "easy"))
    return game


def test_an_escape_has_three_difficulties_of_ten_stages():
    assert {
        name: len(route) for name, route in live(during("Escape"), "Escape").routes.items()
    } == {"easy": 10, "normal": 10, "hard": 10}


@pytest.mark.parametrize(("away", "taken"), [(False, 23), (True, 47)])
def test_pressure_takes_about_24_of_100_places_in_an_hour_and_twice_that_offline(away, taken):
    game = escape()
    game.advance(HOUR - 1, away=away)
    assert (view(game, "Escape")["places"], view(game, "Escape")["places_taken"]) == (100, taken)


def test_each_attempt_has_a_speed_from_85_to_105_percent():
    speeds = {live(during("Escape", seed=seed), "Escape").speed for seed in range(60)}
    assert len(speeds) > 10 and speeds <= set(range(85, 106))


def test_the_last_place_is_kept_for_the_player():
    game = escape(active_ppm=900_000)
    game.advance(59 * MINUTE)
    assert view(game, "Escape")["places_taken"] == 99
    assert of_type(serve(game, "A10"), RoundEnded) == [RoundEnded("Escape", 1, 100)]


def test_after_60_minutes_the_stage_is_lost_and_only_that_stage_is_tried_again():
    game = escape()
    serve(game, "A10")
    serve(game, "A5")
    assert of_type(game.advance(HOUR), RoundEnded) == [RoundEnded("Escape", 2, None)]
    assert view(game, "Escape")["status"] == "signup"
    assert refusal(game, Join("Escape", "hard")) == "difficulty_fixed"
    do(game, Join("Escape"))
    run = view(game, "Escape")
    assert (run["stage"], run["points"], run["due_in"]) == (1, 0, 3600)


def test_a_finished_escape_has_no_clock():
    game = escape()
    serve(game, "A12", times=11)
    game.advance(2 * HOUR)
    run = view(game, "Escape")
    assert (run["status"], run["complete"], len(run["prizes"])) == ("running", True, 10)
