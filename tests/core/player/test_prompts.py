"""The rating prompt and the reminders."""

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.content.mail import Mail
from game.core.board.tapping import Tap
from game.core.cheats import Give, Put
from game.core.player.inbox import Receive
from game.core.player.rating import Rate, wants_rating
from game.core.player.reminders import schedule
from tests.support import content, do, fresh, game_with, refusal, reloaded


@pytest.mark.parametrize(("level", "asks"), [(8, False), (9, True), (20, True), (21, False)])
def test_the_rating_is_asked_for_from_level_9_to_20(level, asks):
    assert wants_rating(game_with("G4", level=level).world) == asks


def test_it_asks_three_times_at_most_and_seven_days_apart():
    game, days = game_with("G4", level=9), []
    for day in range(40):
        if game.allows(Rate(0)):
            days.append(day)
            do(game, Rate(0))
        game.advance(DAY)
    assert days == [0, 7, 14]


def test_stars_are_kept_and_end_the_asking():
    game = game_with("G4", level=9)
    assert refusal(game, Rate(6)) == "no_such_choice"
    do(game, Rate(2))
    game.advance(8 * DAY)
    assert (reloaded(game).game.state.rating.stars, refusal(game, Rate(5))) == (2, "no_popup")


def with_a_chest_and_energy_due(minutes_apart):
    game, chest = (
        game_with("G4"),
        next(row for row in content().tables.chests if row.unlock_s >= 600),
    )
    do(game, Put(chest.id, "b1"), Give("Energy", -100))
    game.advance(200 * MINUTE - chest.unlock_s * 1000 - minutes_apart * MINUTE)
    do(game, Tap("b1"))
    return schedule(game.world)


def test_nothing_is_scheduled_for_what_has_happened_already():
    assert schedule(fresh().world) == []


def test_of_reminders_that_collide_only_the_heavier_is_kept():
    assert with_a_chest_and_energy_due(5) == [
        (195 * MINUTE, "chest_open"),
        (200 * MINUTE, "energy_full"),
    ]
    assert with_a_chest_and_energy_due(4) == [(200 * MINUTE, "energy_full")]


def test_a_letter_is_recalled_an_hour_before_it_expires():
    game = fresh()
    do(game, Receive(Mail(id="a", title="A", rewards={"Gem": 1}, days=1)))
    assert schedule(game.world) == [(DAY - HOUR, "mail_expiring")]
