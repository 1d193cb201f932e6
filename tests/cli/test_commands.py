import json
import shutil
import sys
from xml.etree import ElementTree

import pygame
import pytest

from game.core.board.merging import Merge
from game.ui.art_check import check_art
from tests.support import ROOT, content, edit_json


def test_the_shipped_game_passes_check_from_any_folder(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = cli("check", "--json")
    assert (ran.status, json.loads(ran.out)) == (0, {"ok": True, "problems": []})


def test_check_fails_on_a_piece_with_no_art_and_no_name(cli, data):
    edit_json(
        data / "pieces/pieces.json",
        lambda rows: rows.append({"id": "Sock", "chain": "FoodB", "level": 8}),
    )
    ran = cli("check", "--data", data)
    assert ran.status == 1
    assert "locale/zh.json, piece.Sock: has no text" in ran.err
    assert "(Sock), id: there is no drawing assets/art/pieces/Sock.svg" in ran.err


def test_check_names_a_drawing_that_does_not_render(tmp_path):
    art = shutil.copytree(ROOT / "assets/art", tmp_path / "art")
    (art / "icons/coin.svg").write_text('<svg viewBox="0 0 9 9"><g></svg>')
    assert [problem.file for problem in check_art(art, content())] == [str(art / "icons/coin.svg")]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "huge"], "not a size"),
        (["script", "-", "--now", "noon"], "not a time"),
        (["script", "nowhere.txt"], "nowhere.txt: cannot be read"),
        (["script", "-", "--from", "nothing"], "There are: chapter-done"),
        (["check", "--data", "nowhere"], "no such folder"),
        (["dance"], "invalid choice"),
    ],
)
def test_unusable_arguments_exit_with_two(cli, arguments, message):
    ran = cli(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_with_no_console_a_bad_table_is_shown_in_a_window(cli, data, monkeypatch):
    shown = []
    edit_json(data / "pieces/pieces.json", lambda rows: rows[2].update(prise=1))
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    assert (cli("--data", data).status, shown) == (2, [])
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stderr", None)
        assert cli("--data", data).status == 2
    assert "pieces/pieces.json, row 3 (FoodA03), prise" in shown[0]


@pytest.mark.usefixtures("warm_home")
def test_smoke_fails_when_the_game_is_broken_and_reports_it_as_text(cli, tmp_path, monkeypatch):
    def broken(plan, world):
        raise ValueError("<b>no merging</b>")

    monkeypatch.setattr(Merge, "apply", broken)
    assert cli("smoke", "--quick", "--out", tmp_path / "out").status == 1
    suite = ElementTree.parse(tmp_path / "out/junit.xml").getroot()
    assert [case.get("name") for case in suite.findall("testcase[failure]")] == ["minigame"]
    assert "&lt;b&gt;no merging" in (tmp_path / "out/index.html").read_text()
    assert (tmp_path / "out/minigame-failure.png").is_file()
