"""Does to a workbook what docs/designing.md says, taking the rows from that page."""

import re

from openpyxl import load_workbook

from tests.support import ROOT

PAGE = (ROOT / "docs" / "designing.md").read_text(encoding="utf-8")
_NAMES_ROW = 3

PLAY = """
put FoodGenerator05 a1
put Hive01 b1
tap b1
chapter 3
expect chapter_id == 9001
force BakeSale on
expect activities.BakeSale.status == running
features a1
"""


def additions():
    for sheet, table in re.findall(r"In `(\w+)`:\n\n((?:\|.*\n)+)", PAGE):
        names, _, *rows = (
            [c.strip() for c in line.split("|")[1:-1]] for line in table.splitlines()
        )
        yield from ((sheet, dict(zip(names, row, strict=True))) for row in rows)


def row_of(sheet, key):
    return next(cell.row for cell in sheet["A"] if cell.value == key)


def fill(sheet, row, values):
    columns = {cell.value: cell.column for cell in sheet[_NAMES_ROW]}
    for name, value in values.items():
        sheet.cell(row, columns[name], value or None)


def follow_the_page(path):
    book = load_workbook(path)
    weights = re.search(r"`main_drops` to `(.*?)`", PAGE)[1]
    generators = book["generators"]
    fill(generators, row_of(generators, "FoodGenerator05"), {"main_drops": weights})
    for name, values in additions():
        sheet = book[name]
        row = row_of(sheet, "1053") + 1 if name == "chapters" else sheet.max_row + 1
        sheet.insert_rows(row)
        fill(sheet, row, values)
    book.save(path)


def test_the_walk_through_adds_a_chain_a_chapter_and_an_event(cli, data, tmp_path):
    path = tmp_path / "tables.xlsx"
    assert cli("tables", "export", path, "--data", data).status == 0
    follow_the_page(path)
    imported = cli("tables", "import", path, "--data", data)
    assert (imported.status, imported.err) == (0, "")

    played = cli("script", "-", "--data", data, "--from", "level-5", stdin=PLAY)
    assert (played.status, played.err) == (0, "")
    assert re.search(r"produced .*piece=Honey0[12] ", played.out)
    assert '"state_features"' in played.out

    lacking = re.findall(r"pieces/(\w+)\.svg", cli("check", "--data", data).err)
    assert sorted(lacking) == sorted(file.stem for file in (ROOT / "examples" / "honey").iterdir())
