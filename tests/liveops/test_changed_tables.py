"""A designer changes the tables of boards, cards and passes, also under a game in progress."""

import pytest

from game.base.units import DAY
from game.content.checks import cross_check
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Give, Put
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.store.state import Answer
from game.engine.buying import BuyProduct, CreatePurchase
from game.engine.digest import digest
from game.liveops.cheats import Score
from game.liveops.commands import Claim
from game.liveops.dice_commands import Roll
from tests.liveops.support import during, live, only, serve, unclaimed, view
from tests.liveops.test_side_boards import MULTI, PASS, SEASON, SINGLE, make
from tests.support import content, do, gifts, refusal, reloaded, with_rows

SUMMIT, ALBUM, DICE = "BattlePass", "CardCollection", "MonopolyLike"
_THEMED = ("themes", "loops", "pieces", "chests")


def renamed(old, new, *tables):
    """The rows of those tables, with one name for another wherever it stands."""
    return {
        name: [
            row.model_validate_json(row.model_dump_json().replace(old, new))
            for row in getattr(content().tables, name)
        ]
        for name in tables
    }


def with_another_theme():
    swap = {"IceFishing_01": f"{SINGLE}_Ignore", "GlacierDig_01": SINGLE}
    return {"loops": with_rows("loops", lambda row: row.id in swap and {"activity": swap[row.id]})}


@pytest.mark.parametrize(
    ("changes", "theme"),
    [(with_another_theme(), "GlacierDig"), (renamed("IceFishing", "Floe", *_THEMED), "Floe")],
)
def test_the_board_and_the_prizes_of_its_pass_follow_another_theme_or_a_new_name(changes, theme):
    game = during(SINGLE, PASS)
    make(game, SINGLE, 2)
    serve(game, "A5")
    session = reloaded(game, only(SINGLE, PASS, **changes))
    do(game := session.game, Claim(PASS))
    assert live(game, SINGLE).board(1).pieces["b1"].id == f"{theme}MainChess02"
    assert view(game, SINGLE)["queue"] == [f"{theme}MainChess01"] * 2
    assert not gifts(game) and not session.notices


def test_no_undo_brings_back_a_piece_of_the_old_theme():
    game = during(SINGLE)
    make(game, SINGLE, 2)
    do(game, Sell("b1", f"{SINGLE}/1"))
    game = reloaded(game, only(SINGLE, **with_another_theme())).game
    assert refusal(game, Undo()) == "nothing_to_undo"


def test_a_theme_owns_no_piece_for_merely_beginning_like_it():
    game = during(SINGLE, **renamed("IceFishing", "Flower", *_THEMED))
    do(game, Give("FlowerA03", 1), Give("FlowerMainChess03", 1))
    assert (gifts(game), view(game, SINGLE)["queue"]) == (["FlowerA03"], ["FlowerMainChess03"])


def test_a_waiting_piece_that_the_tables_lose_returns_to_its_queue():
    game = during(SINGLE)
    do(game, Score(SINGLE, 1), Give("IceFishingMainChest01", 1))
    fewer = [row for row in content().tables.pieces if row.id != "IceFishingMainChest01"]
    game = reloaded(reloaded(game, only(SINGLE, pieces=fewer)).game, only(SINGLE)).game
    assert (gifts(game), view(game, SINGLE)["queue"]) == ([], ["IceFishingMainChest01"])


@pytest.mark.parametrize("played", [False, True])
def test_a_bought_pass_comes_back_with_a_board_that_was_switched_off(played):
    game = during(SINGLE, PASS)
    do(game, BuyProduct("bpmsb_399"))
    if played:
        make(game, SINGLE, 2)
    off = reloaded(game, only(PASS)).game
    assert view(off, PASS) is None
    game = reloaded(reloaded(off).game, only(SINGLE, PASS)).game
    assert view(game, PASS)["tier"] == "bpmsb_399"
    assert view(game, SINGLE)["queue"] == ["IceFishingMainChess01"] * played


def test_a_bought_pass_comes_back_in_place_of_one_that_nobody_played():
    game = during(SINGLE, PASS)
    do(game, BuyProduct("bpmsb_399"))
    tower = with_rows("loops", lambda row: row.id == "StarTower_01" and {"activity": MULTI})
    game = reloaded(game, only(MULTI, PASS, loops=tower)).game
    assert view(game, PASS)["tier"] is None
    assert view(reloaded(game, only(SINGLE, PASS)).game, PASS)["tier"] == "bpmsb_399"


