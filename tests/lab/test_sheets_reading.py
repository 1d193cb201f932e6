"""One sheet at a time, as people and their spreadsheets write it."""

import io
import zipfile
from datetime import date, time
from typing import Annotated

import pytest
from openpyxl import Workbook

from game.base.errors import InputError
from game.content.economy import Rewards
from game.content.fields import Id, Listed, Row, Whole
from game.content.table_files import File, Table
from game.lab.sheets.cell_reader import CellReader
from game.lab.sheets.csv_files import csv_bytes
from game.lab.sheets.findings import Findings
from game.lab.sheets.forms import Form, forms
from game.lab.sheets.layout import Layout
from game.lab.sheets.notation import to_cell
from game.lab.sheets.pages import Page
from game.lab.sheets.revising import Revision
from game.lab.sheets.tabs import tabs_by_table
from game.lab.sheets.workbook_writer import workbook_bytes

CHESTS = [
    {"id": "Box", "taps": 1200, "pool": {"B": 1500, "A": 2}},
    {"id": "箱", "taps": 3, "unlock_s": 60},
]
CLEAN = "id,taps,unlock_s,pool\nBox,1200,,B: 1500; A: 2\n箱,3,60,\n"


class Reading:
    """What the one sheet of a file makes of these rows, with no checks between tables."""

    def __init__(self, path, stored=()):
        findings = Findings()
        ((name, tab),) = tabs_by_table(path, findings).items()
        form = forms()[name]
        layout = Layout(tab.label, tab.read(form), form, findings)
        revision = Revision(layout, list(stored), findings)
        self.rows = [revised.raw for revised in revision.rows.values()]
        self.changes = list(map(str, revision.changes))
        self.problems = list(map(str, findings.problems))
        self.warnings = list(map(str, findings.warnings))


@pytest.fixture
def csv(tmp_path):
    def read(text, table="chests", stored=(), encoding="utf-8"):
        (tmp_path / f"{table}.csv").write_bytes(text.encode(encoding))
        return Reading(tmp_path / f"{table}.csv", stored)

    return read


@pytest.fixture
def xlsx(tmp_path):
    def read(rows, table="chests", stored=(), edit=lambda sheet: None):
        book = Workbook()
        book.active.title = table
        for row in rows:
            book.active.append(row)
        edit(book.active)
        book.save(tmp_path / "book.xlsx")
        return Reading(tmp_path / "book.xlsx", stored)

    return read


def rewrite_sheet(path, old, new):
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as source, zipfile.ZipFile(path, "w") as to:
        for name in source.namelist():
            to.writestr(name, source.read(name).replace(old, new))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", "),
        "sep=|\n" + CLEAN.replace(",", "|"),
        'id;taps;unlock_s;pool\nBox;1.200;;"B: 1.500; A: 2"\n箱;3,0;60,00;\n',
        "Chests, March\n\n" + CLEAN.replace("\n箱", "\n,,,\n# the small one\n箱") + ",,,\n",
        CLEAN.replace("\n", ",,\n"),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace("id,taps,unlock_s", " ID ,Taps,Unlock S"),
        CLEAN.replace("1200", '"1,200"').replace("B: 1500; A: 2", '"B: 1,500, A: 2"'),
        CLEAN.replace("1200", "1\u00a0200").replace("60", "6.0E+1"),
        CLEAN.replace("B: 1500; A: 2", "B：１５００；A：２；"),
        CLEAN.replace("B: 1500; A: 2", '"B x1500\nA=2"'),
        CLEAN.replace("B: 1500; A: 2", '"{""B"": 1500, ""A"": 2}"'),
        "# why,pool,unlock_s,taps,id\nbig,B: 1500; A: 2,,1200,Box\n,,60,3,箱\n",
        CLEAN.replace("箱", "id,taps,unlock_s,pool\n箱"),
    ],
)
def test_an_untidy_csv_file_reads_as_the_clean_one(csv, text):
    reading = csv(text)
    assert (reading.rows, reading.problems) == (CHESTS, [])


