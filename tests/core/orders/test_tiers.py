"""Orders that go by their cost: tiers, adaptive batches and waves."""

from fractions import Fraction

import pytest

from game.content.order_models import Tier
from game.core.board.selling import Sell
from game.core.board.state import new_piece
from game.core.cheats import Give, JumpToLevel
from game.core.explanations import Explanations
from game.core.orders import adaptive, waves
from game.core.orders.cost import cost_in_energy, yields_of
from game.core.orders.dealing import fill_trays
from game.core.orders.fitting import pieces_of_tier
from game.core.orders.rerolling import Reroll
from game.core.orders.terms import Verdict
from game.core.orders.tiers import tier_at, tier_of
from game.core.story.building import Build
from tests.overlaid import open_ids, serve, under
from tests.support import do, game_with, gifts, only_orders, order_for


def letters(tiers):
    return "".join(tier[0].upper() for tier in tiers)


def game_under(*overlays, drawing="G4 H4", orders=("A3",), **values):
    game = game_with(drawing, tables=under(*overlays, **values), level=9)
    only_orders(game, *orders)
    book = game.state.orders
    book.adaptation, book.surf = type(book.adaptation)(), type(book.surf)()
    game.state.gifts.clear()
    return game


def next_tiers(game, model, count):
    return letters(model.next_tier(game.world) for _ in range(count))


def warmed_up(costs, **options):
    game = game_under("adaptive-orders", **options)
    game.state.orders.adaptation.batches, game.state.orders.adaptation.costs = 2, costs
    return game


def test_the_80_6_14_pool_yields_092_of_the_main_chain_and_014_of_the_side_chain():
    tables = under("drops-80-6-14")
    yields = {"FoodA": Fraction(92, 100), "FoodB": Fraction(14, 100)}
    assert yields_of(tables, "FoodGenerator05") == yields
    world = game_with("G5", tables=tables).world
    assert cost_in_energy(world, ["FoodA06", "FoodB03"]) == 63  # 32 / 0.92 + 4 / 0.14


@pytest.mark.parametrize(("piece", "coins"), [("A1", 0), ("A2", 0), ("A3", 1), ("A15", 13)])
def test_a_piece_sells_for_its_level_less_two(piece, coins):
    game = game_with(f"G4 {piece}", tables=under("sell-by-level"))
    assert game.check(Sell("b1")).coins == coins


@pytest.mark.parametrize(
    ("overlays", "costs"),
    [((), (1, 20, 21, 45, 46, 99, 100)), (("pacing-tiers",), (1, 25, 26, 60, 61, 100, 101))],
)
def test_both_sets_of_limits(overlays, costs):
    assert letters(tier_at(under(*overlays), cost) for cost in costs) == "EEMMHHB"


@pytest.mark.parametrize(
    ("tier", "least", "most"),
    [(Tier.EASY, 4, 20), (Tier.MEDIUM, 21, 45), (Tier.HARD, 46, 80), (Tier.BOSS, 100, 128)],
)
def test_an_order_costs_what_its_tier_asks_and_can_be_made(tier, least, most):
    world = game_under(drawing="G5 H4").world
    orders = [pieces_of_tier(world, tier) for _ in range(30)]
    assert all(least <= cost_in_energy(world, order) <= most for order in orders)
    assert all(len(set(order)) == len(order) for order in orders)
    assert {piece[:-2] for order in orders for piece in order} <= {"FoodA", "FoodB", "FruitA"}
    assert len(set(orders)) > 3


def test_a_tier_out_of_reach_gives_the_dearest_order_below_it_and_at_worst_the_fallback():
    low = {f"pieces__FoodA{level:02}__order_weight": 0 for level in range(6, 12)}
    world = game_under(drawing="G4", **low).world
    assert pieces_of_tier(world, Tier.BOSS) == ("FoodA05", "FoodA04", "FoodA03")
    assert pieces_of_tier(game_under(drawing=".").world, Tier.HARD, "FoodA03") == ("FoodA03",)


@pytest.mark.parametrize(
    ("pieces", "coins"),
    [("A5", 8), ("A6", 14), ("A6 A5 A3", 35), ("A7", 27), ("A8", 52), ("A5 A5", 19)],
)
def test_the_reward_is_the_base_times_the_tiers_multiplier(pieces, coins):
    """Levels 3, 5, 6, 7 and 8 have the bases 3, 8, 12, 18 and 26. 23 x 1.5 rounds up."""
    assert order_for(game_under("adaptive-orders"), *pieces.split()).coins == coins


@pytest.mark.parametrize(
    ("total", "batch"),
    [
        *[(301, "EEE"), (300, "EEM"), (181, "EEM"), (180, "EMH")],
        *[(120, "EMH"), (119, "EMM"), (90, "EMM"), (89, "MHB")],
    ],
)
def test_the_last_five_orders_against_30_choose_the_batch(total, batch):
    game = warmed_up([900, total - 40, 10, 10, 10, 10])
    assert next_tiers(game, adaptive, 3) == batch


def test_serving_records_the_cost_of_the_last_five():
    game = game_under("adaptive-orders")
    for piece in ("A8", "A3", "A4", "A5", "A6", "A7"):
        serve(game, order_for(game, piece))
    assert game.state.orders.adaptation.costs == [4, 8, 16, 32, 64]


