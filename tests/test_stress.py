"""The stress campaigns in small, each also shown a fault that it must catch."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("the campaigns need POSIX signals", allow_module_level=True)

from game.lab.simulation.player import Job
from tests.support import START, content, fresh
from tools.stress import kills, mutations, whole_story
from tools.stress.kills import Moment
from tools.stress.victim import Entry

BRIEF_AND_ONE_PROFILE = 473
"""A seed."""


def test_a_killed_game_loads_and_the_next_one_starts(art_cache):
    """How much is lost depends on the machine, and is left to the whole campaign."""
    shots = list(
        kills.run([Moment.WRITE, Moment.PLAY], BRIEF_AND_ONE_PROFILE, art_cache, content())
    )
    assert [(shot.fault, shot.commands > 0) for shot in shots] == [("", True)] * 2


def test_a_loss_runs_from_the_first_command_that_the_save_lacks():
    saved = fresh().state
    saved.now = 2000
    journal = [Entry(10.0, 1000, 0), Entry(11.0, 2000, 0), Entry(12.0, 3000, 0)]
    assert kills.seconds_lost(journal[:1], saved, killed_at=14.0) == 0
    assert kills.seconds_lost(journal, saved, killed_at=14.0) == 3
    assert kills.seconds_lost(journal, None, killed_at=14.0) == 4
    assert kills.seconds_lost([Entry(10.0, 1000, 7)], saved, killed_at=14.0) == 4


def test_spoilt_input_is_refused_or_plays_on(art_cache, monkeypatch):
    monkeypatch.setattr(mutations, "CPU_SECONDS_A_CASE", 60)  # The art may have to be rendered.
    names = [*mutations.case_names(24), "overlay:1", "texts:1", "texts:2"]
    findings = mutations.run(names, seed=1, days=0, draw_every=1000, cache=art_cache)
    assert findings.faults == 0
    assert {outcome for _, outcome in findings.counts} == {"refused", "played", "drawn"}


def test_a_crash_and_a_hang_are_faults(art_cache, monkeypatch, capsys):
    mishaps = [lambda: 1 / 0, lambda: all(True for _ in iter(int, 1))]
    monkeypatch.setattr(mutations.Cases, "open", lambda *_: mishaps.pop()())
    monkeypatch.setattr(mutations, "CPU_SECONDS_A_CASE", 0.05)
    assert mutations.run(["save:1", "save:2"], 1, 0, 1000, art_cache).faults == 2
    told = capsys.readouterr().out
    assert "Hang" in told and "ZeroDivisionError" in told


def test_the_story_is_measured_by_tenths():
    visits, diary = whole_story.play(content(), Job(1, 2, START, "regular"))
    parts = whole_story.tenths(visits)
    assert sum(part.counts["any"] for part in parts) == diary.commands > 500
    assert parts[0].level < parts[-1].level
    assert 10_000 < len(parts[0].save) < len(parts[-1].save) < 300 * 1024
