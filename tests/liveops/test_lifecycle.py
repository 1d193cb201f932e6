"""Settling, followers, rounds, and saves under changed tables."""

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.content.flows import Flow
from game.core.board.state import Charge
from game.core.cheats import JumpToLevel, Put
from game.core.player.reminders import schedule
from game.core.popups import due_popups
from game.liveops.commands import Claim, Introduce, Join
from game.liveops.events import (
    ActivityChanged,
    PointsScored,
    PrizesPaid,
)
from game.session import ManualClock, Session
from tests.liveops.support import (
    DAY_ONE,
    during,
    game_on,
    only,
    serve,
    unclaimed,
    view,
)
from tests.support import (
    content,
    do,
    energy,
    gifts,
    of_type,
    refusal,
    reloaded,
    tuned,
    with_rows,
)


def statuses(events, activity):
    return [e.status for e in of_type(events, ActivityChanged) if e.activity == activity]


def test_a_run_goes_from_signup_through_running_and_settling_to_expired():
    game = game_on(DAY_ONE + 3 * DAY - 1, only("Escape"))
    events = game.advance(1)
    assert of_type(serve(game, "A10"), PointsScored) == [], "only a running activity scores"
    events += game.advance(23 * HOUR + 30 * MINUTE) + do(game, Join("Escape")) + serve(game, "A10")
    events += game.advance(HOUR)
    assert view(game, "Escape")["status"] == "settling"
    assert of_type(serve(game, "A10"), PointsScored) == []
    assert refusal(game, Join("Escape")) == "not_running"
    assert [popup.kind for popup in game.state.popups] == ["event_result"]
    events += do(game, Claim("Escape"))
    assert statuses(events, "Escape") == ["signup", "running", "settling", "expired"]
    assert game.state.popups == []


def test_settling_never_holds_up_the_next_window():
    rows = with_rows("activities", lambda r: {"enabled": r.id == "Tournament", "settling_s": 10**7})
    game = during("Tournament", activities=rows)
    serve(game, "A15")
    game.advance(3 * DAY - 1)
    assert view(game, "Tournament")["status"] == "settling"
    (payout,) = of_type(game.advance(1), PrizesPaid)
    assert not payout.claimed and view(game, "Tournament")["points"] == 0


def test_results_come_before_starts_in_the_home_flow_and_a_start_is_told_once():
    game = during("ScoreStage", "Tournament")
    serve(game, "A10")
    game.advance(DAY)
    assert [due.kind for due in due_popups(game.world, Flow.HOME)] == [
        "event_payout",
        "event_start",
    ]
    do(game, Introduce("Tournament"))
    assert refusal(reloaded(game).game, Introduce()) == "nothing_new"


def test_a_follower_opens_and_closes_with_whichever_leader_runs():
    def change(row):
        follows = ("CoinRace", "CoinPve") if row.id == "OrderInterstitialAD" else ()
        return {
            "enabled": row.id in ("CoinRace", "CoinPve", "OrderInterstitialAD"),
            "follows": follows,
        }

    game = game_on(DAY_ONE, tuned(activities=with_rows("activities", change)))
    days = []
    for day in range(1, 29):
        if follower := view(game, "OrderInterstitialAD"):
            leader = view(game, "CoinRace") or view(game, "CoinPve")
            assert follower["ends_in"] == leader["ends_in"]
            days.append((day, follower["points"]))
            serve(game)
        game.advance(DAY)
    assert days == [(friday + n, n) for friday in (5, 12, 19, 26) for n in range(3)]


def test_a_once_in_a_game_activity_leaves_when_all_is_claimed_and_never_returns():
    game = during("MoonlitStories")
    serve(game, "A14")
    assert view(game, "MoonlitStories")["complete"]
    game.advance(400 * DAY)
    do(game, Claim("MoonlitStories"))
    game = reloaded(game).game
    do(game, JumpToLevel(41))
    assert view(game, "MoonlitStories") is None


@pytest.mark.parametrize("activity", ["MoonlitStories", "ScoreStage", "SmileOrder"])
def test_switched_off_it_pays_what_it_owes_and_switched_on_it_goes_on_from_where_it_was(activity):
    game = during(activity)
    serve(game, "A9", times=3)
    before, off = view(game, activity), reloaded(game, only()).game
    assert view(off, activity) is None
    assert dict(off.state.popups[0].paid) == before["unclaimed"] != {}
    on = reloaded(off, game.content).game
    assert view(on, activity) == before | {"prizes": [], "unclaimed": {}}


def test_switched_off_or_taken_out_it_leaves_no_shell_and_no_order():
    game = game_on(DAY_ONE + DAY, only("PinataScore", "LadderOrder"))
    do(game, Join("LadderOrder"), Put("PinataScoreChess01", "a1"))
    off = reloaded(game, only()).game
    assert "a1" not in off.world.main_board.pieces
    for without in (off, reloaded(game, tuned(activities=[])).game):
        assert all(order.tray for order in without.state.orders.open)
    on = reloaded(off, game.content).game
    assert view(on, "PinataScore")["points"] == 4 and view(on, "LadderOrder")["order"]


