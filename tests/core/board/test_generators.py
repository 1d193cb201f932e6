import pytest

from game.base.units import SECOND
from game.core.board.moving import Move
from game.core.board.skipping import Skip
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give
from game.core.production.events import Produced
from tests.support import coins, do, energy, fill, game_with, gems, of_type, refusal, shows


def drain(game):
    """Taps the generator in a1 until it needs a rest, and returns what it dropped."""
    drops = []
    do(game, Give("Energy", 80))
    while game.allows(Tap("a1")):
        (drop,) = of_type(do(game, Tap("a1")), Produced)
        do(game, Clear(drop.cell))
        drops.append(drop.piece)
    return drops


def test_a_tap_costs_one_energy_and_drops_into_the_nearest_empty_cell():
    game = game_with("A5 A5 A5\nA5 G4 A5\nA5 . .")
    do(game, Tap("b2"))
    shows(game, "A5 A5 A5\nA5 G4 A5\nA5 A1 .")
    assert energy(game) == 99


def test_refusals_come_in_the_contracted_order():
    assert refusal(game_with("(G4)"), Tap("a1")) == "covered"
    game = game_with("G6")
    drain(game)
    fill(game)
    do(game, Give("Energy", -energy(game)))
    assert refusal(game, Tap("a1")) == "recharging"
    game.advance(180 * SECOND)
    do(game, Give("Energy", -energy(game)))
    assert refusal(game, Tap("a1")) == "board_full"
    do(game, Clear("g9"))
    assert refusal(game, Tap("a1")) == "no_energy"


@pytest.mark.parametrize("piece", ["G3", "A5"])
def test_fragments_and_products_do_nothing_when_tapped(piece):
    assert refusal(game_with(piece), Tap("a1")) == "no_action"


def test_three_rounds_refill_from_storage_then_a_longer_wait_refills_both():
    game, waits = game_with("G6"), []
    for _ in range(5):
        assert len(drain(game)) == 80
        waits.append(game.check(Tap("a1")).lacking // SECOND)
        game.advance(waits[-1] * SECOND - 1)
        assert refusal(game, Tap("a1")) == "recharging"
        game.advance(1)
    assert waits == [180, 180, 180, 300, 180]


@pytest.mark.parametrize(("waited", "price"), [(0, 6), (90, 3), (91, 3), (179, 1)])
def test_a_skip_costs_the_remaining_share_rounded_up(waited, price):
    game = game_with("G6")
    drain(game)
    game.advance(waited * SECOND)
    do(game, Skip("a1"))
    assert gems(game) == 30 - price
    assert len(drain(game)) == 80


def test_a_skip_needs_a_cooldown_and_the_gems():
    game = game_with("G6")
    assert refusal(game, Skip("a1")) == "not_recharging"
    drain(game)
    do(game, Give("Gem", -25))
    assert refusal(game, Skip("a1")) == "not_enough_gems"


def test_a_move_keeps_the_timer_and_a_merge_refills():
    game = game_with("G6 . G6")
    drain(game)
    do(game, Move("a1", "g9"))
    assert refusal(game, Tap("g9")) == "recharging"
    do(game, Move("g9", "c1"))
    assert game.world.main_board.pieces["c1"].charge.taps == 80


def test_resource_pieces_are_collected_even_past_the_energy_cap():
    game = game_with("C5 M4 E5")
    do(game, Tap("a1"), Tap("b1"), Tap("c1"))
    assert (coins(game), gems(game), energy(game)) == (66 + 62, 30 + 15, 200)
    shows(game, "")
