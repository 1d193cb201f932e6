"""Modules 01 and 23: what opens when, today's goals, the history and the rank."""

from dataclasses import replace

import pytest

from game.base.units import DAY, HOUR
from game.core.cheats import Give, JumpToLevel, Put
from game.core.story.chapters import markers
from game.liveops.cheats import Score
from game.liveops.commands import Join
from game.meta.greetings import Kindle
from game.meta.patrol import SendSled
from game.meta.possible_goals import all_goals
from game.meta.sign_in import MakeUp, SignIn
from game.meta.well import FreeWish
from tests.liveops import support as liveops
from tests.meta.support import MONDAY_NOON, got, next_day, to_the_last_moment, valley, view
from tests.support import coins, content, do, fresh, refusal, reloaded, rich


def goals(game):
    return [(goal["kind"], goal["subject"]) for goal in view(game)["goals"]]


def test_a_feature_waits_for_its_level_and_for_its_account_day():
    game = liveops.game_on(MONDAY_NOON, level=content().unlocks["wishing_well"])
    to_the_last_moment(game)
    assert (view(game)["account_day"], refusal(game, FreeWish("copper"))) == (1, "too_soon")
    assert view(game)["tomorrow"][0]["subject"] == "wishing_well"
    game.advance(1)
    assert game.allows(FreeWish("copper"))
    game = liveops.game_on(MONDAY_NOON, level=content().unlocks["wishing_well"] - 1)
    game.advance(9 * DAY)
    assert refusal(game, FreeWish("copper")) == "not_unlocked"


def test_the_first_five_levels_have_none_of_it():
    game = fresh()
    do(game, JumpToLevel(5))
    game.advance(9 * DAY)
    assert {key for key, value in view(game).items() if value is not None} == {
        "account_day",
        "pouch",
        "perks",
    }


@pytest.mark.parametrize(
    ("switch", "command", "goal"),
    [
        ("sign_in", SignIn(), ("sign_in", "valley")),
        ("patrol", SendSled(), ("patrol", "send")),
        ("welcome_boosts", Kindle(), ("greeting", "newcomer")),
    ],
)
def test_a_system_that_is_off_refuses_and_is_no_goal(switch, command, goal):
    assert goal in goals(valley(meta={"most_goals": 99}))
    game = valley(switches={switch: False}, meta={"most_goals": 99})
    assert refusal(game, command) == "switched_off" and goal not in goals(game)


def test_at_most_five_goals_stand_by_their_value_with_one_of_each_kind():
    shown = view(valley())["goals"]
    values = [goal["value"] for goal in shown]
    assert len({goal["kind"] for goal in shown}) == len(shown) == 5
    assert values == sorted(values, reverse=True)


def test_the_next_step_can_be_done_now_and_goes_when_it_is():
    game = valley()
    assert goals(game)[0] == ("greeting", "newcomer")
    do(game, Kindle())
    assert ("greeting", "newcomer") not in goals(game) and view(game)["goals"][0]["ready"]


def test_a_goal_rises_as_it_comes_to_be_worth_more():
    game = valley(meta={"most_goals": 99})
    do(game, SendSled())
    places = []
    for wait in (HOUR, DAY):
        game.advance(wait)
        places.append(goals(game).index(("patrol", "")))
    assert places[1] < places[0]


def test_tomorrows_sign_in_is_what_tomorrow_then_pays_across_a_rounds_end():
    game = valley()
    do(game, SignIn())
    for _ in range(8):
        (promised,) = (one["rewards"] for one in view(game)["tomorrow"] if one["kind"] == "sign_in")
        next_day(game)
        assert got(do(game, SignIn())) == promised


def test_the_history_tells_source_reason_and_cost_with_the_newest_first():
    game = valley()
    do(game, Give("Gem", 50), SignIn())
    game.advance(2 * DAY)
    paid = got(do(game, MakeUp(2)))
    newest, before, *_ = view(reloaded(game).game)["history"]
    assert newest == {
        "at": "2026-10-14T12:00:00Z",
        "source": "sign_in",
        "reason": "valley.2",
        "items": paid,
    }
    assert before["reason"] == "valley.1"


def test_the_history_keeps_only_its_newest_entries():
    game = valley(meta={"receipts_kept": 3})
    for amount in range(1, 6):
        game.advance(1000)
        do(game, Give("Gem", amount))
    assert [entry["items"]["Gem"] for entry in view(game)["history"]] == [5, 4, 3]


def test_the_rank_has_the_gap_to_the_place_above_or_else_the_lead():
    game = liveops.during("Tournament")
    assert view(game)["rank"] is None
    liveops.serve(game)
    game.advance(5 * HOUR)
    cup = liveops.view(game, "Tournament")
    above = cup["rivals"][cup["place"] - 2]["score"]
    assert (view(game)["rank"]["place"], view(game)["rank"]["gap"]) == (
        cup["place"],
        above - cup["points"],
    )
    do(game, Score("Tournament", 100_000))
    cup = liveops.view(game, "Tournament")
    assert (view(game)["rank"]["place"], view(game)["rank"]["gap"]) == (
        1,
        cup["points"] - cup["rivals"][0]["score"],
    )


def test_the_goal_of_an_events_own_order_names_its_host():
    game = liveops.during("LadderOrder")
    do(game, Join("LadderOrder"))
    ladder = liveops.live(game, "LadderOrder")
    game.state.orders.open = [order := replace(ladder.order, customer="nobody")]
    do(game, *map(Put, order.pieces, ("a9", "b9")))
    (serving,) = (one for one in all_goals(game.world) if one.kind == "serve")
    assert serving.subject == content().liveops.themes["Snowman"].host


def test_a_build_is_ready_if_any_marked_point_can_be_paid_for():
    game = rich(builds=20)
    first, second, *_ = markers(game.world)
    game.state.story.prices |= {first.id: 110, second.id: 40}
    do(game, Give("Coin", 72 - coins(game)))
    (build,) = (goal for goal in all_goals(game.world) if goal.kind == "build")
    assert (build.subject, build.gauge) == (second.id, None)
