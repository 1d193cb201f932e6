"""Module 16: the sign-in, and the boosts for a newcomer and a returner."""

from game.base.units import DAY, MINUTE
from game.content.meta.welcome import Book
from game.core.cheats import Give
from game.core.meta.events import Hauled
from game.meta.greetings import Kindle, earned_greetings
from game.meta.patrol import QuickPatrol, WatchForPatrol
from game.meta.sign_in import MakeUp, SignIn
from tests.liveops.support import merge, top_up
from tests.meta.support import got, next_day, rest, to_the_last_moment, valley, view
from tests.support import content, do, gems, of_type, refusal, reloaded


def day_of(book, round, day):
    rows = content().tables.sign_ins
    return next(row for row in rows if (row.book, row.round, row.day) == (book, round, day))


def test_seven_days_pay_in_order_and_the_next_round_follows():
    game = valley()
    for round, day in [*((1, day) for day in range(1, 8)), (2, 1)]:
        assert got(do(game, SignIn())) == day_of("valley", round, day).rewards
        next_day(game)
    assert view(game)["sign_in"] == {"round": 2, "day": 2, "signed": [1]}


def test_the_day_turns_at_utc_midnight_and_not_a_moment_before():
    game = valley()
    do(game, SignIn())
    to_the_last_moment(game)
    assert refusal(game, SignIn()) == "already_claimed"
    game.advance(1)
    assert game.state.utc % DAY == 0 and game.allows(SignIn())


def test_a_round_waits_for_its_first_signature():
    game = valley()
    game.advance(10 * DAY)
    assert got(do(game, SignIn())) == day_of("valley", 1, 1).rewards


def test_a_missed_day_is_made_up_once_and_for_its_price():
    game = valley()
    do(game, SignIn(), Give("Gem", 100))
    game.advance(2 * DAY)
    row = day_of("valley", 1, 2)
    assert got(do(game, MakeUp(2))) == row.rewards | {"Gem": -row.make_up_gems}
    assert [refusal(game, MakeUp(day)) for day in (1, 2)] == ["already_claimed"] * 2
    assert [refusal(game, MakeUp(day)) for day in (0, 3, 4, 8)] == ["no_make_up"] * 4


def test_a_make_up_needs_the_gems_and_lapses_with_its_round():
    game = valley()
    do(game, SignIn(), Give("Gem", -gems(game)))
    game.advance(6 * DAY)
    assert refusal(game, MakeUp(2)) == "not_enough_gems"
    do(game, Give("Gem", 100))
    next_day(game)
    assert refusal(game, MakeUp(2)) == "no_make_up"


def test_the_friends_book_has_days_of_its_own_and_no_make_up():
    game = valley()
    do(game, SignIn())
    next_day(game)
    assert got(do(game, SignIn(Book.FRIENDS))) == day_of("friends", 1, 1).rewards
    game.advance(2 * DAY)
    assert (view(game)["sign_in"]["day"], view(game)["friendship"]["sign_in"]["day"]) == (4, 3)
    assert refusal(game, MakeUp(2, Book.FRIENDS)) == "no_make_up"


def haul_boost(game):
    top_up(game)
    command = QuickPatrol() if game.allows(QuickPatrol()) else WatchForPatrol()
    return of_type(do(game, command), Hauled)[0].boost_percent


def test_a_newcomer_has_50_percent_more_speed_for_4320_minutes_and_20_on_one_haul():
    game = valley()
    plain = rest(game)
    do(game, Kindle())
    assert [haul_boost(game), haul_boost(game)] == [20, 0]
    assert [round(plain / rest(game), 3) for _ in range(5)] == [1.5] * 5
    game.advance(4320 * MINUTE - 1)
    assert round(plain / rest(game), 3) == 1.5
    game.advance(1)
    assert rest(game) == plain
    assert refusal(reloaded(game).game, Kindle()) == "nothing_to_claim"


def back_after(absence):
    game = valley()
    do(game, Kindle())
    merge(game)
    game.advance(absence, away=True)
    return game


def test_it_takes_20160_minutes_away_to_be_a_returner():
    assert refusal(back_after(20160 * MINUTE - 1), Kindle()) == "nothing_to_claim"
    assert view(back_after(20160 * MINUTE))["greeting"]["on_offer"] == "returner"


def test_a_returner_who_plays_first_keeps_the_offer_and_has_it_once():
    game = back_after(14 * DAY)
    merge(game)
    game = reloaded(game).game
    do(game, Kindle())
    game.advance(3 * DAY)
    assert refusal(game, Kindle()) == "nothing_to_claim"


def test_a_returner_has_three_doubled_hauls_three_short_rests_and_tasks_for_three_days():
    game = back_after(14 * DAY)
    plain = rest(game)
    assert "return" not in view(game)["chores"]["lists"]
    do(game, Kindle())
    assert [haul_boost(game) for _ in range(4)] == [100, 100, 100, 0]
    assert [rest(game) < plain for _ in range(4)] == [True, True, True, False]
    game.advance(4320 * MINUTE - 1)
    assert "return" in view(game)["chores"]["lists"]
    game.advance(1)
    assert "return" not in view(game)["chores"]["lists"]


def test_one_boost_burns_at_a_time():
    game = valley()
    merge(game)
    game.advance(14 * DAY)
    do(game, Kindle())
    assert view(game)["greeting"]["burning"] == "returner"
    assert refusal(game, Kindle()) == "too_soon"
    game.advance(3 * DAY)
    assert view(game)["greeting"]["on_offer"] == "newcomer"


def test_a_boost_stays_earned_while_the_other_burns():
    game = valley()
    merge(game)
    game.advance(14 * DAY)
    assert [row.id for row in earned_greetings(game.world)] == ["returner", "newcomer"]
    do(game, Kindle())
    assert [row.id for row in earned_greetings(game.world)] == ["newcomer"]
