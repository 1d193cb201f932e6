"""Modules 14 and 24: the stalls of the market."""

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.content.meta.goals import GoalKind
from game.content.meta.market import Pitch
from game.core.board.tapping import Tap
from game.core.cheats import Give
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.store.state import Answer
from game.core.story.building import Build
from game.engine.buying import BuyProduct, CreatePurchase
from game.liveops.commands import Claim
from game.meta.market.daily_stall import BuyAtStall, RerollStall
from game.meta.market.exchange import Trade
from game.meta.market.monthly_card import ClaimCard
from game.meta.market.points import ClaimPoints
from game.meta.possible_goals import Goal, all_goals
from tests.liveops.support import live, serve
from tests.meta.support import got, next_day, pouch, to_the_last_moment, valley, view
from tests.support import content, do, energy, refusal, reloaded, with_rows

TERMS = content().tables.market


def market(game):
    return view(game)["market"]


def stalls(game):
    return [stall["id"] for stall in market(game)["stalls"]]


def build(game, times):
    do(game, Give("Coin", 10**4), *[Build()] * times)


def test_the_piggy_bank_fills_from_60_to_120_by_20_for_a_win_and_10_for_a_loss():
    game = valley()
    assert market(game)["piggy_bank"]["gems"] == 60
    do(game, Give("Energy", 1 - energy(game)), Tap("a3"))
    build(game, 2)
    assert market(game)["piggy_bank"]["gems"] == 110
    assert refusal(game, BuyProduct("piggy1")) == "not_on_sale"
    build(game, 2)
    assert got(do(game, BuyProduct("piggy1"))) == {"Gem": 120}
    assert refusal(game, BuyProduct("piggy1")) == "not_on_sale"


def test_it_is_on_sale_for_1440_minutes_and_then_rests_for_4320():
    game = valley()
    build(game, 3)
    game.advance(1440 * MINUTE - 1)
    assert game.allows(BuyProduct("piggy1"))
    game.advance(4320 * MINUTE)
    assert refusal(game, BuyProduct("piggy1")) == "not_on_sale"
    build(game, 1)
    assert market(game)["piggy_bank"]["gems"] == 60
    game.advance(1)
    build(game, 1)
    assert (market(game)["piggy_bank"]["tier"], market(game)["piggy_bank"]["gems"]) == (1, 80)


def test_a_payment_that_ends_after_the_window_is_honoured_once_and_opens_the_next_tier():
    game = valley()
    build(game, 3)
    do(game, CreatePurchase("piggy1"), OpenCheckout("one"))
    game.advance(2 * DAY)
    game = reloaded(game).game
    assert got(do(game, Callback("one", Answer.SUCCESS))) == {"Gem": 120}
    assert got(do(game, Callback("one", Answer.SUCCESS))) == {}
    bank = market(game)["piggy_bank"]
    assert (bank["tier"], bank["rests_for"]) == (2, 4320 * 60)


def test_the_first_purchase_pack_goes_with_any_purchase():
    game = valley()
    assert got(do(game, BuyProduct("first_purchase"))) == TERMS.first_rewards
    assert refusal(game, BuyProduct("first_purchase")) == "not_on_sale"
    game = valley()
    do(game, BuyProduct("gem100"))
    assert "first_purchase" not in stalls(game)


def test_the_monthly_card_pays_once_on_each_of_30_utc_days():
    game = valley()
    assert refusal(game, ClaimCard()) == "not_earned"
    assert got(do(game, BuyProduct("monthly_card"))) == TERMS.card_rewards
    for _ in range(30):
        assert got(do(game, ClaimCard())) == TERMS.card_daily
        to_the_last_moment(game)
        assert refusal(game, ClaimCard()) == "already_claimed"
        game.advance(1)
    assert refusal(game, ClaimCard()) == "not_earned"


def test_a_renewal_adds_30_days_and_no_second_claim_that_day():
    game = valley(market={"card_renewal_days": 5})
    do(game, BuyProduct("monthly_card"))
    game.advance(24 * DAY)
    assert refusal(game, BuyProduct("monthly_card")) == "not_on_sale"
    next_day(game)
    do(game, ClaimCard(), BuyProduct("monthly_card"))
    assert (market(game)["card_days"], refusal(game, ClaimCard())) == (35, "already_claimed")


def test_purchase_points_add_up_and_each_prize_is_claimed_once():
    game, (first, second, *_) = valley(market={"cents_per_point": 10}), content().meta.point_prizes
    assert (first.points, second.points) == (10, 50)
    do(game, BuyProduct("gem100"))
    assert (market(game)["points"], got(do(game, ClaimPoints()))) == (20, first.rewards)
    do(game, BuyProduct("gem100"))
    assert refusal(game, ClaimPoints()) == "nothing_to_claim"
    do(game, BuyProduct("gem100"))
    assert got(do(game, ClaimPoints())) == second.rewards


