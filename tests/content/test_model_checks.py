import pytest

from game.content.checks import cross_check
from game.content.content import Content
from game.content.overlays import Changes
from game.content.patching import patched
from tests.overlaid import under


def faults(**changes):
    tables = under("triangular-levels", "order-phases").tables
    problems = cross_check(Content(patched(tables, Changes(**changes), "test")))
    return [(problem.file, problem.field) for problem in problems]


@pytest.mark.parametrize(
    ("address", "value", "file", "field"),
    [
        ("orders.tier_limits", "pasing", "orders/settings", "tier_limits"),
        ("tiers.order/medium.deal_from", 20, "orders/tiers", "deal_from"),
        ("tiers.order/hard.deal_to", 100, "orders/tiers", "deal_to"),
        ("tiers.pacing/boss.limit", 500, "orders/tiers", "limit"),
        ("batches.0.from_ratio_percent", 10, "orders/batches", "from_ratio_percent"),
        ("reward_base.11.level", 13, "orders/reward_base", "level"),
        ("waves.swell.rising", "hard; medium", "orders/waves", "rising"),
        ("waves.swell.relief", "hard", "orders/waves", "relief"),
        ("waves.*.weight", 0, "orders/waves", "weight"),
        ("waves.swell.supplies", {"Enrgy": 5}, "orders/waves", "supplies"),
        ("phases.preset_orders", 108, "orders/phases", "preset_orders"),
        ("gates.low.piece", "GemChess01", "story/gates", "piece"),
        ("gates.low.buffer", 30, "story/gates", "buffer"),
        ("gate_patterns.4.gates", "high; lo", "story/gate_patterns", "gates"),
        ("gate_patterns.1.from_level", 9, "story/gate_patterns", "from_level"),
        ("story.exp_per_build", 0, "story/settings", "exp_per_build"),
        ("smile_batches.4.average_tenths", 31, "special_orders/smile_batches", "average_tenths"),
        ("personas.*.weight", 0, "lab/personas", "weight"),
    ],
)
def test_a_fault_in_a_models_table_is_named(address, value, file, field):
    assert faults(set={address: value}) == [(f"{file}.json", field)]


def test_a_set_of_limits_needs_all_four_tiers():
    assert faults(remove={"tiers": ["order/hard"]}) == [("orders/tiers.json", "limits")]


@pytest.mark.parametrize(
    ("window", "day", "hours", "comes"),
    [
        (None, 1, 24, True),
        (None, 2, 24, False),
        (None, 2, 25, True),
        ("BarnDance_01", 2, 25, True),
        ("BarnDance_03", 2, 25, False),
    ],
)
def test_a_task_group_must_open_before_some_window_ends(window, day, hours, comes):
    """Every window of the dance lasts 24 hours, but for the first."""
    group = {"activity": "24hTask", "window": window, "group": 11, "day": day}
    found = faults(
        rows={"task_groups": [group | {"tasks": ["merges_50"]}]},
        set={"loops.BarnDance_01.hours": hours},
    )
    assert found == ([] if comes else [("tasks/groups.json", "day")])


def test_a_task_group_of_an_endless_window_may_open_on_any_day():
    late = {"task_groups.SnowstormRush/*.day": 400}
    assert faults(set=late) == [("tasks/groups.json", "day")]
    endless = [{"id": "BarnDance_99", "activity": "SnowstormRush"}]
    assert not faults(rows={"lifetimes": endless}, set=late)
