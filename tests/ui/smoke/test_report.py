"""The command, on short tours: its processes, its report, and the comparison with a baseline."""

import json
import shutil

import pygame
import pytest

from game.ui.smoke.report.baseline import Baseline
from game.ui.smoke.report.folder import RECORD, prepare_folder, read_record
from game.ui.smoke.report.page import page
from game.ui.smoke.results import Photo, Result, Run


def write_report(folder, colours, *, failed=()):
    """A step a colour, with one photograph that has a dot of that colour."""
    folder.mkdir()
    results = []
    for step, colour in colours.items():
        picture, file = pygame.Surface((40, 25)), f"{step}-page.png"
        picture.set_at((20, 12), colour)
        pygame.image.save(picture, folder / file)
        results.append(Result(tour="walk", step=step, photos=[Photo(file=file, scene="HomePage")]))
    results += [Result(tour="walk", step=step, faults=["<broken>"]) for step in failed]
    run = Run(version="1", language="en", size=(40, 25), seed=1, seconds=1, results=results)
    (folder / RECORD).write_text(run.model_dump_json())
    return run


def test_a_baseline_shows_what_is_changed_new_and_gone(tmp_path):
    old, out = tmp_path / "old", tmp_path / "out"
    write_report(old, dict.fromkeys(["same", "changed", "gone", "broken", "left_out"], "#808080"))
    colours = {"new": "red", "same": "#808080", "changed": "#808081"}
    run = write_report(out, colours, failed=["broken"])
    found = Baseline(old, out).compare(run, out, {*colours, "broken", "left_out"})
    assert found.changed == [("changed-page.png", 1 / 1000)]
    assert (found.new, found.gone, found.same) == (["new-page.png"], ["gone-page.png"], 1)
    marked = pygame.image.load(out / "differences/changed-page.png")
    assert marked.get_at((20, 12)).r == 255 > marked.get_at((21, 12)).r
    html = page(run, found, 5).decode()
    parts = ["Smoke test failed</h1>", "&lt;broken&gt;", '"before/changed-page.png"']
    parts += ['"differences/changed-page.png"', '"before/gone-page.png"', "<td>HomePage</td>"]
    assert sorted(parts, key=html.index) == parts
    assert (out / "before/gone-page.png").is_file()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (shutil.rmtree, "no such folder"),
        (lambda old: (old / RECORD).unlink(), "is not a smoke report"),
        (lambda old: (old / RECORD).write_text("{"), RECORD),
        (lambda old: (old / RECORD).write_text(json.dumps({"version": 1})), "version"),
        (lambda old: (old / "a-page.png").unlink(), "a-page.png: this photograph is missing"),
    ],
)
def test_a_bad_baseline_is_refused_before_the_run(cli, tmp_path, spoil, words):
    write_report(tmp_path / "old", {"a": "red"})
    spoil(tmp_path / "old")
    ran = cli("smoke", "--baseline", tmp_path / "old", "--out", tmp_path / "out")
    assert (ran.status, ran.out, (tmp_path / "out").exists()) == (2, "", False)
    assert ran.err.startswith("--baseline: ") and words in ran.err


def test_a_baseline_is_never_overwritten(cli, tmp_path):
    run = write_report(tmp_path / "old", {"a": "red"})
    ran = cli("smoke", "--baseline", tmp_path / "old", "--out", tmp_path / "old/../old")
    assert ran.status == 2 and "choose another --out" in ran.err
    assert read_record(tmp_path / "old") == run and (tmp_path / "old/a-page.png").is_file()


def test_a_new_run_removes_the_last_report_and_nothing_else(tmp_path):
    out = tmp_path / "out"
    write_report(out, {"a": "red"})
    (out / "holiday.png").touch()
    prepare_folder(out)
    assert {path.name for path in out.iterdir()} == {"holiday.png", "index.html"}


@pytest.mark.usefixtures("warm_home")
def test_a_run_in_processes_takes_the_same_photographs_as_one_without(cli, tmp_path):
    smoke = "smoke", "--only", "first_launch,chain", "--size", "640x400", "--out"
    assert cli(*smoke, tmp_path / "a", "--jobs", 1).status == 0
    again = cli(*smoke, tmp_path / "b", "--jobs", 2, "--baseline", tmp_path / "a")
    assert again.status == 0
    assert "0 changed, 0 new, 0 gone, 2 the same" in again.out
    assert "A partial run" in (tmp_path / "b/index.html").read_text(encoding="utf-8")