def test_the_first_two_batches_are_soft():
    game = game_under("adaptive-orders")
    game.state.orders.adaptation.costs = [4] * 5
    assert next_tiers(game, adaptive, 9) == "EEM" + "EMM" + "MHB"


def test_five_orders_come_between_two_bosses():
    assert next_tiers(warmed_up([4] * 5), adaptive, 9) == "MHB" + "MHH" + "MHB"
    longer = warmed_up([4] * 5, adaptive__boss_cooldown=6)
    assert next_tiers(longer, adaptive, 12) == "MHB" + "MHH" + "MHH" + "MHB"


def test_a_fifth_easy_order_in_a_row_is_made_medium():
    assert next_tiers(warmed_up([100] * 5), adaptive, 10) == "EEEEM" * 2


def test_the_trays_never_fill_with_hard_orders_alone():
    assert next_tiers(warmed_up([4] * 5, orders=("A7", "A8")), adaptive, 3) == "MEE"


def test_a_reroll_is_a_tier_easier_and_leaves_the_batch_alone():
    game = game_under("adaptive-orders", orders=("A8",))
    do(game, Reroll(*open_ids(game)))
    assert tier_of(game.world, game.state.orders.open[0].pieces) is Tier.HARD
    assert game.state.orders.adaptation.batches == 0


def test_an_adaptive_order_explains_its_batch_its_tier_and_its_coins():
    game = warmed_up([10, 10, 10, 10, 20])
    game.state.orders.ready_at["Easy02"] = 0
    game.world.explanations = Explanations()
    fill_trays(game.world)
    steps = {one.stage: one for one in game.world.explanations.orders[0].decisions}
    assert steps["batch"].outcome == "medium hard boss"
    assert dict(steps["batch"].counters)["ratio_percent"] == 40
    assert (steps["tier"].outcome, dict(steps["cost"].counters)["cost_range"]) == (
        "medium",
        "21-45",
    )
    assert dict(steps["coins"].counters)["reward_percent"] == 120
    assert set(Tier) <= set(Verdict)


def test_waves_rise_for_two_to_four_orders_and_then_relieve():
    dealt = next_tiers(game_under("order-waves"), waves, 200)
    shapes = dealt.replace("HE", "HE ").replace("BE", "BE ").split()[:-1]
    assert set(shapes) == {"MHE", "EMHE", "EMHBE"}


def test_supplies_come_with_the_peak_and_the_reward_when_it_is_served():
    game = game_under("order-waves", waves__ripple__weight=0, waves__swell__weight=0)
    game.state.orders.ready_at["Easy02"] = 0
    fill_trays(game.world)
    seen = []
    for _ in range(5):
        order = game.state.orders.open[-1]
        seen.append((tier_of(game.world, order.pieces), gifts(game)))
        serve(game, order)
    supplied, rewarded = ["EnergyChess03"], ["EnergyChess03", "CoinChess03"]
    assert seen == [
        ("easy", []),
        ("medium", []),
        ("hard", []),
        ("boss", supplied),
        ("easy", rewarded),
    ]


def test_a_wave_waits_while_only_hard_orders_are_open():
    game = game_under(
        "order-waves", orders=("A8",), waves__swell__weight=0, waves__breaker__weight=0
    )
    assert next_tiers(game, waves, 3) == "MEE" and not gifts(game)
    order_for(game, "A3", tray=2)
    assert next_tiers(game, waves, 2) == "HE"


def test_every_third_build_reshuffles_all_but_the_ready_the_half_done_the_peak_and_the_script():
    game = game_under("order-waves", drawing="G4 H4 A6 R4", orders=("A6",))
    book, (ready,) = game.state.orders, open_ids(game)
    half_done = order_for(game, "A7", strategy="Easy02", tray=2).id
    barely_begun = order_for(game, "A8", strategy="Main03", tray=3).id
    peak = order_for(game, "R7", strategy="Main04", tray=4).id
    scripted = order_for(game, "R8", strategy="TutorialFixed", tray=5).id
    book.surf.peaks[peak] = "swell"
    do(game, Give("Coin", 500), Build(), Build())
    assert barely_begun in open_ids(game)
    do(game, Build())
    assert open_ids(game)[:-1] == [ready, half_done, peak, scripted]
    assert book.open[-1].tray == 3


def test_pieces_in_the_warehouse_keep_an_order_and_a_jump_reshuffles_nothing():
    game = game_under("order-waves", orders=("A7",), orders__reshuffle_builds=1)
    order_for(game, "R7", strategy="Easy02", tray=2)
    before = open_ids(game)
    do(game, JumpToLevel(10))
    assert open_ids(game) == before
    game.state.warehouse.pieces.append(new_piece(game.content, "FruitA07"))
    do(game, Give("Coin", 500), Build())
    assert set(before) & set(open_ids(game)) == {before[1]}


def test_a_converters_drops_cost_the_making_of_the_converter_too():
    """It takes 16 energy to make and 12 to empty, and gives 12 x 1.05 first-level pieces."""
    assert yields_of(under(), "ClothingGenerator05")["ClothingA"] == Fraction(12 * 105, 28 * 100)


def test_an_order_beside_the_trays_does_not_count_towards_the_ratio():
    game = warmed_up([30])
    serve(game, order_for(game, "A9", tray=None))
    assert game.state.orders.adaptation.costs == [30]
