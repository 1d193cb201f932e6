"""The reward tracks, with the reference's figures."""

from collections import Counter
from itertools import accumulate

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import BuyBubble
from game.core.cheats import Clear, Give, Put
from game.core.story.building import Build
from game.core.warehouse.storing import Store
from game.liveops.commands import Claim, WatchAndClaim
from game.liveops.events import (
    OrderBonus,
    PointsScored,
    PrizesPaid,
)
from tests.liveops.support import (
    during,
    live,
    merge,
    serve,
    top_up,
    view,
)
from tests.support import (
    content,
    do,
    drops,
    energy,
    fill,
    gifts,
    of_type,
    refusal,
    rich,
    with_rows,
)


def steps(activity, level=1):
    return [row.points for row in content().liveops.stages[activity] if row.from_level == level]


def rewards(activity, stage):
    return content().liveops.stages[activity][stage - 1].rewards


def test_the_tables_hold_the_references_stages():
    assert (len(steps("ScoreStage")), sum(steps("ScoreStage"))) == (20, 5150)
    pairs = [(row.points, row.rewards) for row in content().liveops.stages["ScoreStage"]]
    for pair in (
        (50, {"Energy": 10}),
        (200, {"EnergyChess04": 1}),
        (300, {"OrderChestA01": 1}),
        (500, {"Gem": 15}),
    ):
        assert pair in pairs
    assert pairs[-1] == (600, {"OrderChestB01": 1})
    assert (len(steps("MoonlitStories")), sum(steps("MoonlitStories"))) == (12, 880)
    assert sum(row.activity == "MoonlitStories" for row in content().tables.stages) == 20
    assert steps("CozyRenovation") == [1, 1, 1, 2, 2, 2, 2, 3, 3, 3]
    assert rewards("CozyRenovation", 10) == {"DailyChest02": 1}
    assert (len(steps("CoinPve")), sum(steps("CoinPve"))) == (11, 4550)
    assert set(rewards("CoinPve", 4)) == {"GeneratorChest01", "DailyChest01", "CardPackGreen01"}
    assert steps("PinataScore") == [30, 90, 120, 225, 90, 165, 270, 180, 360, 600, 600]
    assert set(rewards("PinataScore", 11)) == {"GeneratorChest01", "OrderChestA01", "OrderChestB01"}
    assert list(accumulate(steps("PenguinSki"))) == [350, 850, 1400]
    assert [list(accumulate(steps("FlamingFrenzy", level))) for level in (1, 46, 81)] == [
        [600, 1400, 2400],
        [700, 1600, 2700],
        [800, 1800, 3000],
    ]
    assert len(content().tables.tickets) == 160


def test_an_order_scores_the_sum_of_its_pieces_tickets_and_the_surplus_carries_on():
    game = during("ScoreStage")
    assert of_type(serve(game, "A7 R6"), PointsScored) == [PointsScored("ScoreStage", 25)]
    serve(game, "A10")
    run = view(game, "ScoreStage")
    assert (run["points"], run["prizes"]) == (141, ["stage.1", "stage.2"])
    do(game, Claim("ScoreStage", "stage.2"))
    assert view(game, "ScoreStage")["prizes"] == ["stage.1"]


def test_merges_and_bubbles_score_but_a_tool_and_a_sale_do_not():
    game, rates = during("ScoreStage"), content().liveops.tickets["FoodA05"]
    merge(game, "A4")
    bubble = next(cell for cell, piece in game.world.main_board.occupied() if piece.bursts_at)
    do(game, BuyBubble(bubble), Put("LevelUPChess01", "a1"), Move("a1", "b1"), Sell("b1"))
    assert view(game, "ScoreStage")["points"] == rates.merge_score + rates.bubble_score


def test_only_earned_coins_count_so_no_prize_or_undone_sale_can_feed_an_event():
    game = during("CoinPve")
    do(game, Give("Coin", 500), Put("FoodA10", "a1"), Sell("a1"), Undo(), Sell("a1"))
    assert view(game, "CoinPve")["points"] == 0
    do(game, Put("CoinChess03", "a1"), Tap("a1"))
    serve(game, "A7")
    assert view(game, "CoinPve")["points"] == 14 + 20


def test_the_tenth_build_opens_the_renovation_and_twenty_more_finish_it():
    game = rich(9)
    assert view(game, "CozyRenovation") is None
    do(game, Build())
    assert view(game, "CozyRenovation")["points"] == 0
    do(game, *[Build()] * 19)
    assert not view(game, "CozyRenovation")["complete"]
    do(game, Build())
    assert view(game, "CozyRenovation")["complete"]


def shells(game):
    found = (piece.id for piece in game.world.main_board.pieces.values())
    return sorted(int(piece[-1]) for piece in found if piece.startswith("Pinata"))


def test_tickets_become_the_highest_shells_five_to_an_order_at_most_and_the_rest_is_kept():
    game = during("PinataScore")
    serve(game, "A7 R6")
    assert shells(game) == [1, 3] and view(game, "PinataScore")["points"] == 0
    game = during("PinataScore")
    serve(game, "A10 A11 A10")
    assert shells(game) == [5] * 5 and view(game, "PinataScore")["tickets"] == 464 - 400


