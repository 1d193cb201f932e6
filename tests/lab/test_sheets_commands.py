"""`tables export` and `tables import`, over a copy of the shipped tables."""

import errno
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from game.base.errors import InputError
from game.content.loader import load_content, load_locale
from game.content.tables import TABLES
from game.lab.sheets.exporting import export
from game.lab.sheets.findings import Findings
from game.lab.sheets.forms import forms
from game.lab.sheets.pages import pages_of
from game.lab.sheets.stored import Stored
from game.lab.sheets.tabs import tabs_by_table
from game.lab.writing import write_all
from tests.support import DATA, content


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def changed_lines(data):
    """By file, the lines that the shipped one does not have."""
    shipped = files_in(DATA)
    return {
        name: [line.decode() for line in now.splitlines() if line not in shipped[name].splitlines()]
        for name, now in files_in(data).items()
        if now != shipped[name]
    }


@pytest.fixture(scope="module")
def pages():
    return {page.form.name: page for page in pages_of(content().tables, DATA)}


@pytest.fixture
def workbook(pages, tmp_path):
    """A workbook of some of the tables, open for editing, and where to save it."""

    def exported(*names):
        export([pages[name] for name in names], tmp_path / "book.xlsx", "Tables")
        return load_workbook(tmp_path / "book.xlsx"), tmp_path / "book.xlsx"

    return exported


def cell(sheet, row, field):
    return sheet.cell(row, [one.value for one in sheet[3]].index(field) + 1)


def add_row(sheet, **fields):
    sheet.append([fields.get(one.value) for one in sheet[3]])


@pytest.mark.parametrize("name", ["策划.xlsx", "folder"])
def test_a_round_trip_changes_not_one_byte(cli, data, tmp_path, name):
    exported = cli("tables", "export", tmp_path / name, "--data", data, "--json")
    assert json.loads(exported.out)["sheets"] > len(TABLES)
    status, out, err = cli("tables", "import", tmp_path / name, "--data", data)
    assert (status, err) == (0, "") and "no changes" in out
    assert files_in(data) == files_in(DATA)


def test_the_workbook_explains_itself(workbook):
    book, _ = workbook("generators", "build_points", "board")
    contents, sheet = book["contents"], book["generators"]
    assert contents["A4"].hyperlink.location == "'generators'!A1"
    assert contents["D4"].value.startswith("The pieces that drop other pieces")
    assert cell(sheet, 2, "storage").value == (
        "Taps in reserve, from which rounds refill.\nWhole number, 0 or more. Empty: 0."
    )
    assert (sheet.freeze_panes, sheet.auto_filter.ref[:3]) == ("B4", "A3:")
    lists = {rule.formula1 for rule in sheet.data_validations.dataValidation}
    assert {'"normal,converter,automatic"', '"TRUE,FALSE"'} <= lists
    points = book["build_points"]
    assert (points["A4"].value, points["B4"].value) == ("1001_90", "1001")
    assert points["A4"].number_format == points.column_dimensions["A"].number_format == "@"
    assert points.sheet_properties.tabColor != sheet.sheet_properties.tabColor
    assert [one.value for one in book["board"][4]][:2] == ["columns", 7]


def test_a_changed_weight_changes_one_line_and_is_listed(cli, data, workbook):
    book, path = workbook("generators", "chests")
    cell(book["generators"], 5, "main_drops").value = "FoodA01: 350; FoodA02: 99"
    book.create_sheet("My sums")["A1"] = "=1+1"
    book.save(path)
    listed = json.loads(cli("tables", "import", path, "--data", data, "--dry-run", "--json").out)
    assert listed["changes"] == [
        {
            "table": "generators",
            "action": "changed",
            "key": "FoodGenerator05",
            "field": "main_drops",
            "old": {"FoodA01": 350, "FoodA02": 20},
            "new": {"FoodA01": 350, "FoodA02": 99},
        }
    ]
    assert changed_lines(data) == {}
    status, out, err = cli("tables", "import", path, "--data", data)
    assert (status, err) == (0, "warning: My sums: is no table, and is skipped\n")
    assert out.startswith("generators, FoodGenerator05, main_drops: FoodA02: 20 → FoodA02: 99\n")
    line = (DATA / "pieces/generators.json").read_text().splitlines()[2]
    expected = line.replace('"FoodA02": 20', '"FoodA02": 99')
    assert changed_lines(data) == {"pieces/generators.json": [expected]}


def test_an_event_and_its_texts_are_added_in_the_workbook_alone(cli, data, workbook):
    book, path = workbook("activities", "themes", "loops", "stages", "texts")
    add_row(
        book["activities"], id="Bake", mechanic="Track", unlock="shop", sources="merges；orders"
    )
    add_row(book["themes"], id="Buns", art="GingerbreadCup", colour="#a06020", host="ilse")
    add_row(book["loops"], id="Buns_01", activity="Bake", day=9, hours=24)
    add_row(book["stages"], activity="Bake", stage=1, points=50, rewards="Gem: 2")
    add_row(book["texts"], key="theme.Buns", en="Bake Sale")
    book.save(path)
    status, out, err = cli("tables", "import", path, "--data", data)
    assert status == 0 and "stages, Bake/1/1: added" in out
    assert f"warning: texts!C{book['texts'].max_row}, theme.Buns, zh: has no text" in err
    assert "warning: texts, theme.Buns.intro, en: has no text" in err
    assert load_content(data).liveops.activities["Bake"].sources == ("merges", "orders")
    assert load_locale(data)("theme.Buns") == "Bake Sale"
    assert "locale/zh.json" not in changed_lines(data)


