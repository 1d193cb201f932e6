from game.base.units import SECOND
from game.core.board.tapping import Tap
from game.core.cheats import Give
from game.core.economy.buying_energy import BuyEnergy
from game.core.explanations import Explanations
from game.core.production.boost import SetBoost
from game.core.production.events import Produced
from game.engine.digest import digest
from tests.support import (
    bot_step,
    do,
    drops,
    game_with,
    of_type,
    only_orders,
    switched,
)

DDA = switched(dda=True)


def watched(drawing, *orders, level=15, tables=None, boost=1):
    game = game_with(drawing, tables=tables, level=level)
    only_orders(game, *orders)
    do(game, Give("Energy", 1000), SetBoost(boost))
    game.world.explanations = Explanations()
    return game


def tap(game):
    """The decisions of one more tap, by stage."""
    drops(game, 1)
    return {decision.stage: decision for decision in game.world.explanations.drops[-1].decisions}


def counters(decision):
    return dict(decision.counters)


def weights(decision):
    return {one.name: (one.weight, one.odds_ppm) for one in decision.candidates}


def test_an_ordinary_drop_goes_through_every_stage_and_each_says_why_it_passed():
    steps = tap(watched("G6", level=1))
    assert [(stage, counters(one).get("why")) for stage, one in steps.items()] == [
        ("patch", "not_for_this_generator"),
        ("dda", "switched_off"),
        ("down_level", "no_boost"),
        ("model", "switched_off"),
        ("special_lucky", "not_helping"),
        ("lucky", "level_too_low"),
        ("chain_draw", None),
        ("level_draw", None),
        ("boost", "no_boost"),
    ]


def test_the_draw_shows_the_counters_from_before_the_tap():
    game = watched("G6", "B3", level=1)
    game.state.fortune.side_counter = 4
    game.state.fortune.recent_draws["FoodGenerator06"] = [True] * 8 + [False]
    chain = tap(game)["chain_draw"]
    assert weights(chain) == {"FoodA": (370, 740_000), "FoodB": (50 + 4 * 20, 260_000)}
    assert counters(chain) == {
        "side_counter": 4,
        "make_up": 20,
        "recent_main_drops": 8,
        "recent_drops": 9,
        "main_units_lacking": 0,
        "side_units_lacking": 4,
    }


def test_a_patch_ends_the_story_and_is_given_once():
    game = watched("G5", boost=2)
    outcomes = [(stage, one.outcome) for stage, one in tap(game).items()]
    assert outcomes == [("patch", "FoodB01"), ("boost", "FoodB02")]
    assert counters(tap(game)["patch"]) == {"why": "already_given"}


def test_down_level_shows_the_spare_pieces_and_the_boost_what_it_delivered():
    steps = tap(watched("G6 A1 A1 A2", boost=4, level=40))
    assert weights(steps["down_level"]) == {"FoodA01": (2, 0), "FoodA02": (1, 1_000_000)}
    assert counters(steps["down_level"]) == {"why": "needs_a_twin", "chain": "FoodA"}
    assert counters(steps["boost"]) == {
        "why": "lowered",
        "boost_set": 4,
        "boost_delivered": 2,
        "energy": 2,
    }


def test_pity_shows_its_count_and_then_lucky_its_cooldown():
    game = watched("G6", "A4")
    game.state.fortune.pity["FoodGenerator"] = 100
    pity = tap(game)["pity"]
    assert counters(pity).items() >= {"pity": 100, "pity_limit": 100, "gap": 8}.items()
    usable = {piece: odds for piece, odds in weights(pity).items() if odds != (0, 0)}
    assert usable == {"FoodA03": (500, 625_000), "FoodA04": (300, 375_000)}
    game.advance(15 * SECOND)
    expected = {"why": "cooling_down", "cooldown_s": 45, "chance_ppm": 0, "pity": 0}
    assert counters(tap(game)["lucky"]).items() >= expected.items()


def test_dda_shows_the_order_that_it_blocks():
    game = watched("G6 B2 B1 A5", "B3 A5", tables=DDA)
    first, second = tap(game), tap(game)
    assert first["dda"].outcome == "force_block"
    assert counters(first["dda"])["blocked_order"] == game.state.orders.open[0].id
    assert 19 <= counters(second["dda"])["energy_to_block"] <= 39
    assert weights(second["chain_draw"]) == {"FoodA": (1, 1_000_000), "FoodB": (0, 0)}


def test_special_lucky_takes_the_cheapest_and_then_waits():
    game = watched("G6", "A5", "A4", tables=DDA)
    do(game, BuyEnergy(), BuyEnergy())
    assert weights(tap(game)["special_lucky"]) == {"FoodA05": (15, 0), "FoodA04": (8, 1_000_000)}
    expected = {"why": "cooling_down", "cooldown_s": 600, "drops_today": 1, "daily_limit": 5}
    assert counters(tap(game)["special_lucky"]) == expected


def test_automatic_drops_are_explained_too():
    game = watched("FlowerGenerator06")
    game.advance(SECOND)
    told = [(one.cell, one.piece) for one in game.world.explanations.drops]
    assert told == [("a1", "FlowerA01")] * 3


def test_the_side_chain_has_its_own_look_at_down_level():
    game = watched("G6 B1", boost=2)
    game.state.fortune.side_counter = 10**9
    only_orders(game, "B3")
    do(game, Tap("a1"))
    *_, chain, lowered, _ = game.world.explanations.drops[-1].decisions
    assert (chain.outcome, lowered.stage, lowered.outcome) == ("FoodB", "down_level", "FoodB01")


def test_explaining_changes_nothing_and_agrees_with_every_drop():
    plain, game = (game_with("G6 H7 JoyGenerator08", tables=DDA, level=15) for _ in range(2))
    game.world.explanations, explained = Explanations(), 0
    for _ in range(600):
        bot_step(plain)
        for drop in of_type(bot_step(game), Produced)[-1:]:
            told, explained = game.world.explanations.drops[-1], explained + 1
            assert (told.piece, told.stage, told.cell) == (drop.piece, drop.stage, drop.source)
            assert [one.outcome for one in told.decisions if one.outcome][-1] == drop.piece
            assert all(one.outcome or "why" in counters(one) for one in told.decisions)
    assert explained > 100
    assert digest(game.state) == digest(plain.state)
