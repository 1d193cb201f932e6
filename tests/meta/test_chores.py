"""Modules 15 and 17: chores and achievements."""

import pytest

from game.base.units import DAY
from game.content.meta.chores import AchievementRow, ChoreListRow, ChoreRow
from game.meta.achievements import ClaimAchievement
from game.meta.chores import ClaimChore, RerollChore
from game.meta.events import ChoresPaid
from tests.liveops.support import merge, only, serve
from tests.meta.support import got, next_day, to_the_last_moment, valley, view
from tests.support import do, of_type, refusal, reloaded

TWO_CHORES = {
    "chore_lists": [ChoreListRow(id="daily", count=2, days=1, rewards={"Gem": 9})],
    "chores": [
        ChoreRow(id="m", list="daily", deed="merges", amount=3, weight=1, rewards={"Treat": 1}),
        ChoreRow(id="o", list="daily", deed="orders", amount=1, weight=1, rewards={"Thanks": 2}),
    ],
}


def sheet(game, name="daily"):
    return view(game)["chores"]["lists"][name]


def ids(game, name="daily"):
    return [chore["id"] for chore in sheet(game, name)]


def test_six_daily_nine_weekly_and_three_challenges_are_dealt_with_none_twice():
    game = valley()
    assert [len(set(ids(game, name))) for name in ("daily", "weekly", "challenge")] == [6, 9, 3]


@pytest.mark.parametrize(("name", "days"), [("daily", 1), ("weekly", 7), ("challenge", 28)])
def test_a_list_stands_until_the_midnight_that_ends_its_period(name, days):
    game = valley()
    first = game.state.meta.chores[name]
    game.advance((days - 1) * DAY)
    to_the_last_moment(game)
    assert game.state.meta.chores[name] is first
    game.advance(1)
    assert game.state.meta.chores[name].until == game.state.now + days * DAY


def test_completing_pays_nothing_and_claiming_pays_once():
    game = valley(**TWO_CHORES)
    number = ids(game).index("m") + 1
    merge(game, times=2)
    assert refusal(game, ClaimChore("daily", number)) == "not_done"
    assert "Treat" not in got(merge(game, times=2))
    chore = sheet(game)[number - 1]
    assert (chore["have"], chore["done"], chore["claimed"]) == (3, True, False)
    assert got(do(game, ClaimChore("daily", number))) == {"Treat": 1}
    assert refusal(game, ClaimChore("daily", number)) == "already_claimed"
    assert refusal(game, ClaimChore("daily", 3)) == "no_such_chore"


def test_the_bonus_comes_once_with_the_last_chore():
    game = valley(**TWO_CHORES)
    merge(game, times=3)
    assert got(do(game, ClaimChore("daily"))) == {"Treat": 1}
    serve(game)
    assert got(do(game, ClaimChore("daily"))) == {"Thanks": 2, "Gem": 9}
    assert refusal(game, ClaimChore("daily")) == "nothing_to_claim"


def test_what_is_done_is_paid_at_midnight_and_what_is_half_done_starts_again():
    game = valley(**TWO_CHORES)
    serve(game)
    merge(game, times=2)
    assert not of_type(to_the_last_moment(game), ChoresPaid)
    assert got(game.advance(1)) == {"Thanks": 2}
    assert [chore["have"] for chore in sheet(game)] == [0, 0]
    assert got(game.advance(3 * DAY)) == {}


def test_three_rerolls_a_day_serve_all_lists_and_bring_no_chore_twice():
    game = valley()
    merge(game, times=5)
    for name in ("daily", "weekly", "daily"):
        before = ids(game, name)
        do(game, RerollChore(name, 1))
        assert ids(game, name)[0] not in before and ids(game, name)[1:] == before[1:]
        assert sheet(game, name)[0]["have"] == 0
    to_the_last_moment(game)
    assert refusal(game, RerollChore("challenge", 1)) == "used_up_today"
    game.advance(1)
    assert view(game)["chores"]["rerolls_left"] == 3


def test_a_chore_that_is_done_or_has_no_alternative_is_not_rerolled():
    assert refusal(valley(**TWO_CHORES), RerollChore("daily", 1)) == "not_rerollable"
    one = [ChoreListRow(id="daily", count=1, days=1)]
    game = valley(**TWO_CHORES | {"chore_lists": one})
    serve(game)
    merge(game, times=3)
    assert refusal(game, RerollChore("daily", 1)) == "not_rerollable"


def test_no_chore_asks_for_a_system_that_is_off():
    game, dealt = valley(switches={"patrol": False, "wishing_well": False}), set()
    for _ in range(20):
        dealt.update(ids(game))
        next_day(game)
    assert len(dealt) > 6 and dealt.isdisjoint({"daily_hauls", "daily_wishes"})


def test_a_chore_keeps_its_progress_when_a_designer_changes_its_deed():
    game = valley(**TWO_CHORES)
    serve(game, times=4)
    merge(game, times=2)
    rows = [
        row.model_copy(update={"deed": TWO_CHORES["chores"][1].deed})
        for row in TWO_CHORES["chores"]
    ]
    game = reloaded(game, only(**TWO_CHORES | {"chores": rows})).game
    assert sheet(game)[ids(game).index("m")]["have"] == 2


def chain(**second):
    return valley(
        achievements=[
            AchievementRow(id="A", deed="merges", amount=2, rewards={"Gem": 1}),
            AchievementRow(
                id="B", after="A", deed="merges", amount=4, rewards={"Gem": 10}, **second
            ),
        ]
    )


def test_an_achievement_shows_when_the_one_before_is_completed_even_if_unclaimed():
    game = chain()
    merge(game)
    assert list(view(game)["achievements"]) == ["A"]
    assert refusal(game, ClaimAchievement("B")) == "not_done"
    assert "Gem" not in got(merge(game, times=3))
    assert got(do(game, ClaimAchievement("B"))) == {"Gem": 10}
    assert got(do(game, ClaimAchievement())) == {"Gem": 1}
    assert refusal(game, ClaimAchievement("A")) == "already_claimed"


@pytest.mark.parametrize(("counts_hidden", "have"), [(True, 3), (False, 1)])
def test_its_row_says_whether_it_counts_while_hidden(counts_hidden, have):
    game = chain(counts_hidden=counts_hidden)
    merge(game, times=3)
    assert view(game)["achievements"]["B"]["have"] == have


def test_a_daily_count_starts_again_at_midnight_unless_it_was_reached():
    game = chain(daily=True)
    merge(game, times=5)
    to_the_last_moment(game)
    assert view(game)["achievements"]["B"]["have"] == 3
    game.advance(1)
    assert view(game)["achievements"]["B"]["have"] == 0
    merge(game, times=4)
    next_day(game)
    assert got(do(game, ClaimAchievement("B"))) == {"Gem": 10}
