from game.content.order_models import Tier
from game.core.board.moving import Move
from game.core.explanations import KEPT, Explanations
from game.core.orders.dealing import fill_trays
from game.core.orders.fitting import pieces_of_tier
from game.core.orders.generation import generate, pieces_for
from game.core.orders.guests import open_order
from game.core.orders.rerolling import Reroll
from game.engine.digest import digest
from tests.overlaid import under
from tests.support import bot_step, do, fresh, game_with, only_orders, order_for


def asking(game):
    game.world.explanations = Explanations()
    return game.world.explanations.orders


def steps(explanation, stage):
    return [decision for decision in explanation.decisions if decision.stage == stage]


def odds(decision):
    return {candidate.name: candidate.odds_ppm for candidate in decision.candidates}


def test_asking_why_changes_no_draw_and_every_order_is_explained():
    plain, asked = fresh(), fresh()
    explained, before = asking(asked), asked.state.orders.last_id
    for _ in range(500):
        bot_step(plain), bot_step(asked)
    assert digest(asked.state) == digest(plain.state)
    dealt = list(range(before + 1, asked.state.orders.last_id + 1))
    assert len(dealt) > 5 and [one.order for one in explained] == dealt
    assert all(one.decisions[0].stage == "tray" for one in explained)
    assert all(len(steps(one, "tray")) == 1 for one in explained)


def test_a_tray_says_which_strategies_passed_and_why():
    game = game_with("G5", level=9)
    only_orders(game, "A3", "A3", "A3", "A3")
    game.state.orders.ready_at.update(Daily05=0, Main05=0)
    game.state.today.dealt["Daily05"] = 3
    explained = asking(game)
    fill_trays(game.world)
    (why,) = explained
    tried = [(one.outcome, dict(one.counters)["verdict"]) for one in steps(why, "strategy")]
    assert tried == [
        ("", "script_over"),
        ("", "nobody_invited"),
        ("", "used_up_today"),
        ("Main05", "available"),
    ]
    assert dict(steps(why, "strategy")[2].counters)["wait_s"] == 12 * 3600
    assert dict(steps(why, "range")[0].counters)["first_range"] == "5-7"


def test_the_bag_and_the_walk_show_their_odds():
    game = game_with("G5", level=9)
    book, explained = game.state.orders, asking(game)
    book.size_bag, book.difficulties["Main03/1"] = [], 7
    open_order(game.world, generate(game.world, game.content.strategies["Main03"]), "Main03")
    assert odds(steps(explained[-1], "size")[0]) == {"1": 300_000, "2": 300_000, "3": 400_000}
    # At the top of 5-7, the step up (15) joins the step down (45).
    assert odds(steps(explained[-1], "walk")[0]) == {"6": 600_000, "7": 400_000}


def test_the_pieces_show_their_weights_and_penalties():
    game = game_with("G4 H4", level=9)
    only_orders(game, "A3")
    game.state.orders.previous_chains = ["FoodA"]
    explained = asking(game)
    open_order(game.world, pieces_for(game.world, [(3, range(3, 4))]), "LadderOrder")
    (pick,) = explained[-1].decisions
    seen = [(one.name, one.weight, one.odds_ppm, one.chosen) for one in pick.candidates]
    assert seen == [("FoodA03", 12.5, 0, False), ("FruitA03", 100, 1_000_000, True)]
    assert dict(pick.counters)["penalty"] == "FoodA03 100 x 0.125"


def test_rerolled_and_instant_orders_are_explained():
    game = game_with("G5 A14 A14", level=9)
    (order,) = only_orders(game, "A5")
    explained = asking(game)
    do(game, Reroll(order.id), Move("b1", "c1"))
    rerolled, instant = explained
    assert dict(rerolled.decisions[0].counters) == {"old_order": order.id, "left_out": "FoodA05"}
    assert [(one.stage, one.outcome) for one in instant.decisions] == [("instant", "FoodA15")]


def test_an_order_that_lingers_keeps_its_explanation():
    game = game_with("G5", level=9)
    only_orders(game)
    explained = asking(game)
    lingering = order_for(game, "A9", tray=1)
    later = [order_for(game, "A3", tray=2).id for _ in range(KEPT + 5)]
    assert [one.order for one in explained] == [lingering.id, *later[1 - KEPT :]]


def test_an_order_that_misses_its_size_and_tier_says_so():
    """FoodA03 is all that can be ordered, and costs 4."""
    only_one = {"pieces__*__order_weight": 0, "pieces__FoodA03__order_weight": 1}
    game = game_with("G4", tables=under("adaptive-orders", **only_one), level=9)
    only_orders(game)
    explained, game.state.orders.size_bag = asking(game), [3]
    open_order(game.world, pieces_of_tier(game.world, Tier.BOSS), "Easy01", 1)
    sizes = [(one.outcome, dict(one.counters)) for one in steps(explained[-1], "size")]
    assert sizes == [("3", {}), ("1", {"planned": 3})]
    (cost,) = steps(explained[-1], "cost")
    assert cost.outcome == "4"
    assert dict(cost.counters) == {"verdict": "easy", "cost_range": "100-128", "planned": "boss"}
