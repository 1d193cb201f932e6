import pytest

from game.base.units import DAY, MINUTE, SECOND
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, Put
from game.core.economy.buying_energy import BuyEnergy
from game.core.production.boost import SetBoost
from game.core.production.events import Produced
from game.core.production.pipeline import forecast
from tests.support import do, drops, game_with, of_type, only_orders, switched

DDA = switched(dda=True, lucky=False, side_counter=False)


def nearly_done(seed=1, level=3, tables=DDA, board="G6 B2 B1 A5"):
    game = game_with(board, seed, tables, level)
    only_orders(game, "B3 A5")
    return game


def block_and_help(game):
    """The blocked drops, with the helped one that ends them left on the board."""
    blocked = []
    while True:
        game.world.main_board.pieces["a1"].charge.taps = 80
        (drop,) = of_type(do(game, Give("Energy", 1), Tap("a1")), Produced)
        if drop.direction != "force_block":
            return blocked, drop
        blocked.append(drop)
        do(game, Clear(drop.cell))


def excited(*orders, level=9, tables=DDA):
    game = game_with("G6", tables=tables, level=level)
    only_orders(game, *orders)
    do(game, BuyEnergy(), BuyEnergy())
    return game


def odds(game):
    return {drop.piece: drop.odds / 1e6 for drop in forecast(game.world, "FoodGenerator06").drops}


def test_it_is_off_by_default():
    assert {drop.direction for drop in drops(nearly_done(tables=None), 60)} == {None}
    assert drops(excited("A5", tables=None), 1)[0].direction is None


def test_a_nearly_done_order_is_blocked_for_20_to_40_energy_and_then_given():
    lengths = set()
    for seed in range(150):
        game = nearly_done(seed)
        blocked, helped = block_and_help(game)
        lengths.add(len(blocked))
        assert all(drop.piece.startswith("FoodA") for drop in blocked)
        assert (helped.direction, helped.piece) == ("force_help", "FoodB01")
        assert drops(game, 1)[0].direction is None
    assert lengths == set(range(20, 41))


@pytest.mark.parametrize(
    "options",
    [{"level": 2}, {"board": "G6 B2 B1"}, {"board": "G6 A5"}, {"board": "H6 B2 B1 A5"}],
)
def test_no_block_below_level_three_or_with_more_missing_or_at_another_generator(options):
    assert drops(nearly_done(**options), 1)[0].direction is None


@pytest.mark.parametrize(
    ("level", "limit", "interval"), [(3, 40, 1800), (10, 80, 1200), (30, 120, 600)]
)
def test_blocks_keep_their_interval_and_their_daily_limit(level, limit, interval):
    game, spent = nearly_done(level=level), 0
    while spent < limit:
        blocked, helped = block_and_help(game)
        assert blocked
        spent += len(blocked)
        do(game, Clear(helped.cell))
        game.advance(interval * SECOND - 1)
        only_orders(game, "B3 A5")
        assert drops(game, 1)[0].direction is None
        game.advance(1)
    assert drops(game, 1)[0].direction is None
    game.advance(DAY)
    only_orders(game, "B3 A5")
    assert drops(game, 1)[0].direction == "force_block"


def test_a_block_ends_when_the_piece_comes_another_way():
    game = nearly_done()
    assert drops(game, 1)[0].direction == "force_block"
    do(game, Put("FoodB03", "g9"))
    assert drops(game, 1)[0].direction is None


def test_luck_cannot_slip_a_side_piece_past_a_block():
    game = nearly_done(level=4, tables=switched(dda=True))
    game.state.fortune.pity["FoodGenerator"] = 100
    foretold = {(drop.piece, drop.stage) for drop in forecast(game.world, "FoodGenerator06").drops}
    assert foretold == {("FoodA03", "pity"), ("FoodA04", "pity"), ("FoodA05", "pity")}


def test_a_boosted_block_counts_energy_and_its_help_is_not_lifted_past_the_order():
    game = nearly_done(level=30, tables=switched(dda=True, lucky=False, down_level=False))
    do(game, Give("Energy", 900), SetBoost(8))
    blocked, helped = block_and_help(game)
    assert 3 <= len(blocked) <= 5
    assert (helped.piece, helped.energy) == ("FoodB01", 1)
    assert drops(game, 1)[0].direction is None


def test_help_and_blocks_each_have_a_switch_of_their_own():
    assert drops(nearly_done(tables=switched(dda=True, dda_block=False)), 1)[0].direction is None
    assert drops(excited("R5", tables=switched(dda=True, dda_help=False)), 1)[0].direction is None


def test_thirty_gems_within_a_week_start_an_excited_period_from_level_nine():
    game = excited("R5")
    assert drops(game, 1)[0].direction == "help"
    game.advance(30 * MINUTE)
    only_orders(game, "R5")
    assert drops(game, 1)[0].direction is None
    assert drops(excited("R5", level=8), 1)[0].direction is None


@pytest.mark.parametrize(("days", "direction"), [(3, "help"), (4, None)])
def test_older_spending_leaves_the_window(days, direction):
    game = game_with("G4", tables=DDA, level=9)
    for _ in range(3):
        game.advance(days * DAY)
        do(game, BuyEnergy())
    assert drops(game, 1)[0].direction == direction


@pytest.mark.parametrize(
    ("order", "main", "side"), [("B5", 370, 250), ("A9", 1850, 50), ("R9", 370, 50)]
)
def test_help_weighs_a_lacking_chain_five_times_and_higher_drops_by_half_again(order, main, side):
    game = excited(
        order, tables=switched(dda=True, lucky=False, side_counter=False, special_lucky=False)
    )
    share = main / (main + side)
    expected = {"FoodA01": 340, "FoodA02": 30, "FoodA03": 15}
    expected = {piece: share * weight / 385 for piece, weight in expected.items()}
    assert odds(game) == pytest.approx(expected | {"FoodB01": 1 - share}, abs=1e-5)


def test_help_raises_luckys_base_chance_by_a_fifth():
    game = excited("A9", tables=switched(dda=True))
    do(game, Put("FoodA09", "g9"))
    lucky = [
        drop for drop in forecast(game.world, "FoodGenerator06").drops if drop.stage == "lucky"
    ]
    assert sum(drop.odds for drop in lucky) == pytest.approx(7800, abs=3)


@pytest.mark.parametrize(("level", "interval"), [(9, 300), (10, 600)])
def test_special_lucky_drops_a_lacking_piece_at_intervals_five_times_a_day(level, interval):
    game, stages = excited("A6 R4", level=level), []
    game.state.fortune.steering.excited_until += DAY
    for _ in range(6):
        only_orders(game, "A6 R4")
        first, second = drops(game, 2)
        stages.append((first.stage, first.piece == "FoodA06", second.stage))
        game.advance(interval * SECOND - 1)
        assert drops(game, 1)[0].stage == "draw"
        game.advance(1)
    assert stages == [("special_lucky", True, "draw")] * 5 + [("draw", False, "draw")]