def test_a_table_of_one_column_may_have_semicolons_too(csv):
    assert csv('"Its; name";\nid;\nbakery;\n', "posters").rows == [{"id": "bakery"}]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_csv_file_may_be_in_an_encoding_of_windows(csv, encoding):
    assert csv(CLEAN, encoding=encoding).rows == CHESTS


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("1200", "5.5", "B2, Box, taps: must be a whole number, not 5.5"),
        ("1200", "1.200", "B2, Box, taps: '1.200' could be a fraction or 1200"),
        ("1200", "50%", "B2, Box, taps: '50%' is a percentage"),
        ("1200", "", "B2, Box, taps: is missing"),
        ("1200", "#DIV/0!", "B2, Box, taps: holds the error #DIV/0!"),
        ("Box", "#REF!", "A2, id: holds the error #REF!"),
        ("A: 2", "B: 2", "D2, Box, pool: B stands twice"),
        ("A: 2", "A", "D2, Box, pool: 'A' must be an id and a number"),
        ("A: 2", "A: -2", "D2, Box, pool.A: must be greater than or equal to 0"),
        ("箱", "Box", "A3, Box, id: is a duplicate of chests.csv!A2"),
        ("unlock_s", "unlok_s", "C1: there is no field unlok_s; did you mean unlock_s?"),
        ("unlock_s", "taps", "C1: taps is in B1 too"),
    ],
)
def test_a_fault_names_its_cell(csv, old, new, expected):
    (problem,) = csv(CLEAN.replace(old, new)).problems
    assert problem.startswith(f"chests.csv!{expected}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "is empty"),
        ("Box,3\n", "has no header in its first 30 rows; it needs a row of id, taps"),
        ("taps,pool\n3,\n", "the header in row 1 has no column id"),
        (CLEAN.replace("1200", "1,200"), "cell E2 is past the end of the header"),
        (CLEAN.replace("B: 1500", '"B: 1500'), "row 2 cannot be read"),
        ("id\n" + "x\n" * 20_000, "cell A20001 is past the limit of 20,000 rows"),
        ("id" + ",x" * 256, "cell IW1 is past the limit of 256 columns"),
    ],
    ids=["empty", "no header", "no key", "comma", "quote", "rows", "columns"],
)
def test_a_file_that_is_no_table_is_refused(csv, text, expected):
    with pytest.raises(InputError, match=expected):
        csv(text)


def test_a_column_that_is_left_out_keeps_its_values_and_an_empty_cell_does_not(csv):
    reading = csv("id,unlock_s,owner\nBox,5,Ann\n箱,,Bo\n", stored=CHESTS)
    assert reading.rows == [CHESTS[0] | {"unlock_s": 5}, {"id": "箱", "taps": 3}]
    assert reading.changes == ["chests, Box, unlock_s: 0 → 5", "chests, 箱, unlock_s: 60 → 0"]
    assert reading.warnings[0].startswith("chests.csv!C1: there is no field owner, so the column")


def test_rows_that_a_sort_has_put_above_the_header_are_not_lost(csv):
    reading = csv("Box,1200\nid,taps\n箱,3\n", stored=CHESTS)
    assert reading.problems[0].startswith("chests.csv!A1: stands above the header in row 2")


def test_a_new_order_is_a_change_for_rows_and_rewards_but_not_for_weights(csv):
    assert csv("id,pool\n箱,\nBox,A: 2; B: 1500\n", stored=CHESTS).changes == [
        "chests: the rows are in a new order"
    ]
    stored = [{"level": 2, "rewards": {"Gem": 1, "Coin": 2}}]
    assert csv("level,rewards\n2,Coin: 2; Gem: 1\n", "welcome", stored).changes == [
        "welcome, 2, rewards: Gem: 1; Coin: 2 → Coin: 2; Gem: 1"
    ]


def test_a_sheet_mends_a_row_that_is_faulty_in_the_file(csv):
    reading = csv("id,taps\nBox,4\n", stored=[{"id": "Box", "taps": "many", "tap": 1}])
    assert reading.rows == [{"id": "Box", "taps": 4}]


WINDOW = {"id": "W", "activity": "A", "first_day": "2026-01-05", "last_day": "2026-02-05"}


@pytest.mark.parametrize(
    ("first", "last_day"),
    [("1/5/2026", "2026-03-04"), ("05/01/2026", "2026-04-03"), ("20/01/2026", "2026-04-03")],
)
def test_the_other_dates_of_a_sheet_show_whether_the_day_comes_first(csv, first, last_day):
    reading = csv(f"id,first_day,last_day\nW,{first},3/4/2026\n", "calendar", [WINDOW])
    assert reading.rows[0]["last_day"] == last_day


def test_a_date_that_stays_in_doubt_is_refused(csv):
    (problem,) = csv("id,last_day\nW,3/4/2026\n", "calendar", [WINDOW]).problems
    assert problem.startswith("calendar.csv!B2") and "either way round" in problem


def test_chinese_that_a_western_code_page_has_wiped_out_is_refused(csv):
    (problem,) = csv("key,zh\na,?? 5\n", "texts", [{"key": "a", "zh": "体力 5"}]).problems
    assert "have turned into ?; save the file as CSV UTF-8" in problem


def test_settings_are_read_by_name_and_a_fault_names_its_cell(csv):
    stored = [{"columns": 7, "rows": 9}]
    assert csv("value,field\n8,Rows\n", "board", stored).rows == [{"columns": 7, "rows": 8}]
    assert csv("field,value\ncolums,3\nrows,27\nrows,2\n", "board", stored).problems == [
        "board.csv!A2: there is no field colums; did you mean columns?",
        "board.csv!A4: rows is set in board.csv!B3 too",
        "board.csv!B3, rows: must be less than or equal to 26, not 27",
    ]


def test_a_folder_passes_over_litter_and_mentions_what_it_skips(tmp_path):
    for name in ("Build Points.csv", "~$pieces.csv", "._pieces.csv", "ideas.csv", "pieces.xlsx"):
        (tmp_path / name).touch()
    findings = Findings()
    assert list(tabs_by_table(tmp_path, findings)) == ["build_points"]
    assert [warning.file for warning in findings.warnings] == ["pieces.xlsx", "ideas.csv"]


