"""BattlePass, EnergyBattlePass and DailyRewards, by teardown 3.3 F and 4.2."""

from collections import Counter

import pytest

from game.base.units import DAY, HOUR
from game.core.cheats import Give
from game.core.economy.buying_energy import BuyEnergy
from game.core.economy.rewards import total_of
from game.core.story.building import Build
from game.engine.buying import BuyProduct
from game.liveops.commands import Claim, Visit
from tests.liveops.support import (
    DAY_ONE,
    during,
    earn_coins,
    game_on,
    live,
    merge,
    only,
    unclaimed,
    view,
)
from tests.support import content, do, energy, gems, gifts, refusal, reloaded

PASS, ENERGY, LOGIN = "BattlePass", "EnergyBattlePass", "DailyRewards"
STAGES = content().liveops.pass_stages[PASS]


def with_points(points):
    game = during(PASS)
    live(game, PASS).lanes.add(points)
    return game


def points(game):
    return view(game, PASS)["points"]


def lanes_due(game):
    return {key.rpartition(".")[2] for key in view(game, PASS)["prizes"]}


@pytest.mark.parametrize(
    ("total", "stage"),
    [
        (0, 1),
        (299, 1),
        (300, 2),
        (799, 2),
        (800, 3),
        (900, 4),
        (4999, 44),
        (5000, 45),
        (5999, 45),
        (6000, 46),
        (8000, 48),
    ],
)
def test_thresholds(total, stage):
    assert view(with_points(total), PASS)["stage"] == stage


def test_what_the_lanes_add_up_to():
    free, first = (total_of(row.lanes[lane] for row in STAGES) for lane in (0, 1))
    assert (free["Energy"], first["Gem"], first["Energy"]) == (790, 145, 175)


def test_the_seven_tasks():
    tasks = {row.deed: (row.amount, row.points) for row in content().tables.pass_tasks}
    assert tasks == {
        "visits": (1, 30),
        "merges": (100, 10),
        "orders": (5, 100),
        "coins": (100, 50),
        "builds": (2, 60),
        "smiles": (2, 20),
        "gems_spent": (5, 30),
    }


def test_tasks_repeat_and_keep_their_remainders():
    game = during(PASS)
    merge(game, times=99)
    assert points(game) == 30
    merge(game)
    earn_coins(game, 250)
    assert points(game) == 30 + 10 + 2 * 50
    earn_coins(game, 50)
    do(game, BuyEnergy(), Give("Coin", 100), Build(), Build())
    assert points(game) == 140 + 50 + 2 * 30 + 60
    assert refusal(game, Visit()) == "nothing_new"
    game.advance(DAY)
    do(game, Visit())
    assert points(game) == 310 + 30


def test_the_endless_chest_is_for_the_paid_lane_only():
    game = with_points(7000)
    assert "pass.46.0" not in view(game, PASS)["prizes"] and lanes_due(game) == {"0"}
    do(game, BuyProduct("bp499"))
    assert view(game, PASS)["prizes"].count("pass.46.1") == 2 + 3
    assert live(game, PASS).run.unclaimed[-1].rewards == {"OrderChestB01": 1}


@pytest.mark.parametrize(
    ("products", "gain", "lanes", "per_visit"),
    [
        (["bp499"], 100, "01", 30),
        (["bp799"], 150, "0123", 45),
        (["bp499", "bp399"], 150, "0123", 45),
    ],
)
def test_vip_deluxe_and_the_upgrade(products, gain, lanes, per_visit):
    game = during(PASS)
    before = energy(game)
    do(game, *map(BuyProduct, products))
    assert (points(game), energy(game) - before, lanes_due(game)) == (3000, gain, set(lanes))
    assert max(Counter(view(game, PASS)["prizes"]).values()) == 1
    do(game, Visit())
    assert points(game) == 3000 + per_visit
    assert {refusal(game, BuyProduct(one)) for one in ("bp499", "bp799")} == {"not_on_sale"}


def test_the_upgrade_is_for_a_vip_only():
    game = during(PASS)
    assert refusal(game, BuyProduct("bp399")) == "not_on_sale"
    do(game, BuyProduct("bp799"))
    assert refusal(game, BuyProduct("bp399")) == "not_on_sale"


def test_vip_can_be_bought_once_after_the_end_for_all_that_it_would_have_given():
    game = with_points(2000)
    game.advance(28 * DAY)
    assert "last_chance" in [due.kind for due in game.state.popups]
    game, lapsed = reloaded(game).game, reloaded(game).game
    before = gems(game), energy(game)
    do(game, BuyProduct("bp499", "late"))
    assert (gems(game) - before[0], energy(game) - before[1]) == (145, 175 + 100)
    assert view(game, PASS)["tier"] is None and game.allows(BuyProduct("bp499"))
    assert refusal(game, BuyProduct("bp499", "late")) == "not_on_sale"
    lapsed.advance(2 * DAY)
    assert refusal(lapsed, BuyProduct("bp499", "late")) == "not_on_sale"


def test_a_holder_has_no_last_chance():
    game = during(PASS)
    do(game, BuyProduct("bp499"))
    game.advance(28 * DAY)
    assert refusal(game, BuyProduct("bp499", "late")) == "not_on_sale"


def test_the_energy_pass_pays_1000_for_5500_coins_and_only_once_bought():
    game = during(ENERGY)
    earn_coins(game, 249)
    assert view(game, ENERGY)["stage"] == 0
    earn_coins(game, 5499 - 249)
    assert view(game, ENERGY)["stage"] == 14 and refusal(game, Claim(ENERGY)) == "nothing_to_claim"
    assert refusal(game, BuyProduct("energybp02_199")) == "not_on_sale"
    do(game, BuyProduct("energybp01_99"))
    earn_coins(game, 1)
    prizes = [prize.rewards["Energy"] for prize in live(game, ENERGY).run.unclaimed]
    assert prizes == ([50] * 4 + [100]) * 2 + [50] * 4 + [200]


@pytest.mark.parametrize(("days_ago", "shown"), [(29, False), (30, True)])
def test_it_is_for_players_with_no_purchase_in_30_days(days_ago, shown):
    game = game_on(DAY_ONE + (4 - days_ago) * DAY, only(ENERGY))
    do(game, BuyProduct("gem100"))
    assert view(game, ENERGY) is None
    game.advance(days_ago * DAY + HOUR)
    assert (view(game, ENERGY) is not None) == shown


def test_a_former_payer_is_shown_the_next_price_up_and_its_ratio_scales_the_energy():
    game = game_on(DAY_ONE - 31 * DAY, only(ENERGY))
    do(game, BuyProduct("gem7450"))
    game.advance(35 * DAY)
    do(game, BuyProduct("energybp13_4999"))
    earn_coins(game, 5500)
    assert unclaimed(game, ENERGY) == {"Energy": 12_100}


def test_the_login_track_opens_one_of_28_windows_a_day_and_a_missed_day_does_not_set_it_back():
    game = during(LOGIN)
    do(game, Claim(LOGIN))
    game.advance(DAY - 1)
    assert refusal(reloaded(game).game, Claim(LOGIN)) == "nothing_to_claim"
    game.advance(3 * DAY)
    do(game, Claim(LOGIN))
    assert view(game, LOGIN)["stage"] == 2

    game = during(LOGIN)
    for _ in range(28):
        assert not view(game, LOGIN)["complete"]
        do(game, Claim(LOGIN))
        game.advance(DAY)
    assert "CardPackPurple01" in gifts(game) and view(game, LOGIN)["stage"] == 0
