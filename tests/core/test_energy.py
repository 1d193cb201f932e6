from game.base.units import DAY, HOUR, MINUTE, SECOND
from game.core.cheats import Give
from game.core.economy.wallet import time_to_full_energy
from tests.support import coins, do, energy, fresh, gems


def test_a_new_game_starts_with_66_coins_100_energy_and_30_gems():
    game = fresh()
    assert (coins(game), energy(game), gems(game)) == (66, 100, 30)


def test_thirty_an_hour_and_full_in_two_hundred_minutes():
    game = fresh()
    do(game, Give("Energy", -100))
    assert time_to_full_energy(game.world) == 200 * MINUTE
    game.advance(HOUR)
    assert energy(game) == 30
    game.advance(140 * MINUTE - 1)
    assert energy(game) == 99
    game.advance(3650 * DAY)
    assert energy(game) == 100


def test_spending_keeps_the_progress_towards_the_next_point():
    game = fresh()
    do(game, Give("Energy", -1))
    game.advance(119 * SECOND)
    do(game, Give("Energy", -1))
    game.advance(SECOND)
    assert energy(game) == 99


def test_time_spent_over_the_cap_is_not_banked():
    game = fresh()
    do(game, Give("Energy", 50))
    game.advance(DAY)
    assert energy(game) == 150
    do(game, Give("Energy", -51))
    game.advance(119 * SECOND)
    assert energy(game) == 99
