import pytest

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
        (START, 0, {"piece": "CoinChess04"}, "row 1 (a1), piece: can never be freed"),
        (PIECES, 7, {"price": ""}, "row 8 (FoodA08), price: must be above zero"),
        (GENERATORS, 0, {"energy": 101}, "energy: is over the energy cap"),
        (POINTS, 0, {"marker_x": 11800}, "marker_x: must be less than or equal to 1800"),
        (START, 0, {"piece": "GemChess01"}, "row 1 (a1), piece: can never be freed"),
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


def test_a_build_with_no_price_is_a_fault(data):
    edit_json(data / "story/build_prices.json", list.pop)
    assert "(1001_82), sort: the build prices have no row for build 16" in problems(data)


def test_values_as_a_spreadsheet_gives_them_read_as_the_clean_ones(data):
    set_field(data, PIECES, 4, id=" FoodA05\u3000", level=5.0, price="8", instant_order="否")
    set_field(data, PIECES, 14, equiv_energy=15754.000000000015, instant_order="是", order_level="")
    set_field(data, POINTS, 5, requires="1001_80 ; 1001_3", chapter=1001.0)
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
