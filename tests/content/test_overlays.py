from collections import Counter

import pytest

from game.base.errors import InputError
from game.content.overlays import overlay_from
from game.content.problems import ContentError
from game.content.rulebook import Rulebook
from game.persistence.table_source import find_overlay, overlays_in, read_overlay
from game.session import ManualClock, Session
from tests.support import DATA, START, content, fresh

_HALVES = [
    {"name": "control", "percent": 50},
    {"name": "dda", "percent": 50, "set": {"switches.dda": True}},
]


def rulebook(*documents):
    return Rulebook(content(), [overlay_from("o.json", document) for document in documents])


def under(*documents):
    return rulebook(*documents).for_seed(1)


def test_a_value_an_entry_and_every_row_can_be_set_and_the_tables_beneath_stay():
    changed = under(
        {
            "set": {
                "wallet.energy_cap": "120",
                "generators.FoodGenerator05.main_drops.FoodA01": 300,
                "generators.FoodGenerator05.main_drops.FoodA02": None,
                "strategies.*.daily_limit": 0,
                "ranges.Main/16/*.first_min": 5,
            }
        }
    )
    assert changed.tables.wallet.energy_cap == 120
    assert changed.generators["FoodGenerator05"].main_drops == {"FoodA01": 300}
    assert changed.lanes["FoodGenerator05"].main.odds.total == 300
    assert {row.daily_limit for row in changed.tables.strategies} == {0}
    lowered = [
        (r.from_level, r.from_state_value) for r in changed.tables.ranges if r.first_min == 5
    ]
    assert lowered == [(9, 0), (16, 0), (16, 4501)]
    assert content().generators["FoodGenerator05"].main_drops == {"FoodA01": 350, "FoodA02": 20}


def test_rows_are_changed_added_and_removed_and_whole_tables_replaced():
    changed = under(
        {
            "tables": {"order_sizes": [{"size": 1, "cards": 1}]},
            "remove": {"trays": [7, "8"], "unlocks": "tray_7; tray_8"},
            "rows": {
                "energy_prices": [
                    {"purchase": 1, "gems": 5},
                    {"purchase": 6, "gems": 999, "energy": 50},
                ]
            },
        }
    )
    assert [row.size for row in changed.tables.order_sizes] == [1]
    assert [row.id for row in changed.tables.trays] == [1, 2, 3, 4, 5, 6]
    prices = [(row.gems, row.energy) for row in changed.tables.energy_prices]
    assert prices == [(5, 100), (20, 100), (40, 100), (80, 100), (160, 100), (999, 50)]


def test_case_spaces_and_a_spreadsheets_numbers_mean_the_same_as_the_tidy_names():
    tidy = {
        "rows": {
            "energy_prices": [{"purchase": 1, "gems": 5}],
            "tiers": [{"limits": "order", "tier": "easy", "coin_percent": 90}],
        },
        "set": {"switches.dda": True, "generators.FoodGenerator05.main_drops.FoodA02": None},
    }
    sloppy = {
        " Rows": {
            "Energy_Prices": [{"purchase": 1.0, "Gems ": "5"}],
            "tiers": [{"limits": "Order", "tier": "EASY", "coin_percent": 90}],
        },
        "SET": {"Switches.DDA": "TRUE", "generators.foodgenerator05.Main_Drops.fooda02": None},
    }
    assert under(sloppy).tables == under(tidy).tables != content().tables


def test_a_model_can_be_laid_over_one_of_its_parts_though_both_remove_a_row():
    part, whole = (
        read_overlay(overlays_in(DATA)[name]) for name in ("batch-smiles", "pacing-model")
    )
    both, alone = Rulebook(content(), [part, whole]), Rulebook(content(), [whole])
    assert both.for_seed(1).tables == alone.for_seed(1).tables


def test_two_tests_cannot_share_a_name_but_one_can_be_given_twice():
    test = {"test": "t", "groups": _HALVES}
    assert under(test, test).groups == under(test).groups
    with pytest.raises(ContentError, match="has a test called t too"):
        rulebook(test, {"test": "t", "groups": [{"name": "all", "percent": 100}]})


def test_an_overlay_is_found_in_any_case_and_a_folder_is_not_one(tmp_path):
    assert find_overlay("DDA-on", DATA) == DATA / "overlays/dda-on.json"
    with pytest.raises(InputError, match="is a folder"):
        find_overlay(str(tmp_path), DATA)


