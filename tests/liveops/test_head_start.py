from game.liveops.bundles import head_start
from tests.support import game_with, only_orders


def test_what_is_lacking_comes_before_what_is_in_stock():
    """A quarter of 32 + 32 energy buys one fifth level, of either chain."""
    for in_stock, prize in (("A6", "FruitA05"), ("R6", "FoodA05")):
        game = game_with(f"G4 H4 {in_stock}", level=9)
        assert head_start(game.world, only_orders(game, "A6", "R6"), 25) == {prize: 1}
