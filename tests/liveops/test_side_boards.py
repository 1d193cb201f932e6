"""Teardown 3.4: tickets, sprays, chests, covers, tools, portals and recycling."""

from collections import Counter

import pytest

from game.base.units import DAY, HOUR
from game.content.board import Cover
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.state import new_piece
from game.core.board.tapping import Tap
from game.core.chests.events import Unpacked
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.store.state import Answer
from game.engine.buying import BuyProduct, CreatePurchase
from game.engine.digest import digest
from game.liveops.board_commands import PlacePiece, SeeScene, Transfer
from game.liveops.commands import Claim
from game.liveops.events import PrizesPaid, Sprayed
from tests.liveops.support import DAY_ONE, during, game_on, live, only, serve, unclaimed, view
from tests.support import (
    coins,
    content,
    do,
    energy,
    gems,
    gifts,
    of_type,
    refusal,
    reloaded,
    with_rows,
)

SINGLE, MULTI, SEASON = "MergeSingleBoard", "MergeMultiBoard", "StorySeasonMerge"
PASS = "MergeBattlePass"


def lay(game, activity, number=1, **roles):
    """Clears the board, and lays pieces by cell."""
    event = live(game, activity)
    board = event.board(number)
    board.pieces = {at: new_piece(game.content, event.piece_for(one)) for at, one in roles.items()}
    return board


def make(game, activity, level, chain="MainChess"):
    half = f"{chain}{level - 1:02}"
    return do(game, Move("a1", "b1", lay(game, activity, a1=half, b1=half).id))


def sprayed(events):
    return Counter(event.piece.removeprefix("Activity") for event in of_type(events, Sprayed))


def recycled(game, activity):
    payouts = of_type(game.advance(30 * DAY, away=True), PrizesPaid)
    return {item: n for one in payouts if one.activity == activity for item, n in one.rewards}


@pytest.mark.parametrize(
    ("activity", "order", "piece", "banked"),
    [
        (SINGLE, "A7 R6", "IceFishingMainChess03", 1),
        (MULTI, "A7 R6", "StarTowerMainChess02", 5),
        (SEASON, "A7 R6", "MasqueradeMainChess02", 19),
        (SINGLE, "A10", "IceFishingMainChess05", 20),
    ],
)
def test_an_order_brings_the_dearest_piece_that_its_tickets_buy(activity, order, piece, banked):
    game = during(activity)
    serve(game, order)
    assert (view(game, activity)["queue"], view(game, activity)["tickets"]) == ([piece], banked)


def test_tickets_too_few_for_a_piece_wait_for_the_next_order():
    game = during(SINGLE)
    serve(game, "A3", times=2)
    assert view(game, SINGLE)["queue"] == []
    serve(game, "A3")
    assert view(game, SINGLE)["queue"] == ["IceFishingMainChess01"]


def test_the_weeks_have_three_single_boards_and_then_the_tower_from_monday_at_two():
    game, themes = game_on(DAY_ONE + 2 * HOUR - 1, only(SINGLE, MULTI, PASS)), []
    for _ in range(4):
        assert game.state.activities.runs == {}
        game.advance(1)
        board, follower = game.state.activities.runs.values()
        assert follower.activity == PASS and follower.ends_at == board.ends_at
        themes.append((board.activity, board.edition.theme))
        game.advance(7 * DAY - 1)
    singles = [(SINGLE, theme) for theme in ("IceFishing", "SugarShack", "GlacierDig")]
    assert themes == [*singles, (MULTI, "StarTower")]


def test_a_waiting_piece_is_placed_if_there_is_room():
    game = during(SINGLE)
    board = lay(game, SINGLE)
    assert refusal(game, PlacePiece(board.id)) == "queue_empty"
    serve(game, "A5", times=2)
    do(game, PlacePiece(board.id))
    assert board.pieces["a1"].id == "IceFishingMainChess01"
    lay(game, SINGLE, **dict.fromkeys(board.grid.cells, "SideChess01"))
    assert refusal(game, PlacePiece(board.id)) == "board_full"


def test_merges_spray_what_the_reference_lists():
    game = during(SINGLE)
    assert sprayed(make(game, SINGLE, 5)) == {"CoinChess03": 2}
    assert sprayed(make(game, SINGLE, 12)) == {
        "CoinChess06": 7,
        "EnergyChess06": 2,
        "EnergyChess05": 3,
        "EnergyChess04": 1,
        "GemChess04": 7,
        "GemChess03": 1,
        "SideChess01": 3,
    }
    assert view(game, SINGLE)["complete"]