def test_every_fault_names_its_cell_at_once_and_nothing_is_written(cli, data, workbook):
    book, path = workbook("generators", "merging", "board", "tools", "texts_report")
    taps, drops = cell(book["generators"], 6, "taps"), cell(book["generators"], 4, "main_drops")
    taps.value, drops.value = 5.5, "FoodA1: 370"
    book["generators"].insert_rows(4)
    piece = next(row[1] for row in book["merging"] if row[0].value == "burst_piece")
    piece.value, book["board"]["B4"] = "Nothing", 8
    book["tools"].title = "tool"
    add_row(book["texts_report"], key="game.title", en="Twice")
    book.save(path)
    status, out, err = cli("tables", "import", path, "--data", data)
    assert (status, out) == (2, "")
    for expected in (
        "tool: there is no such table; did you mean tools?",
        f"generators!{taps.column_letter}7, FoodGenerator06, taps: must be a whole number, not 5.5",
        f"generators!{drops.column_letter}5, FoodGenerator04, main_drops: there is no piece FoodA1",
        f"merging!{piece.coordinate}, burst_piece: there is no piece Nothing",
        "game.title: is in texts too",
    ):
        assert expected in err
    assert changed_lines(data) == {}


def test_a_fault_in_a_table_that_was_not_imported_names_its_file(cli, data, tmp_path):
    (tmp_path / "Book-cast.CSV").write_text("id\nnobody\n")
    status, out, _ = cli("tables", "import", tmp_path / "Book-cast.CSV", "--data", data, "--json")
    assert status == 2 and "story/lines.json" in {
        one["file"] for one in json.loads(out)["problems"]
    }


def test_lines_that_say_the_same_keep_their_bytes(tmp_path):
    file = tmp_path / "shop/deals.json"
    file.parent.mkdir()
    file.write_bytes(b'[\r\n\t{"id":"A","gems":5.0},\r\n  {"id": "B", "gems": 1}\r\n]')
    stored = Stored(tmp_path, forms()["deals"])
    assert stored.rewritten([{"id": "C", "gems": 2}, stored.rows[0]]) == {
        "shop/deals.json": b'[\r\n  {"id": "C", "gems": 2},\r\n\t{"id":"A","gems":5.0}\r\n]\r\n'
    }


def test_texts_keep_their_order_and_a_new_one_follows_its_neighbour(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/en.json").write_text('{"a": "1", "b": "2", "c": "3"}')
    rows = [{"key": key, "en": "x"} for key in ("c", "a", "new")]
    written = Stored(tmp_path, forms()["texts"]).rewritten(rows)["locale/en.json"]
    assert list(json.loads(written)) == ["a", "new", "c"]


def test_a_failure_while_writing_puts_everything_back(tmp_path, monkeypatch):
    (tmp_path / "a").write_bytes(b"old a")
    (tmp_path / "c").write_bytes(b"old c")
    replace = Path.replace

    def fail_for_c(draft, target):
        if target.name == "c":
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", fail_for_c)
    with pytest.raises(InputError, match=r"c: cannot be written: No space .* Nothing was changed"):
        write_all({tmp_path / name: b"new" for name in "abc"})
    assert files_in(tmp_path) == {"a": b"old a", "c": b"old c"}


def test_a_read_only_file_is_left_alone(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    (tmp_path / "a").chmod(0o444)
    with pytest.raises(InputError, match="a: cannot be written: it is read-only"):
        write_all({tmp_path / "b": b"new", tmp_path / "a": b"new"})
    assert files_in(tmp_path) == {"a": b"old"}


def test_an_export_keeps_each_workbook_that_it_would_destroy(pages, workbook, tmp_path):
    book, path = workbook("board")
    assert export([pages["board"]], path, "Tables").backup is None
    for number in (1, 2):
        book["board"]["B4"] = number
        book.save(path)
        export([pages["board"]], path, "Tables")
    kept = [load_workbook(tmp_path / f"book.backup-{n}.xlsx")["board"]["B4"].value for n in (1, 2)]
    assert kept == [1, 2]


def test_a_sheet_that_was_downloaded_again_is_known_by_its_name(tmp_path):
    path = tmp_path / "My tables - board (2).csv"
    path.touch()
    assert list(tabs_by_table(path, Findings())) == ["board"]


def test_an_export_under_an_overlay_has_its_values_and_says_what_it_kept(cli, tmp_path):
    (tmp_path / "story.csv").write_text("my edits")
    _, out, _ = cli("tables", "export", tmp_path / "story.csv", "--overlay", "fast-story")
    assert "cost_percent,20," in (tmp_path / "story.csv").read_text(encoding="utf-8")
    assert f"kept in {tmp_path / 'backup-1/story.csv'}" in out
    assert (tmp_path / "backup-1/story.csv").read_text() == "my edits"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("export t.xlsx --overlay dda-test", "an A/B test gives each group other tables"),
        ("import t.xlsx --overlay dda-on", "--overlay goes with tables export"),
        ("schemas s --overlay dda-on", "--overlay goes with tables export"),
        ("export t.xlsx --dry-run", "--dry-run goes with tables import"),
        ("export t.ods", "export to an .xlsx workbook"),
        ("export . --data .", "holds the tables themselves"),
        ("import t.xlsx", "t.xlsx: there is no such file"),
        ("import .", "no sheet or CSV file has the name of a table"),
    ],
)
def test_what_cannot_be_done_is_refused(cli, tmp_path, monkeypatch, arguments, expected):
    monkeypatch.chdir(tmp_path)
    status, _, err = cli("tables", *arguments.split())
    assert status == 2 and expected in err
    assert files_in(tmp_path) == {}
