from datetime import date

import pytest
from pydantic import TypeAdapter, ValidationError

from game.content.fields import Day, Flag, Whole, Wholes
from game.content.loader import load_content, load_locale
from game.content.locale import check_locale
from game.content.problems import ContentError
from tests.support import content, edit_json


def problems(data):
    with pytest.raises(ContentError) as caught:
        load_content(data)
    return str(caught.value)


def set_field(data, file, index, **fields):
    edit_json(data / file, lambda rows: (rows if index is None else rows[index]).update(fields))


PIECES, POINTS = "pieces/pieces.json", "story/build_points.json"
CHESTS = "pieces/chests.json"
GENERATORS, START = "pieces/generators.json", "board/start.json"


@pytest.mark.parametrize(
    ("file", "index", "fields", "expected"),
    [
        (
            PIECES,
            2,
            {"prise": 2},
            "row 3 (FoodA03), prise: there is no such field; did you mean pr",
        ),
        (PIECES, 2, {"id": "FoodA01"}, "row 3 (FoodA01), id: is a duplicate of row 1"),
        (PIECES, 2, {"price": 5.5}, "row 3 (FoodA03), price: must be a whole number, not 5.5"),
        (PIECES, 2, {"price": True}, "price: must be a whole number, not True"),
        (PIECES, 2, {"price": -1}, "price: must be greater than or equal to 0"),
        (PIECES, 2, {"id": "../x"}, "id: must be an id of letters"),
        (PIECES, 2, {"level": 30}, "row 4 (FoodA04), level: chain FoodA needs level 3 here"),
        (GENERATORS, 0, {"main_drops": {"Fod": 1}}, "main_drops: there is no piece Fod"),
        (GENERATORS, 0, {"main_drops": {"FoodA01": 0}}, "needs a drop with a weight above zero"),
        (GENERATORS, 2, {"side_drops": {}}, "merges into FoodGenerator06, which must make all"),
        (
            POINTS,
            0,
            {"requires": ["1001_1"]},
            "requires: forms a cycle: 1001_90 needs 1001_1 needs",
        ),
        (POINTS, 1, {"requires": ["1001_99"]}, "row 2 (1001_2), requires: there is no build point"),
        (POINTS, 1, {"sort": 1}, "sort: is the same as that of 1001_90"),
        (START, 0, {"cell": "h1"}, "row 1 (h1), cell: is not on the board, which ends at g9"),
        (START, 0, {"piece": "FoodA15"}, "row 1 (a1), piece: is the top of its chain"),
        (PIECES, 7, {"price": ""}, "row 8 (FoodA08), price: must be above zero"),
        (GENERATORS, 0, {"energy": 101}, "energy: is over the energy cap"),
        (
            "scenery/parts.json",
            0,
            {"marker_x": 11800},
            "marker_x: must be less than or equal to 1800",
        ),
        (START, 0, {"cover": "reward"}, "row 1 (a1), rewards: belong to a reward cover"),
        (
            PIECES,
            4,
            {"gems": 0},
            "row 5 (FoodA05), gems: must be above zero for a piece that bubbles",
        ),
        (GENERATORS, 0, {"main_drops": {"FoodA01": 1, "ToyA01": 1}}, "must be of one chain"),
        (GENERATORS, 1, {"side_drops": {"FoodA02": 1}}, "FoodA is the main chain already"),
        (GENERATORS, 42, {"energy": 1}, "energy: must be 0 for an automatic generator"),
        (GENERATORS, 42, {"boosted": True}, "boosted: must be false with no energy"),
        (GENERATORS, 0, {"landing": "near"}, "landing: must be 'generator', 'same_chain'"),
        (CHESTS, 0, {"taps": 1}, "row 1 (DailyChest01), taps: is too few for the 2 fixed pieces"),
        (CHESTS, 0, {"pool": {}}, "pool: needs a weight above zero"),
        (CHESTS, 0, {"id": "CoinChess01"}, "id: is a resource already"),
        ("pieces/choice_chests.json", 0, {"pool": {"FoodA01": 1}}, "pool: needs 3 pieces"),
        (
            "production/lucky_drops.json",
            0,
            {"drops": {"ToyA03": 1}},
            "does not drop the chain ToyA",
        ),
        ("production/lucky_drops.json", 0, {"chance_bp": 501}, "is over the most_chance_bp"),
        ("production/lucky.json", None, {"cooldowns_s": []}, "cooldowns_s: "),
        ("production/patches.json", 0, {"id": "FoodGenerator03"}, "there is no generator FoodG"),
        ("production/boosts.json", 0, {"multiplier": 3}, "multiplier: must be 2, 4, 8"),
        ("production/dda.json", None, {"block_energy_max": 5}, "is below block_energy_min"),
        (
            "board/merging.json",
            None,
            {"burst_piece": "Coin"},
            "burst_piece: there is no piece Coin",
        ),
        ("economy/warehouse.json", 7, {"slot": 40}, "slot: slot 8 has no row"),
        ("shop/goods.json", 0, {"tier": "lwo"}, "tier: there is no slot of tier lwo"),
        ("shop/goods.json", 0, {"id": "FoodA01"}, "id: has no price in gems"),
        ("orders/settings.json", None, {"state_value": 10014}, "must be from 10001 to 10013"),
        ("scenery/palettes.json", 0, {"main": "red"}, "main: must be a colour such as"),
        (START, 30, {"piece": "FoodGenerator04"}, "into a generator for it, with room to drop"),
        ("orders/ranges.json", 4, {"group": "Mian"}, "uses group Mian; did you mean Main?"),
        ("orders/trays.json", 3, {"strategies": []}, "needs at least one strategy"),
        ("orders/tutorial.json", 5, {"level": 11}, "level: is never dealt"),
        ("orders/tutorial.json", 0, {"pieces": ["GemChess01"]}, "no generator makes GemChess01"),
        ("orders/strategies.json", 0, {"cooldown_s": 5}, "needs a strategy with no cooldown"),
        ("orders/ranges.json", 0, {"first_max": 1}, "first_max: must be from its minimum"),
        ("story/levels.json", 0, {"rewards": {"Coins": 5}}, "piece Coins; did you mean Coin?"),
        ("economy/wallet.json", None, {"energy_interval_s": 0}, "json, energy_interval_s: must be"),
    ],
)
def test_a_fault_is_named_with_its_row_and_field(data, file, index, fields, expected):
    set_field(data, file, index, **fields)
    assert expected in problems(data)


