"""Designers rename and remove rows under saves that still use them."""

from game.content.story import ChapterRow
from game.core.board.gifts import PlaceGift
from game.core.board.tapping import Tap
from game.core.cheats import Give, JumpToLevel, Put
from game.core.chests.choosing import Choose
from game.core.production.boost import SetBoost
from game.core.production.state import NearSuccess
from game.core.shop.buying import BuyOffer
from game.core.story.building import Build
from game.core.warehouse.storing import Store
from game.engine.invariants import broken_invariants
from tests.support import content, do, game_with, order_for, refusal, reloaded, shows, tuned


def without(chain):
    tables = content().tables
    return tuned(
        pieces=[row for row in tables.pieces if row.chain != chain],
        generators=[row for row in tables.generators if not row.id.startswith(chain)],
    )


def told(session):
    return [(notice.kind, notice.subject) for notice in session.notices]


def test_an_unknown_piece_is_kept_aside_with_one_notice_and_returns_with_its_row():
    game = game_with("G4 S3 (S4)")
    do(game, Give("FruitB05", 1))
    order = order_for(game, "S3")

    lean = reloaded(game, without("FruitB"))
    assert told(lean) == [("set_aside", "#2, FruitB03, FruitB04, FruitB05")]
    shows(lean.game, "G4")
    assert list(broken_invariants(lean.game.world)) == []
    assert told(reloaded(lean.game)) == []

    whole = reloaded(lean.game, content())
    assert told(whole) == [("returned", "#2, FruitB03, FruitB04, FruitB05")]
    shows(whole.game, "G4 S3 (S4)")
    assert [gift.id for gift in whole.game.state.gifts] == ["FruitB05"]
    assert whole.game.state.orders.open[0].pieces == order.pieces


def test_a_piece_whose_cell_was_taken_returns_as_a_gift():
    lean = reloaded(game_with("G4 S3"), without("FruitB")).game
    do(lean, Put("FoodA01", "b1"))
    whole = reloaded(lean, content()).game
    do(whole, PlaceGift())
    shows(whole, "G4 A1 S3")


def test_a_generator_that_has_gone_is_replaced_so_that_no_order_is_stranded():
    game, tables = game_with("G4 H11"), content().tables
    order_for(game, "R4", "S3")
    session = reloaded(
        game,
        tuned(
            pieces=[r for r in tables.pieces if r.id != "FruitGenerator11"],
            generators=[r for r in tables.generators if r.id != "FruitGenerator11"],
        ),
    )
    assert told(session)[-1] == ("generator_replaced", "FruitGenerator05")
    do(session.game, PlaceGift())
    assert list(broken_invariants(session.game.world)) == []


def test_mending_a_typo_in_a_timer_mends_the_save():
    game = game_with("G4", tables=tuned(wallet={"energy_interval_s": 120_000}))
    do(game, Give("Energy", -100))
    mended = reloaded(game, content()).game
    mended.advance(120_000)
    assert mended.state.wallet["Energy"] == 1


def test_a_chapter_that_has_gone_keeps_its_progress_for_its_return():
    game = game_with("G4")
    do(game, JumpToLevel(2))
    point = content().tables.build_points[0].model_copy(update={"id": "new", "chapter": "9"})
    other_story = tuned(
        chapters=[ChapterRow(id="9", act=1, scene="parlour", emblem="medicine")],
        build_points=[point],
    )

    lean = reloaded(game, other_story)
    assert told(lean) == [("set_aside", "1001_1, 1001_2, 1001_3, 1001_80, 1001_90")]
    assert lean.game.check(Build()).point.id == "new"
    assert reloaded(lean.game, content()).game.check(Build()).point.sort == 6


def test_a_piece_that_became_a_generator_is_charged_and_a_lost_guest_is_replaced():
    tables, game = content().tables, game_with("G3")
    arch = tables.generators[0].model_copy(update={"id": "FoodGenerator03"})
    stranger = tables.customers[0].model_copy(update={"id": "stranger"})
    changed = reloaded(
        game, tuned(generators=[arch, *tables.generators], customers=[stranger])
    ).game
    assert changed.world.main_board.pieces["a1"].charge.taps == 80
    assert changed.state.orders.open[0].customer == "stranger"


def test_a_stored_piece_a_choice_and_an_offer_whose_rows_have_gone_do_no_harm():
    game = game_with("G4 S3 PickChestB", level=3)
    do(game, Store("b1"), Tap("c1"))
    game.world.main_board.pieces["c1"].chest.choices[0] = "FruitB05"
    game.state.shop.offers[0].piece = "FruitB03"
    lean = reloaded(game, without("FruitB"))
    assert told(lean) == [("set_aside", "FruitB03")]
    assert refusal(lean.game, BuyOffer(1)) == "no_such_offer"
    do(lean.game, Choose("c1", 1))
    assert [gift.id for gift in reloaded(lean.game, content()).game.state.gifts] == ["FruitB03"]


def test_retuned_chests_and_boosts_fit_a_save_made_before():
    game = game_with("DailyChest03 OrderChestC01", level=30)
    do(game, Tap("a1"), Tap("b1"), Tap("b1"), Give("Energy", 900), SetBoost(8))
    quicker = [row.model_copy(update={"unlock_s": 1, "taps": 2}) for row in content().tables.chests]
    game = reloaded(game, tuned(chests=quicker, boosts=content().tables.boosts[:2])).game
    game.advance(1000)
    do(game, Tap("a1"), Tap("b1"))
    assert "b1" not in game.world.main_board.pieces
    assert game.state.fortune.boost == 4


def test_a_block_on_a_chain_that_has_been_renamed_is_forgotten():
    game = game_with("G6")
    game.state.fortune.steering.near_success = NearSuccess(1, "Teas", 5)
    game = reloaded(game, tuned(switches={"dda": True})).game
    assert do(game, Tap("a1"))[1].direction is None