def test_a_new_theme_or_an_earlier_start_does_not_begin_a_run_afresh():
    game = during("ScoreStage", "MoonlitStories")
    game.advance(5 * HOUR)
    serve(game, "A14")
    do(game, Claim("ScoreStage"), Claim("MoonlitStories"))
    loops = with_rows(
        "loops", lambda row: row.id == "SnowdropFair_01" and {"id": "LanternNights_01", "hour": 1}
    )
    once = with_rows("lifetimes", lambda row: {"id": f"InnWeek_{row.activity}"})
    changed = reloaded(game, only("ScoreStage", "MoonlitStories", loops=loops, lifetimes=once)).game
    run = view(changed, "ScoreStage")
    assert (run["theme"], run["points"], run["prizes"]) == ("LanternNights", 1856, [])
    assert view(changed, "MoonlitStories") is None


def test_a_stage_made_cheaper_is_won_at_once_and_a_track_made_longer_has_one_grand_prize():
    rows = with_rows(
        "activities", lambda r: {"enabled": r.id == "ScoreStage", "grand_prize": {"Gem": 9}}
    )
    game = during("ScoreStage", activities=rows)
    serve(game, "A8")
    short = [content().liveops.stages["ScoreStage"][0].model_copy(update={"points": 20})]
    game = reloaded(game, tuned(activities=rows, stages=short)).game
    assert view(game, "ScoreStage")["prizes"] == ["stage.1", "grand"]
    game = reloaded(game, tuned(activities=rows)).game
    serve(game, "A15", times=2)
    assert view(game, "ScoreStage")["complete"]
    assert view(game, "ScoreStage")["prizes"].count("grand") == 1


def test_a_follower_that_is_being_played_stays_with_its_leader_when_another_opens():
    leaders = ("ScoreStage", "PinataScore")
    rows = with_rows(
        "activities",
        lambda row: {
            "enabled": row.id in (*leaders, "OrderInterstitialAD"),
            "follows": leaders * (row.id == "OrderInterstitialAD"),
        },
    )
    game = game_on(DAY_ONE, tuned(activities=rows))
    for served in (1, 2, 3):
        serve(game)
        assert view(game, "OrderInterstitialAD")["points"] == served
        game.advance(DAY)
    assert view(game, "OrderInterstitialAD") is None


def test_flowers_that_grow_while_the_game_is_closed_are_no_visit():
    game = game_on(DAY_ONE - MINUTE, only("WeeklyTask"))
    do(game, Put("FlowerGenerator06", "d5"))
    game.world.main_board.pieces["d5"].charge = Charge(0, 6, game.state.now + HOUR)
    game = reloaded(game).game
    game.advance(2 * HOUR, away=True)
    assert game.world.main_board.stock()["FlowerA01"] and view(game, "WeeklyTask")["prizes"] == []


def test_a_run_whose_row_is_gone_is_set_aside_with_its_prizes_paid_and_returns_with_the_row():
    game = during("ScoreStage")
    serve(game, "A9")
    without = reloaded(game, tuned(activities=[]))
    assert [(n.kind, n.subject) for n in without.notices] == [("set_aside", "ScoreStage")]
    assert energy(without.game) == energy(game) + 10
    back = reloaded(without.game, game.content).game
    assert (view(back, "ScoreStage")["points"], view(back, "ScoreStage")["prizes"]) == (58, [])


def test_a_prize_of_a_piece_that_the_tables_have_lost_waits_for_its_row():
    game = during("ScoreStage")
    serve(game, "A11")
    assert unclaimed(game, "ScoreStage")["OrderChoiceChest01"] == 1
    pieces = [row for row in content().tables.pieces if row.id != "OrderChoiceChest01"]
    without = reloaded(game, only("ScoreStage", pieces=pieces)).game
    do(without, Claim("ScoreStage"))
    assert gifts(without) == []
    assert gifts(reloaded(without, game.content).game) == ["OrderChoiceChest01"]


def test_a_save_moved_to_another_day_pays_off_its_windows_and_meets_that_days():
    game = during("ScoreStage", "Tournament")
    serve(game, "A9")
    moved = Session.open(
        game.content, ManualClock(DAY_ONE + 2 * DAY), None, 1, reloaded(game).game.state
    )
    assert list(moved.game.state.activities.runs) == ["Tournament"]
    assert energy(moved.game) == energy(game) + 10


def test_a_window_that_a_designer_lengthens_keeps_its_run():
    game = during("ScoreStage")
    serve(game, "A9")
    longer = with_rows("loops", lambda row: row.activity == "ScoreStage" and {"hours": 48})
    run = view(reloaded(game, only("ScoreStage", loops=longer)).game, "ScoreStage")
    assert (run["points"], run["ends_in"]) == (58, 48 * 3600)


def test_a_round_that_a_designer_shortens_ends_sooner():
    shorter = with_rows("permanent", lambda row: row.cooldown_s and {"duration_s": 600})
    game = reloaded(during("FlamingFrenzy"), only("FlamingFrenzy", permanent=shorter)).game
    assert view(game, "FlamingFrenzy")["ends_in"] == 600


def test_the_reminder_comes_ten_minutes_before_the_end_of_an_event_that_is_being_played():
    game = during("ScoreStage")
    assert "event_ending" not in [kind for _, kind in schedule(game.world)]
    serve(game)
    assert (game.state.now + DAY - 10 * MINUTE, "event_ending") in schedule(game.world)