def test_faults_in_several_files_are_reported_at_once(data):
    set_field(data, PIECES, 0, level="one")
    (data / "story/levels.json").write_text('[\n{"level": 1, "coins": 5},\n]')
    (data / "orders/sizes.json").write_text('[{"size": 1, "size": 2}]')
    (data / "orders/trays.json").unlink()
    assert [line.split(":")[0] for line in problems(data).splitlines()] == [
        "pieces/pieces.json, row 1 (FoodA01), level",
        "orders/sizes.json",
        "orders/trays.json",
        "story/levels.json",
    ]


def test_a_code_fence_that_was_pasted_along_is_named(data):
    (data / "shop/deals.json").write_text("```json\n[]\n```")
    assert problems(data) == "shop/deals.json: line 1: ``` is no part of JSON; remove it"


def test_a_build_with_no_price_is_a_fault(data):
    edit_json(data / "story/build_prices.json", lambda rows: rows.pop(15))
    assert "(1001_82), sort: the build prices have no row for build 16" in problems(data)


def test_a_buried_gem_is_a_fault_once_nothing_gives_gem_pieces_for_ever(data):
    edit_json(data / "shop/deals.json", list.pop)
    assert "(b9), piece: can never be freed" in problems(data)


def test_values_as_a_spreadsheet_gives_them_read_as_the_clean_ones(data):
    set_field(data, PIECES, 4, id=" FoodA05\u3000", level=5.0, price="8", instant_order="否")
    set_field(data, PIECES, 14, equiv_energy=15754.000000000015, instant_order="是", order_level="")
    set_field(data, POINTS, 5, requires="1001_80 ; 1001_3", chapter=1001.0)
    set_field(data, "production/lucky.json", None, cooldowns_s="60;60;60;120;180;240")
    set_field(data, START, 0, cell="A1", cover="Full ")
    assert load_content(data).tables == content().tables


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_files_as_windows_saves_them_read_as_the_clean_ones(data, encoding):
    set_field(data, PIECES, 14, instant_order="是")
    clean_texts = load_locale(data).texts
    for path in data.rglob("*.json"):
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_content(data).tables == content().tables
    assert load_locale(data).texts == clean_texts


def test_a_missing_translation_or_placeholder_is_a_fault_but_play_falls_back(data):
    def spoil(texts):
        del texts["piece.FoodA01"]
        texts["info.taps"] = "还能点 {n} 次"

    edit_json(data / "locale/zh.json", spoil)
    say = load_locale(data)
    assert [(p.file, p.field) for p in check_locale(say, content())] == [
        ("locale/zh.json", "piece.FoodA01"),
        ("locale/zh.json", "info.taps"),
    ]
    say.language = "zh"
    assert say("piece.FoodA01") == "Wheat Ear"


def test_braces_in_a_value_stay_text(data):
    assert load_locale(data)("board.new", name="{name.__class__}") == "New! {name.__class__}"


def test_the_order_of_a_pools_keys_does_not_change_what_a_seed_draws(data):
    set_field(data, CHESTS, 0, pool=dict(reversed(content().tables.chests[0].pool.items())))
    assert list(load_content(data).tables.chests[0].pool) == list(content().tables.chests[0].pool)


@pytest.mark.parametrize(
    ("kind", "written", "meant"),
    [
        (Whole, "12,000", 12000),
        (Whole, "1.200.000", 1_200_000),
        (Whole, "１２ ０００", 12000),
        (Whole, "5,0", 5),
        (Wholes, "2,000; 3,800", (2000, 3800)),
        (Wholes, "60,60,120，180", (60, 60, 120, 180)),
        (Flag, "FALSCH", False),
        (Day, "31/01/2026", date(2026, 1, 31)),
        (Day, "1/31/2026", date(2026, 1, 31)),
        (Day, "05.02.2026", date(2026, 2, 5)),
    ],
)
def test_a_value_that_can_mean_one_thing_only_is_read(kind, written, meant):
    assert TypeAdapter(kind).validate_python(written) == meant


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        (Whole, "1.000"),
        (Wholes, "2,000"),
        (Wholes, "2,500, 3,800"),
        (Day, "5/2/2026"),
        (Day, 46111),
    ],
)
def test_a_value_that_could_mean_two_things_is_refused(kind, written):
    with pytest.raises(ValidationError, match=r"could be|must be a date"):
        TypeAdapter(kind).validate_python(written)