def test_a_workbook_may_be_hidden_merged_and_away_from_the_corner(xlsx):
    def edit(sheet):
        sheet.merge_cells("B1:D1")
        sheet.merge_cells("C4:C5")
        sheet.row_dimensions[5].hidden = True
        sheet.parent.create_sheet("#mine")
        sheet.parent.active, sheet.sheet_state = 1, "hidden"

    rows = [[None, "Title"], [], [None, "id", "taps"], [None, 1001.0, 4.0], [None, "B", None]]
    assert xlsx(rows, edit=edit).rows == [{"id": "1001", "taps": 4}, {"id": "B", "taps": 4}]


def test_a_percentage_is_read_in_the_unit_of_its_field(xlsx):
    def edit(sheet):
        sheet["B2"].number_format = "0.00%"

    rows = [["id", "chance_bp", "pity", "drops"], ["G", 0.0065, 9, "A: 1"]]
    assert xlsx(rows, "lucky_drops", edit=edit).rows[0]["chance_bp"] == 65
    rows = [["id", "bubble_percent", "chain", "level", "instant_order"], ["P", 0.07, "C", 1, "是"]]
    (row,) = xlsx(rows, "pieces", edit=edit).rows
    assert (row["bubble_percent"], row["instant_order"]) == (7, True)


def test_a_formula_gives_its_saved_result(xlsx, tmp_path):
    rows = [["id", "taps", "unlock_s"], ["Box", "=2*3", '=""']]
    assert [one.split(";")[0] for one in xlsx(rows).problems] == [
        "chests!B2, Box, taps: has a formula with no saved result",
        "chests!C2, Box, unlock_s: has a formula with no saved result",
    ]
    rewrite_sheet(tmp_path / "book.xlsx", b"<f>2*3</f><v />", b"<f>2*3</f><v>6</v>")
    rewrite_sheet(tmp_path / "book.xlsx", b'<c r="C2">', b'<c r="C2" t="str">')
    assert Reading(tmp_path / "book.xlsx").rows == [{"id": "Box", "taps": 6}]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("#REF!", "holds the error #REF!"), (date(2026, 3, 4), "a date"), (time(0, 30), "a time")],
)
def test_an_error_or_a_date_in_place_of_a_number_is_refused(xlsx, cell, expected):
    (problem,) = xlsx([["id", "taps"], ["Box", cell]]).problems
    assert problem.startswith("chests!B2") and expected in problem


def test_a_file_that_is_no_workbook_is_refused(tmp_path):
    path = tmp_path / "book.xlsx"
    for data, expected in (
        (b"id,taps", "damaged, or not an .xlsx"),
        (b"\xd0\xcf\x11\xe0", "has a password or is an old .xls"),
    ):
        path.write_bytes(data)
        with pytest.raises(InputError, match=expected):
            Reading(path)


AWKWARD = [
    "=1+1",
    "+1",
    "-x",
    "@me",
    "'=x",
    "'tis",
    "#N/A",
    "# a",
    " a ",
    "007",
    '="x"',
    "a\nb\x0b",
]


@pytest.mark.parametrize("name", ["texts.csv", "book.xlsx"])
def test_text_that_looks_like_something_else_stays_text(tmp_path, name):
    page = Page(forms()["texts"], [[f"k{n}", text, None] for n, text in enumerate(AWKWARD)])
    data = csv_bytes(page) if name.endswith("csv") else workbook_bytes([page], "")
    (tmp_path / name).write_bytes(data)
    assert [row["en"] for row in Reading(tmp_path / name).rows] == AWKWARD
    if name.endswith("csv"):
        assert b"k0,'=1+1,\r\nk1,'+1,\r\nk2,'-x,\r\nk3,'@me," in data
    else:
        assert b"<f>" not in zipfile.ZipFile(tmp_path / name).read("xl/worksheets/sheet2.xml")


class Inner(Row):
    id: Id


class Future(Row):
    prizes: tuple[Rewards, ...] = ()
    grid: tuple[tuple[Whole, ...], ...] = ()
    steps: Annotated[tuple[Whole, ...], Listed] = (1,)
    share: float = 0.5
    inner: Inner | None = None


@pytest.mark.parametrize(
    ("field", "value", "cell"),
    [
        ("prizes", [{"Gem": 5, "Coin": 1}, {}, {"Gem": 2}], "Gem: 5; Coin: 1 | {} | Gem: 2"),
        ("grid", [[1, 2], [3]], "1; 2 | 3"),
        ("steps", [], "[]"),
        ("share", 1.125, 1.125),
        ("inner", {"id": "a"}, '{"id": "a"}'),
    ],
)
def test_any_kind_of_field_has_a_form_in_one_cell(field, value, cell):
    column = Form("future", Table(Future, File("future.json"))).columns[field]
    assert to_cell(value, column) == cell
    assert CellReader(column, ".").read(str(cell)) == value