def test_the_later_overlay_wins():
    first, second = ({"set": {"wallet.energy_cap": cap}} for cap in (110, 130))
    assert under(first, second).tables.wallet.energy_cap == 130


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ({"sett": {}}, "o.json, sett: there is no such field; did you mean set?"),
        ([], "o.json: must be a row of fields"),
        ({"set": {"walet.energy_cap": 1}}, "there is no table walet; did you mean wallet?"),
        ({"set": {"wallet.energy_kap": 1}}, "wallet.energy_kap: there is no such field; did you"),
        ({"set": {"wallet.energy_cap": 5.5}}, "o.json, wallet.energy_cap: must be a whole number"),
        ({"set": {"wallet": 5}}, "write it as wallet.FIELD"),
        ({"set": {"pieces.price": 5}}, "write it as pieces.KEY.FIELD"),
        ({"set": {"pieces.FoodA3.price": 5}}, "pieces has no row FoodA3; did you mean FoodA"),
        ({"set": {"ranges.7.first_min": 5}}, "its key is group/from_level/from_state_value"),
        ({"set": {"pieces.FoodA03.price.x": 5}}, "price has no entries"),
        ({"set": {"pieces.FoodA03.id": "FoodA04"}}, "two rows of pieces would have one key"),
        ({"rows": {"pieces": [{"id": "New"}]}}, "rows.pieces, row 1, chain: is missing"),
        ({"rows": {"wallet": [{}]}}, "wallet holds settings"),
        ({"remove": {"trays": ["*"]}}, "trays needs at least one row"),
        ({"tables": {"trays": {}}}, "tables.trays: must hold a list of rows"),
        ({"set": {"orders.fallback_piece": "Nut"}}, "there is no piece Nut (under o.json)"),
        ({"set": {"wallet": {"energy_cap": 5}}}, "its whole address, such as wallet.energy_cap"),
        ({"set": {"pieces": {"FoodA03": {"price": 5}}}}, "such as pieces.FoodA03.price"),
        ({"set": {"generators.*.main_drops.FoodA01.x": 5}}, "FoodA01 is one value"),
        ({"switches.dda": True}, "switches.dda: there is no such field; changes go under set"),
        ({"set": {}, "Set": {}}, "o.json: set stands twice"),
        ({"set": []}, "set: must be keys and values, in { }"),
        ({"rows": {"pieces": {"id": "FoodA03"}}}, "rows.pieces: must be a list, in [ ]"),
        ({"remove": {"waves": ["riple"]}}, "waves has no row riple; did you mean ripple?"),
        ({"test": "t", "groups": [{"name": "a", "percnt": 1}]}, "did you mean percent?"),
        ({"test": "t"}, "needs both test and groups"),
        ({"test": "t", "groups": _HALVES[:1]}, "add up to 50, and must to 100"),
        ({"test": "t", "groups": _HALVES[:1] * 2}, "two groups have one name"),
        (
            {"test": "t", "groups": [_HALVES[0], {"name": "b", "percent": 50, "set": {"x.y": 1}}]},
            "o.json (group b), x.y: there is no table x",
        ),
    ],
)
def test_a_fault_names_the_overlay_and_the_change(document, expected):
    with pytest.raises(ContentError) as raised:
        rulebook(document)
    assert expected in str(raised.value)


def test_groups_follow_their_percents_and_another_test_deals_afresh():
    groups = [{"name": "a", "percent": 80}, {"name": "b", "percent": 20}]
    first, second = (overlay_from("o", {"test": name, "groups": groups}) for name in ("t1", "t2"))
    dealt = Counter((first.group_of(n).name, second.group_of(n).name) for n in range(5000))
    shares = [dealt[pair] / 5000 for pair in (("a", "a"), ("a", "b"), ("b", "a"), ("b", "b"))]
    assert shares == pytest.approx([0.64, 0.16, 0.16, 0.04], abs=0.02)


def test_a_group_is_the_sha256_of_test_and_seed_modulo_100():
    """By sha256sum and bc, the seeds 5 to 8 of dda_1 fall on 74, 92, 36 and 26."""
    book = rulebook({"test": "dda_1", "groups": _HALVES})
    assert [book.for_seed(seed).tables.switches.dda for seed in range(5, 9)] == [
        True,
        True,
        False,
        False,
    ]
    assert book.for_seed(7).groups == {"dda_1": "control"}


def test_too_many_combinations_of_groups_are_refused():
    with pytest.raises(InputError, match="over 32 combinations"):
        rulebook(*({"test": f"t{n}", "groups": _HALVES} for n in range(6)))


def test_a_saved_player_keeps_the_group_of_their_own_seed():
    book = rulebook({"test": "dda_1", "groups": _HALVES})
    session = Session.open(book, ManualClock(START), None, 5, fresh(seed=7).state)
    assert session.game.content.groups == {"dda_1": "control"}


@pytest.mark.parametrize("name", ["dda-on", "all-activities", "fast-story"])
def test_the_examples_do_what_they_say(name):
    changed = Rulebook(content(), [read_overlay(overlays_in(DATA)[name])]).for_seed(1)
    assert {
        "dda-on": changed.tables.switches.dda,
        "all-activities": all(row.enabled for row in changed.tables.activities),
        "fast-story": sum(changed.story.prices[build] for build in range(1, 17)) == round(506 / 5),
    } == {other: other == name for other in ("dda-on", "all-activities", "fast-story")}


def test_check_names_an_overlay_that_is_missing_or_faulty(cli, tmp_path):
    missing = cli("check", "--overlay", "dda-onn")
    assert (missing.status, missing.err.strip()[-20:]) == (2, "did you mean dda-on?")
    (tmp_path / "o.json").write_text('{"set": {"switches.dda": true,}}')
    faulty = cli("check", "--overlay", tmp_path / "o.json")
    assert faulty.status == 1
    assert "o.json: line 1: a trailing comma" in faulty.err
