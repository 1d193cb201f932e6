"""Every stated limit of size and nesting: input at the limit is read, and one more is refused."""

import io
import json
import os
import re
import subprocess
import sys
from itertools import count
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from game.base.errors import InputError
from game.cli import main
from game.cli.script_lines import lines_of_file, lines_of_standard_input
from game.content.loader import load_locale, load_table
from game.content.problems import ContentError
from game.content.rulebook import Rulebook
from game.content.tables import TABLES
from game.lab.playtest.gathering import gather
from game.lab.sheets.csv_files import csv_tab
from game.lab.sheets.forms import forms
from game.lab.sheets.workbook_reader import workbook_tabs
from game.persistence.analytics.reading import read_log
from game.persistence.mailbox import Mailbox
from game.persistence.settings import load_settings
from game.persistence.store import read_save
from game.persistence.table_source import read_overlay
from tests.support import ROOT, content

KB, MB = 2**10, 2**20
LOG_LINE = '{"v":1,"wall":1,"game":0,"event":"start"}'
MAIL = '{"title": "Hello"}'
SHEET = "xl/worksheets/sheet1.xml"


def raise_any(problems):
    if problems:
        raise ContentError(problems)


def nested(depth):
    return "[" * depth + "]" * depth


def listed(rows):
    return json.dumps(list(rows))


class Readers:
    """Each writes its input into a fresh folder, and raises InputError if that is refused."""

    def __init__(self, folder, monkeypatch):
        self._folders, self._monkeypatch = (folder / str(n) for n in count()), monkeypatch

    def _file(self, name, data):
        path = next(self._folders) / name
        path.parent.mkdir(parents=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def save(self, size):
        read_save(self._file("a.json", (ROOT / "saves/level-5.json").read_bytes().ljust(size)))

    def table(self, text):
        table, problems = TABLES["rival_words"], []
        load_table(self._file(table.file.path, text).parent.parent, table, problems)
        raise_any(problems)

    def texts(self, text):
        with pytest.raises(ContentError) as caught:  # The other files are missing.
            load_locale(self._file("locale/en.json", text).parent.parent)
        raise_any([one for one in caught.value.problems if one.file == "locale/en.json"])

    def overlay(self, text):
        read_overlay(self._file("a.json", text))

    def settings(self, text):
        if fault := load_settings(self._file("settings.json", text))[1]:
            raise InputError(fault)

    def mail(self, text, files=1):
        folder = self._file("a.json", text).parent
        for number in range(1, files):
            (folder / f"{number}.json").write_text(text)
        raise_any(Mailbox(folder, content()).empty()[1])

    def script(self, text):
        list(lines_of_file(str(self._file("a.txt", text))))

    def piped(self, text):
        self._monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        list(lines_of_standard_input())

    def log(self, text):
        read_log(self._file("a.jsonl", text))

    def logs(self, number):
        gather([self._file("a.jsonl", LOG_LINE)] * number)

    def csv(self, text):
        csv_tab(self._file("chests.csv", text)).read(forms()["chests"])

    def workbook(self, data):
        workbook_tabs(self._file("book.xlsx", data))[0].read(forms()["chests"])


def parts_of_a_workbook():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["id"])
    book.save(saved)
    archive = ZipFile(saved)
    return {name: archive.read(name) for name in archive.namelist()}


PARTS = parts_of_a_workbook()


def zipped(changed, method=ZIP_DEFLATED):
    packed = io.BytesIO()
    with ZipFile(packed, "w", method, compresslevel=1) as archive:
        for name, data in (PARTS | changed).items():
            archive.writestr(name, data)
    return packed.getvalue()


def book_of_size(size):
    """A zip archive is read from its end."""
    return zipped({}).rjust(size)


def book_unpacking_to(size):
    return zipped({"xl/media/a.png": bytes(size - sum(map(len, PARTS.values())))})


def book_of_tags(tags):
    more = tags - sum(data.count(b"<") for data in PARTS.values()) - 2
    return zipped({"a.xml": b"<a>" + b"<!---->" * more + b"</a>"})