def test_the_stall_has_three_free_rerolls_a_day_which_bring_no_sold_slot_back():
    game = valley()
    do(game, Give("Gem", 999), Give("Coin", 999), Give("Thanks", 99))
    first = market(game)["goods"]
    row = content().meta.stall_goods[first[0]["id"]]
    assert got(do(game, BuyAtStall(1))) == row.rewards | {one: -n for one, n in row.cost.items()}
    assert got(do(game, *[RerollStall()] * 3)) == {}
    goods = market(game)["goods"]
    assert goods[0] == {"id": row.id, "sold": True} and goods[1:] != first[1:]
    assert len({one["id"] for one in goods}) == len(goods)
    to_the_last_moment(game)
    assert refusal(game, RerollStall()) == "used_up_today"
    assert refusal(game, BuyAtStall(1)) == "sold_out"
    game.advance(1)
    assert market(game)["rerolls_left"] == 3 and not market(game)["goods"][0]["sold"]


@pytest.mark.parametrize("goods", [6, 7, 9])
def test_no_reroll_sells_a_good_again_and_no_sale_changes_the_others(goods):
    game = valley(stall_goods=with_rows("stall_goods", lambda row: {"cost": {}})[:goods])
    for _ in range(12):
        for number in (2, 5, 1):
            before = [one["id"] for one in market(game)["goods"]]
            do(game, BuyAtStall(number))
            assert [one["id"] for one in market(game)["goods"]] == before
            do(game, RerollStall())
            assert len({one["id"] for one in market(game)["goods"]}) == 6
        next_day(game)


def test_what_is_free_at_the_pedlars_and_in_the_relay_is_a_goal_until_it_is_taken():
    game = valley("RelayPacks", stall_goods=content().tables.stall_goods[:1])
    assert [one for one in all_goals(game.world) if one.kind in ("gift", "event")] == [
        Goal(GoalKind.GIFT, "daily_stall", {"Thanks": 3}),
        Goal(GoalKind.GIFT, "relay_packs", {"Treat": 1, "Thanks": 5}),
    ]
    do(game, BuyAtStall(1), Claim("RelayPacks"))
    assert "gift" not in [one.kind for one in all_goals(game.world)]


def test_a_good_that_has_changed_since_it_was_seen_is_not_sold():
    game = valley()
    other = next(one for one in content().meta.stall_goods if one != market(game)["goods"][0]["id"])
    assert refusal(game, BuyAtStall(1, other)) == "no_such_offer"


def test_the_relay_gives_its_free_packs_up_to_a_paid_one_and_no_further():
    game = valley("RelayPacks")
    cells = content().liveops.links["RelayPacks"]
    assert got(do(game, Claim("RelayPacks"))) == cells[0].rewards | cells[1].rewards
    assert refusal(game, BuyProduct("relay_299")) == "not_on_sale"
    assert got(do(game, BuyProduct("relay_99"))) == cells[2].rewards
    assert got(do(game, Claim("RelayPacks"))) == cells[3].rewards | cells[4].rewards


def test_the_relay_starts_afresh_every_seven_days_and_pays_what_was_left_in_it():
    game = valley("RelayPacks")
    do(game, Claim("RelayPacks"), BuyProduct("relay_99"))
    game.advance(7 * DAY - 1)
    assert got(game.advance(1)) == {"SupplyBundle": 1, "WishTicket": 1}
    assert got(do(game, Claim("RelayPacks"))) == {"Treat": 1, "Thanks": 5}


def at_the_cup():
    game = valley("Tournament")
    while "Tournament" not in game.state.activities.runs:
        game.advance(HOUR)
    return game, live(game, "Tournament").run.ends_at


def test_the_exchange_takes_all_of_a_trades_cost_and_keeps_its_limit():
    game, _ = at_the_cup()
    row = content().meta.trades["Supplies"]
    do(game, Give("Rosette", 500))
    assert refusal(game, Trade("Supplies")) == "not_enough_supplies"
    do(game, Give("Thanks", 500))
    assert got(do(game, Trade("Supplies"))) == row.rewards | {
        one: -n for one, n in row.cost.items()
    }
    assert (row.limit, refusal(reloaded(game).game, Trade("Supplies"))) == (1, "sold_out")


def test_tokens_end_with_the_event_and_trading_later_and_what_is_left_becomes_coins():
    game, ends_at = at_the_cup()
    serve(game, times=15)
    game.advance(ends_at - game.state.now)
    serve(game)
    assert pouch(game, "Rosette") == 15 * TERMS.tokens_per_order
    game.advance(TERMS.exchange_outlasts_s * 1000 - 1)
    do(game, Trade("Thanks"))
    left = pouch(game, "Rosette")
    assert got(game.advance(1)) == {"Rosette": -left, "Coin": left * TERMS.leftover_coins}
    assert refusal(game, Trade("Thanks")) == "not_running"


def test_the_table_places_the_stalls_by_slot_and_then_by_weight():
    moved = {"daily_stall": {"slot": Pitch.HOME, "weight": 999}, "monthly_card": {"weight": 999}}
    game = valley(stalls=with_rows("stalls", lambda row: moved.get(row.id)))
    assert stalls(game)[:4] == ["daily_stall", "first_purchase", "monthly_card", "piggy_bank"]


def test_a_rollout_reaches_its_share_and_a_wider_one_drops_nobody():
    def reached(percent):
        rows = with_rows("stalls", lambda row: {"rollout_percent": percent})
        game, seeds = valley(stalls=rows), set()
        for game.state.chance.seed in range(1000):
            if game.allows(BuyProduct("monthly_card")):
                seeds.add(game.state.chance.seed)
        return seeds

    assert not reached(0) and reached(30) < reached(60)
    assert len(reached(30)) == pytest.approx(300, abs=45)
