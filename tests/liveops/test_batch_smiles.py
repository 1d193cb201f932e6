import pytest

from game.core.cheats import Give
from game.core.orders.cost import cost_in_energy
from game.core.orders.rerolling import Reroll
from game.core.orders.trays import awaits_a_batch, next_refill
from game.core.story.building import Build
from game.liveops.bundles import head_start
from game.liveops.mechanics.orders.smile_batches import share_out
from game.liveops.roster import roster
from tests.overlaid import open_ids, serve, under
from tests.support import content, do, draw, fresh, game_with, only_orders, reloaded


def after(builds):
    game = fresh(tables=under("trays-by-level", "batch-smiles", "triangular-levels"))
    draw(game, "G4 H4")
    do(game, Give("Coin", 2000), *[Build()] * builds)
    return game


def smiles(game):
    return roster(game.world).lives["SmileOrder"]


def marked(game):
    orders = game.state.orders.open
    return {order: mark.smiles for order in orders if (mark := smiles(game).mark_on(order))}


def test_the_ninth_build_brings_smiles_that_add_up_to_a_jar_of_six():
    game = after(8)
    assert "SmileOrder" not in game.state.activities.runs
    do(game, Build())
    assert smiles(game).gauge == (0, 6)
    assert len(marked(game)) == 4 and sum(marked(game).values()) == 6


def test_clearing_a_batch_fills_the_jar_and_at_level_five_the_next_is_eight():
    game = after(14)
    *others, last = marked(game)
    for order in others:
        serve(game, order)
    assert list(marked(game)) == [last] and len(open_ids(game)) <= 2
    assert awaits_a_batch(game.world) and next_refill(game.world) is None
    assert not smiles(game).run.unclaimed
    old = set(open_ids(game)) - {last.id}
    serve(game, last)
    assert smiles(game).gauge == (0, 8) and old < set(open_ids(game))
    assert len(marked(game)) == 5 and sum(marked(game).values()) == 8

    wished = [piece for order in marked(game) for piece in order.pieces]
    (prize,) = smiles(game).run.unclaimed
    paid = [piece for piece, count in prize.rewards.items() for _ in range(count)]
    assert cost_in_energy(game.world, paid) == cost_in_energy(game.world, wished) * 30 // 100


@pytest.mark.parametrize(
    ("total", "shares"),
    [(6, [3, 1, 1, 1]), (8, [3, 3, 1, 1]), (2, [1, 1]), (20, [3, 3, 3, 3]), (0, [])],
)
def test_harder_orders_get_more_smiles_from_one_to_three(total, shares):
    assert list(share_out(total, {1: 128, 2: 50, 3: 16, 4: 8}, 3).values()) == shares


def test_the_prize_is_30_percent_in_pieces_that_are_lacking():
    game = game_with("G4 H4 R7", level=9)
    orders = only_orders(game, "A6", "A3", "R7")
    # 32 + 4 + 64 energy, of which 30 is 16 + 8 + 4 + 2. The fruit is there already.
    prize = {"FoodA02": 1, "FoodA03": 1, "FoodA04": 1, "FoodA05": 1}
    assert head_start(game.world, orders, 30) == prize


def test_a_rerolled_order_hands_its_smiles_on():
    game = after(9)
    order, count = max(marked(game).items(), key=lambda pair: pair[1])
    do(game, Reroll(order.id))
    assert marked(game)[game.state.orders.open[-1]] == count
    assert sum(marked(game).values()) == 6


@pytest.mark.parametrize(
    "tables",
    [content, lambda: under("batch-smiles", smiles__SmileOrder__batches=False)],
    ids=["without the overlay", "without batches"],
)
def test_the_trays_refill_again_once_batches_are_switched_off(tables):
    game = after(9)
    for order in game.state.orders.open[-2:]:
        serve(game, order)
    game.advance(60_000)
    assert awaits_a_batch(game.world)
    assert len(open_ids(reloaded(game, tables()).game)) == 4