def test_a_spray_with_no_room_waits_in_the_queue_and_is_recycled():
    game = during(SINGLE)
    board = lay(game, SINGLE)
    filler = dict.fromkeys(board.grid.cells, "MainChess01")
    lay(game, SINGLE, **filler | {"a1": "MainChess11", "b1": "MainChess11"})
    do(game, Move("a1", "b1", board.id))
    assert len(view(game, SINGLE)["queue"]) == 24 - 1
    assert recycled(game, SINGLE) == {"Coin": 7 * 14, "Energy": 30 + 18 + 2 + 3, "Gem": 7}


@pytest.mark.parametrize(("level", "tool"), [(7, "LevelDownChess01"), (8, "LevelUPChess01")])
def test_the_towers_best_birds_spray_tools_that_go_to_the_main_board(level, tool):
    game = during(MULTI)
    events = of_type(make(game, MULTI, level, "SideChess"), Sprayed)
    (landed,) = [event for event in events if event.piece == f"Activity{tool}"]
    do(game, Tap(landed.cell, landed.board))
    assert gifts(game) == [tool] and landed.cell not in live(game, MULTI).board(1).pieces


@pytest.mark.parametrize(
    ("chain", "purse", "amounts"),
    [
        ("Coin", coins, (2, 6, 14, 30, 62)),
        ("Gem", gems, (1, 3, 7, 15)),
        ("Energy", energy, (2, 6, 15, 40, 100)),
    ],
)
def test_resources_can_be_collected_from_level_4(chain, purse, amounts):
    game = during(SINGLE)
    board = lay(game, SINGLE, a1=f"Activity{chain}Chess03")
    assert refusal(game, Tap("a1", board.id)) == "no_action"
    for level, amount in enumerate(amounts, 4):
        lay(game, SINGLE, a1=f"Activity{chain}Chess{level:02}")
        before = purse(game)
        do(game, Tap("a1", board.id))
        assert purse(game) - before == amount


def test_nothing_on_an_events_board_scores_in_other_events():
    game = during("CoinRace", SINGLE, "WeeklyTask")
    others = view(game, "CoinRace"), view(game, "WeeklyTask")
    make(game, SINGLE, 5)
    board = lay(game, SINGLE, a1="ActivityCoinChess08", b1="MainChest01")
    do(game, Tap("a1", board.id), Tap("b1", board.id))
    assert (view(game, "CoinRace"), view(game, "WeeklyTask")) == others


@pytest.mark.parametrize(
    ("chest", "taps", "holds"),
    [
        ("MainChest01", 9, "MainChess02 MainChess03 MainChess04 EnergyChess03 EnergyChess04"),
        ("ActivityCoinChest01", 5, "CoinChess04 CoinChess05 CoinChess06 CoinChess07"),
        ("ActivityEnergyChest01", 5, "EnergyChess04 EnergyChess05 EnergyChess06 EnergyChess07"),
        ("ActivityGemChest01", 3, "GemChess04 GemChess05 GemChess06"),
    ],
)
def test_chests_give_a_piece_at_each_tap(chest, taps, holds):
    game = during(SINGLE)
    board = lay(game, SINGLE, a1=chest)
    given = of_type(do(game, *[Tap("a1", board.id)] * taps), Unpacked)
    assert "a1" not in board.pieces and len(board.pieces) == taps
    assert all(event.piece.endswith(tuple(holds.split())) for event in given)


def test_a_buried_piece_needs_a_merge_beside_it_and_then_one_onto_it():
    game = during(SINGLE)
    board = lay(game, SINGLE, a1="MainChess01", b1="MainChess01", c1="MainChess02")
    board.pieces["c1"].cover = Cover.FULL
    assert refusal(game, Move("a1", "c1", board.id)) == "covered"
    do(game, Move("a1", "b1", board.id))
    assert board.pieces["c1"].cover == "half"
    do(game, Move("b1", "c1", board.id))
    assert board.free_ids() == ["IceFishingMainChess03"]


