"""The task lists, with the reference's figures."""

from itertools import accumulate

import pytest

from game.base.units import DAY, MINUTE
from game.core.cheats import Give
from game.core.economy.buying_energy import BuyEnergy
from game.core.story.building import Build
from game.engine.buying import BuyProduct
from game.liveops.commands import Claim, Visit
from game.liveops.events import (
    PrizesPaid,
)
from tests.liveops.support import (
    during,
    earn_coins,
    live,
    merge,
    only,
    serve,
    view,
)
from tests.support import (
    content,
    do,
    drops,
    energy,
    of_type,
    refusal,
    reloaded,
    rich,
    with_rows,
)


def tasks(game, activity):
    return {task["id"]: task["have"] for task in view(game, activity)["tasks"]}


def test_the_week_has_five_tasks_a_day_led_by_a_login_and_worth_990_in_all():
    index = content().liveops
    days = [[index.tasks[id] for id in group.tasks] for group in index.task_groups["WeeklyTask"]]
    assert [len(day) for day in days] == [5] * 7
    assert [day[0].id for day in days] == [f"login_day_{n}" for n in range(1, 8)]
    assert [sum(task.points for task in day) for day in days] == [70, 100, 90, 175, 145, 200, 210]
    stages = index.stages["WeeklyTask"]
    assert list(
        zip(accumulate(row.points for row in stages), (row.rewards for row in stages), strict=True)
    ) == [
        (100, {"Energy": 75}),
        (220, {"EnergyChest01": 1}),
        (530, {"Energy": 125}),
        (750, {"Gem": 30}),
        (920, {"Energy": 250, "Gem": 50, "CardPackYellow01": 1}),
    ]


def test_a_days_tasks_count_from_that_day_and_earlier_ones_stay_open():
    game = during("WeeklyTask")
    merge(game, times=40)
    assert "merges_150" not in tasks(game, "WeeklyTask")
    game.advance(DAY)
    merge(game, times=10)
    counts = tasks(game, "WeeklyTask")
    assert (counts["merges_50"], counts["merges_150"]) == (50, 10)
    assert "task.1.merges_50" in view(game, "WeeklyTask")["prizes"]


def test_a_login_is_a_day_with_play_in_it_and_counts_once():
    game = during("WeeklyTask")
    do(game, Visit())
    assert refusal(reloaded(game).game, Visit()) == "nothing_new"
    game.advance(3 * DAY)
    merge(game, times=2)
    assert tasks(game, "WeeklyTask")["login_day_3"] == 2
    do(game, Claim("WeeklyTask"))
    game.advance(DAY, away=True)
    before = energy(game)
    do(game, Claim("WeeklyTask"))
    assert energy(game) - before == content().liveops.tasks["login_day_3"].rewards["Energy"]


def test_the_last_stage_of_the_week_brings_the_grand_prize_once():
    easy = with_rows("tasks", lambda row: {"deed": "merges", "amount": 1})
    game = during("WeeklyTask", tasks=easy)
    for _ in range(7):
        assert "grand" not in view(game, "WeeklyTask")["prizes"]
        game.advance(DAY if view(game, "WeeklyTask")["points"] else 0)
        merge(game)
    prizes = game.state.activities.runs["WeeklyTask"].unclaimed
    assert view(game, "WeeklyTask")["points"] == 990
    assert [p.rewards for p in prizes if p.key == "grand"] == [
        {"GreenChest01": 1, "Gem": 100, "Energy": 300}
    ]


def test_one_window_can_have_a_group_of_its_own():
    groups = content().tables.task_groups
    special = groups[0].model_copy(update={"window": "InnWeek_02", "tasks": ("purchases_1",)})
    game = during("WeeklyTask", task_groups=[*groups, special])
    assert "purchases_1" not in tasks(game, "WeeklyTask")
    game.advance(7 * DAY)
    do(game, BuyProduct("gem100"))
    assert tasks(game, "WeeklyTask") == {"purchases_1": 1}


def test_the_ten_tasks_of_the_day_come_one_after_another():
    game = during("24hTask", "SmileOrder")
    assert [(task.row.deed, task.row.amount) for task in live(game, "24hTask").tasks] == [
        *(("coins", 200), ("coins", 350), ("coins", 500), ("gems_spent", 5), ("merges", 100)),
        *(("orders", 10), ("smiles", 8), ("smiles", 20), ("orders", 30), ("energy_spent", 1000)),
    ]
    earn_coins(game, 1000)
    assert list(tasks(game, "24hTask").values()) == [200, 0]
    earn_coins(game, 350)
    earn_coins(game, 500)
    do(game, Give("Gem", -5))
    assert list(tasks(game, "24hTask").values())[-1] == 0, "a cheat spends nothing"
    do(game, BuyEnergy())
    merge(game, times=100)
    serve(game, "A5", times=10 + 8 + 20 + 30)
    drops(game, 999, "a3")
    assert not view(game, "24hTask")["complete"]
    drops(game, 1, "a3")
    grand = game.state.activities.runs["24hTask"].unclaimed[-1]
    assert grand.rewards == {"Energy": 50, "Gem": 10, "SimpleChest01": 1}


@pytest.mark.parametrize(("minutes", "won"), [(29, ["CoinChest01", "GemChest01"]), (30, [])])
def test_the_storm_gives_half_an_hour_from_the_tenth_build_for_16_orders_and_8_builds(minutes, won):
    game = rich(10, only("SnowstormRush"))
    do(game, *[Build()] * 8)
    serve(game, times=15)
    game.advance(minutes * MINUTE)
    serve(game)
    payouts = of_type(game.advance(DAY), PrizesPaid)
    assert [item for payout in payouts for item, _ in payout.rewards] == won
    do(game, Build())
    assert view(game, "SnowstormRush") is None