def test_with_no_real_limit_on_shells_an_order_brings_what_its_tickets_buy():
    tracks = with_rows("token_tracks", lambda _: {"most_at_once": 10**9})
    game = during("PinataScore", token_tracks=tracks)
    serve(game, "A7 R6")
    assert shells(game) == [1, 3]


@pytest.mark.parametrize(("level", "points"), [(1, 4), (2, 8), (3, 16), (4, 35), (5, 72)])
def test_a_shell_is_tapped_for_its_points(level, points):
    game = during("PinataScore")
    do(game, Put(f"PinataScoreChess0{level}", "a1"), Tap("a1"))
    assert view(game, "PinataScore")["points"] == points and not shells(game)


def test_shells_on_the_board_in_the_warehouse_and_among_the_gifts_are_cashed_in_at_the_end():
    game = during("PinataScore")
    do(game, Put("PinataScoreChess05", "a1"), Store("a1"), Put("PinataScoreChess04", "a1"))
    fill(game)
    serve(game, "A10")
    assert any(gift.startswith("Pinata") for gift in gifts(game))
    do(game, Put("PinataScoreChess01", "g1"), Sell("g1"))
    (payout,) = of_type(game.advance(3 * DAY), PrizesPaid)
    assert dict(payout.rewards) == Counter(rewards("PinataScore", 1)) + Counter(
        rewards("PinataScore", 2)
    )
    assert not shells(game) and not game.state.warehouse.pieces
    assert not any(gift.startswith("Pinata") for gift in gifts(game))
    assert refusal(game, Undo()) == "nothing_to_undo"


def tap(game, times):
    for _ in range(times):
        do(game, Put("FoodGenerator06", "a3"), Tap("a3"), Clear("a2"), Clear("b2"))


def test_the_slide_opens_at_100_spent_and_50_left_for_six_hours_and_then_rests_a_day():
    game = during("PenguinSki")
    top_up(game, 51)
    tap(game, 100)
    assert energy(game) == 51 and view(game, "PenguinSki") is None
    tap(game, 1)
    assert view(game, "PenguinSki")["ends_in"] == 6 * 3600
    game.advance(30 * HOUR - 1)
    tap(game, 100)
    assert view(game, "PenguinSki") is None
    game.advance(10 * MINUTE)
    tap(game, 1)
    assert view(game, "PenguinSki")["points"] == 0


def test_the_slide_scores_energy_and_drops_and_pays_bundles_within_its_budgets():
    game, scores = during("PenguinSki"), {row.id: row.score for row in content().tables.pool_pieces}
    assert [scores[p] for p in ("FoodA03", "FoodA08", "FoodB06", "GemChess03")] == [3, 96, 128, 70]
    rates = content().liveops.tickets
    assert [rates[p].drop_score for p in ("FoodA04", "FoodA05", "FoodB03", "ClothingA04")] == [
        6,
        12,
        15,
        15,
    ]
    tap(game, 100)
    made = drops(game, 300, "a3")
    assert view(game, "PenguinSki")["points"] == 300 + sum(
        rates[drop.piece].drop_score for drop in made
    )
    drops(game, 1100, "a3")
    prizes = game.state.activities.runs["PenguinSki"].unclaimed
    for prize, budget in zip(prizes, (175, 245, 280), strict=True):
        assert (
            budget * 0.8 <= sum(scores[piece] * n for piece, n in prize.rewards.items()) <= budget
        )


def test_the_frenzy_runs_840_minutes_and_rests_120():
    game = during("FlamingFrenzy")
    seen = []
    for minutes in (839, 1, 119, 1, 9600):
        game.advance(minutes * MINUTE)
        seen.append((view(game, "FlamingFrenzy") or {}).get("ends_in"))
    assert seen == [60, None, None, 840 * 60, 840 * 60]


def test_each_stage_of_the_frenzy_returns_more_of_an_order():
    game, returned = during("FlamingFrenzy"), []
    for _ in range(22):
        percent = view(game, "FlamingFrenzy")["return_percent"]
        bonus = [dict(event.rewards) for event in of_type(serve(game, "A10"), OrderBonus)]
        worth = sum(content().pieces[p].equiv_energy * n for one in bonus for p, n in one.items())
        assert bool(worth) == bool(percent) and worth <= 492 * percent / 100
        returned.append(percent)
    assert returned == [0] * 6 + [15] * 7 + [25] * 8 + [35]


def test_the_frenzy_takes_its_stages_from_the_level_at_its_start():
    assert [
        live(during("FlamingFrenzy", level=n), "FlamingFrenzy").gauge.need for n in (45, 46, 80, 81)
    ] == [600, 700, 700, 800]


def test_every_seventh_order_pops_up_ten_energy_or_thirty_for_an_advert():
    game = during("OrderInterstitialAD")
    serve(game, times=6)
    assert refusal(game, WatchAndClaim("OrderInterstitialAD")) == "nothing_to_claim"
    serve(game, times=8)
    assert [popup.kind for popup in game.state.popups] == ["event_result"]
    before = energy(game)
    do(game, WatchAndClaim("OrderInterstitialAD"))
    assert energy(game) == before + 30
    do(game, Claim("OrderInterstitialAD"))
    assert energy(game) == before + 40