@pytest.mark.parametrize(
    ("activity", "role", "worth"),
    [
        *((SINGLE, f"MainChess{n:02}", {"Energy": 2 ** (n - 3)}) for n in range(3, 12)),
        *((MULTI, f"MainChess{n:02}", {"Energy": 2 ** (n - 4)}) for n in range(4, 13)),
        *((SINGLE, f"SideChess{n:02}", {"Energy": 2 ** (n - 1)}) for n in range(1, 8)),
        *((SINGLE, role, {}) for role in ("MainChess02", "MainChess12", "SideChess08")),
        *((MULTI, role, {}) for role in ("MainChess03", "MainChess13")),
        *((SEASON, role, {}) for role in ("MainChess14", "SideChess07", "GreenExpChess05")),
        (MULTI, "ActivityCoinChest01", {"Coin": 50}),
        (MULTI, "ActivityGemChest01", {"Gem": 10}),
        (MULTI, "ActivityEnergyChest01", {"Energy": 50}),
        (MULTI, "MainChest01", {"Energy": 10}),
        (MULTI, "ActivityLevelUPChess01", {"LevelUPChess01": 1}),
        (SINGLE, "ActivityGemChess07", {"Gem": 15}),
        (SEASON, "ActivityEnergyChess08", {"Energy": 100}),
    ],
)
def test_recycle_values(activity, role, worth):
    game = during(activity)
    live(game, activity).enter()
    board = lay(game, activity, a1=role, b1="MainChess09")
    board.pieces["b1"].cover = Cover.HALF
    assert recycled(game, activity) == worth


def test_a_discard_can_be_undone_through_a_reload_and_not_after_the_end():
    game = during(SINGLE)
    board = lay(game, SINGLE, a1="MainChess09")
    do(game, Sell("a1", board.id))
    twin = reloaded(game).game
    do(twin, Undo())
    assert live(twin, SINGLE).board(1).free_ids() == ["IceFishingMainChess09"]
    game.advance(7 * DAY)
    assert refusal(game, Undo()) == "nothing_to_undo"


def test_the_towers_floors_open_at_9_11_and_12_and_13_ends_it():
    game, opened = during(MULTI), {}
    for level in range(8, 14):
        assert not view(game, MULTI)["complete"]
        make(game, MULTI, level)
        opened[level] = len(live(game, MULTI).progress.boards)
    assert opened == {8: 1, 9: 2, 10: 2, 11: 3, 12: 4, 13: 4}
    assert view(game, MULTI)["prizes"] == ["grand"]
    assert [live(game, MULTI).board(number).stock() for number in (2, 3, 4)] == [
        {"ActivityCoinChess04": 15},
        {"ActivityEnergyChess04": 20},
        {"ActivityGemChess03": 16},
    ]


def test_a_portal_takes_a_free_piece_to_another_open_floor():
    game = during(MULTI)
    first = lay(game, MULTI, a1="SideChess01")
    assert refusal(game, Transfer(first.id, "a1", 2)) == "no_such_board"
    make(game, MULTI, 9)
    second = live(game, MULTI).board(2)
    assert refusal(game, Transfer(first.id, "b1", 1)) == "same_board"
    assert refusal(game, Transfer(second.id, "a1", 1)) == "covered"
    do(game, Transfer(first.id, "b1", 2))
    assert "b1" not in first.pieces and second.pieces["a4"].id == "StarTowerMainChess09"
    lay(game, MULTI, **dict.fromkeys(first.grid.cells, "SideChess01"))
    assert refusal(game, Transfer(second.id, "a4", 1)) == "board_full"


def test_a_new_theme_for_the_running_window_keeps_every_piece_in_its_role():
    game = during(SINGLE)
    make(game, SINGLE, 7)
    serve(game, "A5")
    swap = {"IceFishing_01": f"{SINGLE}_Ignore", "GlacierDig_01": SINGLE}
    loops = with_rows("loops", lambda row: row.id in swap and {"activity": swap[row.id]})
    game = reloaded(game, only(SINGLE, loops=loops)).game
    assert live(game, SINGLE).board(1).pieces["b1"].id == "GlacierDigMainChess07"
    assert view(game, SINGLE)["queue"] == ["GlacierDigMainChess01"]
    assert view(game, SINGLE)["found"]["MainChess"] == 7


def test_a_board_that_is_switched_off_comes_back_as_it_was():
    game = during(SINGLE)
    make(game, SINGLE, 7)
    before = live(game, SINGLE).progress
    off = reloaded(game, only()).game
    assert refusal(off, Tap("b1", f"{SINGLE}/1")) == "no_such_board"
    assert live(reloaded(off, only(SINGLE)).game, SINGLE).progress == before


def test_a_piece_that_the_tables_lose_leaves_the_board_and_returns_with_its_row():
    game = during(SINGLE)
    make(game, SINGLE, 8, "SideChess")
    fewer = [row for row in content().tables.pieces if row.id != "SideChess08"]
    without = reloaded(game, only(SINGLE, pieces=fewer)).game
    assert "b1" not in live(without, SINGLE).board(1).pieces
    assert digest(reloaded(without, only(SINGLE)).game.state) == digest(game.state)