def book_of_sheets(sheets):
    part = PARTS["xl/workbook.xml"]
    (sheet,) = re.findall(rb"<sheet .*?/>", part)
    return zipped({"xl/workbook.xml": part.replace(sheet, sheet * sheets)})


def book_merging(cells):
    areas = ["A1:CV1"] * (cells // 100) + ["A1:A1"] * (cells % 100)
    merges = "".join(f'<mergeCell ref="{area}"/>' for area in areas)
    end = f"<mergeCells>{merges}</mergeCells></worksheet>"
    return zipped({SHEET: PARTS[SHEET].replace(b"</worksheet>", end.encode())})


def word(number):
    return content().tables.rival_words[0].model_dump(mode="json") | {"id": f"w{number}"}


def keys(number):
    return json.dumps({f"k{n}": "a" for n in range(number)})


def long_lines(size):
    return (("#" * 999 + "\n") * (size // 1000)).ljust(size, "#")


LIMITS = {
    "save": (8 * MB, "8 MB", lambda read, n: read.save(n)),
    "table": (8 * MB, "8 MB", lambda read, n: read.table(listed([word(1)]).ljust(n))),
    "rows": (20_000, "20,000 rows", lambda read, n: read.table(listed(map(word, range(n))))),
    "texts": (8 * MB, "8 MB", lambda read, n: read.texts("{}".ljust(n))),
    "keys": (20_000, "20,000 keys", lambda read, n: read.texts(keys(n))),
    "overlay": (8 * MB, "8 MB", lambda read, n: read.overlay("{}".ljust(n))),
    "changes": (10_000, "10,000 changes", lambda read, n: read.overlay(f'{{"set": {keys(n)}}}')),
    "nesting": (32, "32", lambda read, n: read.overlay(f'{{"set": {{"a": {nested(n - 2)}}}}}')),
    "settings": (64 * KB, "64 KB", lambda read, n: read.settings("{}".ljust(n))),
    "mail": (512 * KB, "512 KB", lambda read, n: read.mail(MAIL.ljust(n))),
    "mails": (
        100,
        "100 mails",
        lambda read, n: read.mail(listed({"id": k, "title": "a"} for k in range(n))),
    ),
    "mail files": (1000, "1,000 files", lambda read, n: read.mail(MAIL, files=n)),
    "script": (8 * MB, "8 MB", lambda read, n: read.script(long_lines(n))),
    "script lines": (500_000, "500,000 lines", lambda read, n: read.script("\n" * n)),
    "piped": (8 * MB, "8 MB", lambda read, n: read.piped(long_lines(n))),
    "piped lines": (500_000, "500,000 lines", lambda read, n: read.piped("\r" * (n - 1) + "#\n")),
    "log": (8 * MB, "8 MB", lambda read, n: read.log(LOG_LINE.ljust(n))),
    "log line": (
        4000,
        "4000 characters",
        lambda read, n: read.log("{" + LOG_LINE[1:].rjust(n - 1)),
    ),
    "log nesting": (4, "4", lambda read, n: read.log(f'{LOG_LINE[:-1]},"a":{nested(n - 1)}}}')),
    "torn lines": (1000, "1000 torn", lambda read, n: read.log('{"v"\n' * n + LOG_LINE)),
    "logs": (200, "200 logs", lambda read, n: read.logs(n)),
    "csv": (8 * MB, "8 MB", lambda read, n: read.csv("id\n" + long_lines(n - 3))),
    "csv rows": (20_000, "20,000 rows", lambda read, n: read.csv("id\n" * n)),
    "columns": (256, "256 columns", lambda read, n: read.csv("id" + ",x" * (n - 1))),
    "cell": (32_767, "32,767 characters", lambda read, n: read.csv("id\n" + "x" * n)),
    "workbook": (16 * MB, "16 MB", lambda read, n: read.workbook(book_of_size(n))),
    "unpacked": (48 * MB, "48 MB", lambda read, n: read.workbook(book_unpacking_to(n))),
    "tags": (3_000_000, "3,000,000 XML tags", lambda read, n: read.workbook(book_of_tags(n))),
    "sheets": (500, "500 sheets", lambda read, n: read.workbook(book_of_sheets(n))),
    "merged": (200_000, "200,000 merged", lambda read, n: read.workbook(book_merging(n))),
    "xml nesting": (
        32,
        "32",
        lambda read, n: read.workbook(zipped({"a.xml": "<a>" * n + "</a>" * n})),
    ),
}


@pytest.fixture
def read(tmp_path, monkeypatch):
    return Readers(tmp_path, monkeypatch)


@pytest.mark.parametrize("name", LIMITS)
def test_input_at_a_limit_is_read_and_one_more_is_refused(read, name):
    limit, stated, attempt = LIMITS[name]
    attempt(read, limit)
    with pytest.raises(InputError, match=f"(limit of|at most) {stated}"):
        attempt(read, limit + 1)


def test_a_line_of_a_script_may_have_2000_characters(cli):
    assert cli("script", "-", stdin="show".rjust(2000)).status == 0
    ran = cli("script", "-", stdin="show".rjust(2001))
    assert (ran.status, "line 1: the line is over the limit of 2000" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (zipped({"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "declares an XML entity"),
        (zipped({}, ZIP_BZIP2), "packed as no spreadsheet program would"),
    ],
    ids=["entity", "bzip2"],
)
def test_a_workbook_that_could_swell_unseen_is_refused(read, data, complaint):
    with pytest.raises(InputError, match=complaint):
        read.workbook(data)


@pytest.mark.parametrize(
    "changes",
    [
        lambda n: {"set": {f"nothing{k}.a": 1 for k in range(n)}},
        lambda n: {"tables": {"rival_words": [0] * n}},
        lambda n: {"set": {"levels.2.rewards": {f"No{k}": 1 for k in range(n)}}},
    ],
    ids=["changes", "rows", "links"],
)
def test_at_most_500_problems_are_listed(tmp_path, changes):
    for faults, ending in ((500, False), (9000, True)):
        (tmp_path / "a.json").write_text(json.dumps(changes(faults)))
        with pytest.raises(ContentError) as caught:
            Rulebook(content(), [read_overlay(tmp_path / "a.json")])
        assert len(caught.value.problems) == 500 + ending
        assert str(caught.value).endswith("more problems than the 500 that are listed") == ending


@pytest.mark.parametrize("escape", [r"\u0000", r"\ud83d", r"\udE00"])
def test_an_escape_that_is_no_character_is_refused(read, escape):
    read.texts(r'{"a": "\ud83d\ude00 \\u0000"}')
    with pytest.raises(InputError, match=r"line 2: \\u\w+ is no character"):
        read.texts(f'{{\n"a": "{escape}"}}')


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("a.json", ["script", "-", "--from"]),
        ("a.json", ["script", "-", "--overlay"]),
        ("a.xlsx", ["tables", "import"]),
        ("chests.csv", ["tables", "import"]),
        ("chests.csv", ["tables", "export"]),
        ("a.jsonl", ["playtest"]),
    ],
)
def test_a_pipe_is_refused_without_waiting_for_it(cli, tmp_path, name, command):
    os.mkfifo(tmp_path / name)
    ran = cli(*command, tmp_path / name)
    assert (ran.status, name in ran.err, "a pipe or a device" in ran.err) == (2, True, True)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
@pytest.mark.parametrize(
    ("writer", "status", "words"),
    [(["echo", "state"], 0, "digest"), (["yes", "state"], 2, "over the limit of 8 MB")],
)
def test_a_script_may_be_a_pipe_and_an_endless_one_is_refused(cli, writer, status, words):
    with subprocess.Popen(writer, stdout=subprocess.PIPE) as source:
        ran = cli("script", f"/dev/fd/{source.stdout.fileno()}")
    assert (ran.status, words in ran.out + ran.err) == (status, True)


def test_a_closed_standard_input_is_refused(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["script", "-"]) == 2
    assert "no console" in capsys.readouterr().err


def test_a_folder_or_a_device_is_no_file(cli, tmp_path):
    assert "is a folder, not a file" in cli("script", tmp_path).err
    assert "is a pipe or a device, not a file" in cli("script", os.devnull).err