@pytest.mark.parametrize(
    ("product", "lanes", "on_sale"), [("bp499", 1, ["bp399"]), ("bp799", 3, [])]
)
@pytest.mark.parametrize("pending", [False, True])
def test_a_tier_stays_bought_when_its_product_is_renamed(product, lanes, on_sale, pending):
    game, payment = during(SUMMIT), Callback("one", Answer.SUCCESS)
    do(game, CreatePurchase(product), OpenCheckout("one"), *[payment] * (not pending))
    game = reloaded(game, only(SUMMIT, **renamed(product, "gold", "products", "pass_tiers"))).game
    do(game, payment)
    assert (live(game, SUMMIT).lanes.paid_lanes, view(game, SUMMIT)["points"]) == (lanes, 3000)
    assert [ware.product for ware in live(game, SUMMIT).wares()] == on_sale


def test_a_pending_purchase_follows_its_window_when_that_is_moved():
    game = during(SUMMIT)
    game.advance(DAY)
    do(game, CreatePurchase("bp499"), OpenCheckout("one"))
    later = with_rows("loops", lambda row: row.activity == SUMMIT and {"hour": 3})
    game = reloaded(game, only(SUMMIT, loops=later)).game
    do(game, Callback("one", Answer.SUCCESS))
    assert view(game, SUMMIT)["tier"] == "bp499"


def test_a_pass_that_follows_no_board_names_roles_in_its_own_theme():
    loops = renamed("SummitPath_01", "IceFishing_pass", "loops")
    prize = {"free": {"MainChess01": 1}}
    stages = with_rows("pass_stages", lambda row: row.activity == SUMMIT and prize)
    game = during(SUMMIT, pass_stages=stages, **loops)
    assert cross_check(game.content) == []
    do(game, Score(SUMMIT, 1))
    assert unclaimed(game, SUMMIT) == {"IceFishingMainChess01": 1}


def test_an_album_with_no_prize_starts_again_at_once():
    rows = with_rows("activities", lambda row: {"enabled": row.id == ALBUM, "grand_prize": {}})
    tables = content().tables
    one_card = {"cards": tables.cards[:1], "card_sets": tables.card_sets[:1]}
    game = during(ALBUM, activities=rows, seasons=[], **one_card)
    do(game, Put("CardPackGreen01", "a1"), Tap("a1"))
    assert (view(game, ALBUM)["albums"], view(game, ALBUM)["cards"]) == (1, 0)
    assert digest(reloaded(game).game.state) == digest(game.state)


def test_a_tier_of_a_billion_points_fills_the_endless_chest_a_thousand_times():
    game = during(SUMMIT, pass_tiers=with_rows("pass_tiers", lambda row: {"points": 10**9}))
    do(game, BuyProduct("bp499"))
    assert live(game, SUMMIT).progress.repeats == 1000


def test_a_tile_of_a_billion_points_wins_a_repeating_stage_a_thousand_times():
    first = content().liveops.stages[DICE][0].model_copy(update={"repeats": True})
    tiles = with_rows("tiles", lambda row: {"points": 10**9})
    game = during(DICE, stages=[first], tiles=tiles)
    do(game, Roll(DICE))
    assert view(game, DICE)["stage"] == 1000


@pytest.mark.parametrize(
    ("keep", "complaint"),
    [
        (lambda row: row.leader != SINGLE, f"has no stages for {SINGLE}"),
        (lambda row: row.activity != SEASON, "has no stages to open"),
    ],
)
def test_whatever_is_sold_needs_stages(keep, complaint):
    tables = content().tables
    fewer = only(pass_stages=list(filter(keep, tables.pass_stages)))
    (problem,) = cross_check(fewer)
    assert complaint in problem.message


def test_a_board_needs_room_for_a_first_merge():
    cell = content().tables.side_cells[0]
    cells = [cell.model_copy(update={"cell": at}) for at in ("a1", "b1")]
    small = with_rows(
        "side_boards", lambda row: row.activity == SINGLE and {"columns": 3, "rows": 1}
    )
    (problem,) = cross_check(only(side_cells=cells, side_boards=small))
    assert "needs two cells with no cover" in problem.message


def test_a_new_season_may_not_fall_on_the_return_of_an_old_one():
    rows = content().tables.calendar
    dates = {"first_day": "2026-12-08", "last_day": "2027-01-06", "id": "PumpkinMoon_02"}
    new = rows[2].model_validate(rows[2].model_dump() | dates | {"every_days": 0})
    (problem,) = cross_check(only(calendar=[*rows, new]))
    assert "overlaps a return of ValleyDays_01" in problem.message
    longer = [row.model_copy(update={"every_days": 140}) for row in (*rows[1:], new)]
    assert cross_check(only(calendar=longer)) == []
