"""MonopolyLike, by teardown 3.3 D."""

from collections import Counter
from itertools import accumulate

import pytest

from game.liveops.dice_commands import Roll
from game.liveops.events import Rolled
from tests.liveops.support import during, live, serve, view
from tests.support import content, do, of_type, refusal

DICE = "MonopolyLike"
RING = [50, 1, 2, 25, 5, 10] * 4


def with_tickets(tickets):
    game = during(DICE)
    live(game, DICE).progress.tickets_earned = tickets
    return game


def test_it_starts_with_five_tickets_and_each_piece_served_gives_one_to_five():
    game = during(DICE)
    assert view(game, DICE)["tickets"] == 5
    serve(game, "A3 A11")
    assert view(game, DICE)["tickets"] == 5 + 1 + 5


def test_a_bet_must_be_listed_and_paid_for():
    game = during(DICE)
    assert refusal(game, Roll(DICE, 2)) == "no_such_bet"
    assert game.check(Roll(DICE, 10)).lacking == 5
    do(game, Roll(DICE, 5))
    assert refusal(game, Roll(DICE)) == "not_enough_tickets"
    assert refusal(game, Roll("WeeklyTask")) == "not_running"


@pytest.mark.parametrize("bet", [1, 5, 10, 20, 50])
def test_a_roll_scores_its_tile_times_the_bet_and_a_double_tile_makes_a_super_bonus(bet):
    game, place, charged, total, supers = with_tickets(40 * bet - 5), 0, False, 0, 0
    for roll in of_type(do(game, *[Roll(DICE, bet)] * 40), Rolled):
        place = (place + roll.pips) % 24
        is_super = charged and RING[place] == 50
        assert 1 <= roll.pips <= 6 and roll.tile == place + 1
        assert roll.points == RING[place] * bet * (2 if is_super else 1)
        charged = RING[place] == 25 or (charged and not is_super)
        total, supers = total + roll.points, supers + is_super
    assert supers and (view(game, DICE)["points"], view(game, DICE)["tickets"]) == (total, 0)


def test_landings_weigh_300_or_400_and_a_special_tile_gains_50_for_each_miss():
    game = with_tickets(200)
    assert live(game, DICE).odds.weights == {1: 300, 2: 300, 3: 400, 4: 300, 5: 300, 6: 400}
    misses, landings = Counter(), Counter()
    for _ in range(200):
        (roll,) = of_type(do(game, Roll(DICE)), Rolled)
        landed = RING[roll.tile - 1]
        landings[landed] += 1
        misses = Counter({tile: (misses[tile] + 1) * (tile != landed) for tile in (25, 50)})
        ahead = [RING[(roll.tile - 1 + pips) % 24] for pips in range(1, 7)]
        weights = [400 + 50 * misses[tile] if tile in (25, 50) else 300 for tile in ahead]
        assert list(live(game, DICE).odds.weights.values()) == weights
    assert landings[25] + landings[50] > 200 * 800 / 2000


def test_35_prizes_come_in_seven_groups():
    stages = content().liveops.stages[DICE]
    groups = [list(accumulate(row.points for row in stages[n : n + 5])) for n in range(0, 35, 5)]
    assert len(stages) == 35
    assert groups[0] == [200, 400, 600, 1000, 2800]
    assert groups[6] == [8500, 12000, 15000, 18000, 25000]
    assert [piece for row in stages[4::5] for piece in row.rewards] == [
        *("CoinChest01", "EnergyChest01", "GemChest01"),
        *("JoyChainPack01", "FlowerChainPack01", "ToyChainPack01", "CardPackPurple01"),
    ]