@pytest.mark.parametrize(
    ("leader", "roles"),
    [
        (SINGLE, [*range(2, 12), "SideChess07", 12, "SideChess08"]),
        (MULTI, [*range(3, 12), "SideChess07", 12, 13, "SideChess08"]),
    ],
)
def test_the_boards_pass_has_13_stages_and_each_discovery_reaches_one(leader, roles):
    game = during(leader, PASS)
    for stage, role in enumerate(roles, 1):
        level, chain = (role, "MainChess") if type(role) is int else (int(role[-2:]), "SideChess")
        make(game, leader, level, chain)
        assert view(game, PASS)["stage"] == stage
    assert stage == 13 and view(game, PASS)["complete"]
    assert (unclaimed(game, PASS)["Gem"], unclaimed(game, PASS)["Energy"]) == (20, 150)


def test_the_passes_pieces_are_the_weeks_own_and_go_to_its_queue():
    game = game_on(DAY_ONE + 8 * DAY, only(SINGLE, PASS))
    make(game, SINGLE, 2)
    do(game, BuyProduct("bpmsb_399"))
    assert unclaimed(game, PASS) == {"SugarShackMainChess01": 1, "Energy": 100}
    do(game, Claim(PASS))
    assert view(game, SINGLE)["queue"] == ["SugarShackMainChess01"] and gifts(game) == []


def test_every_level_of_the_seasons_chain_sprays_experience():
    game = during(SEASON)
    for level in range(2, 16):
        assert any(piece.startswith("GreenExp") for piece in sprayed(make(game, SEASON, level)))


def test_the_season_has_ten_levels():
    game = during(SEASON)
    season = live(game, SEASON)
    assert [row.points for row in season.stages.rows] == [
        80,
        120,
        200,
        300,
        500,
        700,
        900,
        1200,
        1500,
    ]
    for _ in range(3):
        assert view(game, SEASON)["level"] == 1
        do(game, Tap("a1", lay(game, SEASON, a1="GreenExpChess05").id))
    assert view(game, SEASON)["level"] == 2 and unclaimed(game, SEASON) == {"Energy": 30}
    assert season.stages.rows[-1].rewards == {
        "Energy": 200,
        "Gem": 80,
        "Coin": 100,
        "DailyChest02": 1,
        "OrderChoiceChest03": 1,
    }


def test_trophies_scenes_and_the_seasons_pass_follow_the_discoveries():
    game, scenes, trophies = during(SEASON), [], {}
    do(game, SeeScene(SEASON))
    for level in range(2, 16):
        make(game, SEASON, level)
        if game.allows(SeeScene(SEASON)):
            do(game, SeeScene(SEASON))
            scenes.append(level)
        for prize in live(game, SEASON).run.unclaimed:
            if prize.key.startswith("trophy"):
                trophies.setdefault(prize.key, (level, prize.rewards))
    assert scenes == [7, 9, 11, 13, 14, 15]
    assert list(trophies.values()) == [(13, {"Energy": 50}), (15, {"Energy": 100, "Gem": 20})]
    make(game, SEASON, 8, "SideChess")
    assert view(game, SEASON)["pass"]["stage"] == 16


def test_a_chest_that_has_been_dipped_into_recycles_for_the_share_that_is_left():
    game = during(SINGLE)
    board = lay(game, SINGLE, a1="ActivityCoinChest01")
    do(game, *[Tap("a1", board.id)] * 4)
    board.pieces = {"a1": board.pieces["a1"]}
    assert recycled(game, SINGLE) == {"Coin": 10}


@pytest.mark.parametrize("pending", [False, True])
def test_the_pieces_of_a_pass_are_recycled_if_their_board_has_gone(pending):
    game, payment = during(SINGLE, PASS), Callback("one", Answer.SUCCESS)
    make(game, SINGLE, 3)
    lay(game, SINGLE)
    do(game, CreatePurchase("bpmsb_399"), OpenCheckout("one"), *[payment] * (not pending))
    before = energy(game)
    game.advance(8 * DAY, away=True)
    do(game, payment)
    assert (energy(game) - before, gifts(game)) == (100 + 2, [])


def test_a_cell_of_the_seasons_chain_that_is_paid_too_late_leaves_no_piece_among_the_gifts():
    game = during(SEASON)
    ware = live(game, SEASON).chain.wares()[0]
    do(game, CreatePurchase(ware.product, ware.item), OpenCheckout("one"))
    game = reloaded(game, only()).game
    do(game, Callback("one", Answer.SUCCESS))
    assert "MasqueradeMainChess01" in ware.rewards and gifts(game) == []
