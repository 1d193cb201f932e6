import json
import os
import subprocess
import sys
import zipfile

import pygame
import pytest

from game.core.board.moving import Merge
from game.engine.commands import commands_by_name
from game.persistence.replays import reading, recording, reel
from game.persistence.replays.bundle import Evidence, write_bundle
from game.script.meta_verbs import META_VERBS
from game.script.verbs import VERBS
from game.ui.app import App
from tests.support import ROOT

A_MERGE = "clear\nput FoodA01 a1\nput FoodA01 b1\nmove a1 b1\n"


def record(cli, script, *options):
    """The bundle of a script, and the digest that it ended on."""
    ran = cli("script", "-", "--json", *options, stdin=f"{script}\nstate\nreport")
    *_, state, report = map(json.loads, ran.out.splitlines())
    return report["path"], state["state"]["digest"]


def verdict(cli, file, *options):
    ran = cli("replay", file, "--json", *options)
    return ran.status, json.loads(ran.out)


def lines_of(bundle):
    with zipfile.ZipFile(bundle) as zipped:
        return zipped.read("commands.replay").decode().splitlines()


def test_a_bundle_replays_to_the_same_state_in_another_process(cli):
    script = "bot 400 spender\naway 3d\nbot 300\nwait 5h\ntap a9\nbot 100"
    bundle, digest = record(cli, script, "--from", "level-35")
    ran = subprocess.run(
        [sys.executable, ROOT / "main.py", "replay", bundle, "--json"],
        env=os.environ | {"PYTHONHASHSEED": "77"},
        capture_output=True,
    )
    summary = json.loads(ran.stdout)
    assert (ran.returncode, summary["verdict"], summary["digest"]) == (0, "same", digest)
    assert summary["commands"] > 800


def test_rewinds_tweaks_overlays_and_mail_replay_with_no_option(cli, home, tmp_path):
    overlay = tmp_path / "quick.json"
    overlay.write_text('{"set": {"wallet.energy_interval_s": 7}}')
    (home / "inbox").mkdir(parents=True)
    mail = {"title": {"zh": "你好"}, "rewards": {"Gem": 5}, "expires": "2027-01-01"}
    (home / "inbox/hello.json").write_text(json.dumps(mail))
    script = "bot 60\nmail\nwait 1m\nrewind\nset wallet.energy_cap 300\nwait 1h\nbot 20"
    bundle, digest = record(cli, script, "--from", "mid-chapter", "--overlay", overlay)
    overlay.unlink()
    assert verdict(cli, bundle)[1]["digest"] == digest
    assert sum('"start"' in line for line in lines_of(bundle)) == 3
    assert any('"Receive"' in line for line in lines_of(bundle))


def test_it_names_the_first_command_that_differs(cli, monkeypatch):
    bundle, _ = record(cli, A_MERGE + "sell b1")
    merge = Merge.apply

    def overpaid(plan, world):
        merge(plan, world)
        world.state.wallet.balances["Coin"] += 1

    monkeypatch.setattr(Merge, "apply", overpaid)
    ran = cli("replay", bundle)
    assert ran.status == 1
    assert "command 4 of 5" in ran.out and "Move(source='a1', target='b1')" in ran.out


def test_other_tables_are_pointed_out(cli, data):
    bundle, _ = record(cli, "give Energy -50\nwait 10m")
    wallet = data / "economy/wallet.json"
    wallet.write_text(json.dumps(json.loads(wallet.read_text()) | {"energy_interval_s": 60}))
    ran = cli("replay", bundle, "--data", data)
    assert ran.status == 1
    assert "other tables" in ran.err and "is the first that differs" in ran.out


def test_a_crash_in_a_rule_keeps_the_save_and_is_reproduced(cli, home, monkeypatch):
    def broken(plan, world):
        world.state.wallet.balances["Coin"] = 12345
        raise ValueError("no merging")

    with monkeypatch.context() as patch:
        patch.setattr(Merge, "apply", broken)
        ran = cli("script", "-", "--profile", "ann", stdin=A_MERGE)
        (bundle,) = (home / "bugs").iterdir()
        assert (ran.status, "Traceback" in ran.err, str(bundle) in ran.err) == (1, False, True)
        status, summary = verdict(cli, bundle)
        assert (status, summary["verdict"], summary["number"]) == (1, "crashes_again", 4)
    assert verdict(cli, bundle)[0] == 0
    with zipfile.ZipFile(bundle) as zipped:
        assert zipped.read("save.json") == (home / "saves/ann.json").read_bytes()
        assert b"12345" not in zipped.read("save.json")
        assert b"ValueError: no merging" in zipped.read("log.txt")


@pytest.mark.parametrize("when", ["__init__", "run"])
def test_a_crash_in_the_window_writes_a_bundle_and_shows_a_dialog(cli, home, monkeypatch, when):
    shown = []
    monkeypatch.setattr(App, when, lambda *_, **__: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    assert cli("--lang", "zh").status == 1
    (bundle,) = (home / "bugs").iterdir()
    assert str(bundle) in shown[0] and "存档已保留" in shown[0]
    with zipfile.ZipFile(bundle) as zipped:
        assert b"ZeroDivisionError" in zipped.read("log.txt")
        assert ("screenshot.png" in zipped.namelist()) == (when == "run")


def test_every_run_of_a_profile_leaves_a_replay_and_old_ones_go(cli, home, monkeypatch):
    monkeypatch.setattr(reel, "FILES_KEPT", 2)
    for _ in range(3):
        _, digest = record(cli, "bot 10\nwait 3s", "--profile", "ann")
    files = sorted((home / "replays").iterdir(), key=lambda path: path.stat().st_mtime_ns)
    assert len(files) == 2
    assert verdict(cli, files[-1])[1]["digest"] == digest


def test_a_long_run_keeps_its_latest_legs(cli, monkeypatch):
    monkeypatch.setattr(recording, "STEPS_A_LEG", 10)
    monkeypatch.setattr(recording, "LEGS_KEPT", 3)
    bundle, digest = record(cli, "bot 100")
    summary = verdict(cli, bundle)[1]
    assert summary["digest"] == digest and 15 <= summary["commands"] <= 30


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: (text + '\n{"do":"Tap","with":{"ce').encode(),
    ],
    ids=["from Notepad", "as UTF-16", "torn by a kill"],
)
def test_a_replay_reads_as_people_pass_it_on(cli, tmp_path, saved):
    bundle, digest = record(cli, A_MERGE)
    with zipfile.ZipFile(tmp_path / "again.zip", "w") as zipped:
        zipped.writestr("问题/commands.replay", saved("\n".join(lines_of(bundle))))
    assert verdict(cli, tmp_path / "again.zip")[1]["digest"] == digest


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"do": "Mvoe"}', "line 3: there is no command Mvoe; did you mean Move?"),
        ('{"do": "Tap", "with": {"cell": 5}}', "line 3: Tap.cell"),
        ('{"do": "Tap"}', "line 3: Tap needs cell"),
        ('{"wait": -1}', "line 3: wait"),
        ("[" * 40 + "]" * 40, "line 3: nested deeper than the limit of 32"),
        ('{"do": "Give", "with": {"item": "FoodA01", "amount": 1000000000}}', "line 3: 1000000000"),
        (
            '{"tables": "", "overlays": [], "start": {"format": 99}}',
            "line 3: it was saved by",
        ),
        ("\n" * reading.MOST_LINES, "over the limit of 200,000 lines"),
    ],
    ids=range(8),
)
def test_a_bad_line_is_refused_with_its_place(cli, tmp_path, line, complaint):
    file = tmp_path / "bad.replay"
    file.write_text("\n".join([*lines_of(record(cli, "")[0])[:2], line, ""]))
    ran = cli("replay", file)
    assert ran.status == 2
    assert complaint in ran.err and str(file) in ran.err


def test_what_is_no_bundle_or_too_large_is_refused(cli, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("commands.replay", b" " * (reading.MOST_BYTES + 1))
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as zipped:
        zipped.writestr("log.txt", "")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "bomb.zip").read_bytes()[:500])
    for file, complaint in {
        tmp_path / "bomb.zip": "over the limit of 32 MB",
        tmp_path / "other.zip": "holds no commands.replay",
        tmp_path / "cut.zip": "the bundle is damaged",
        ROOT / "saves/level-5.json": "neither a replay nor a bug bundle",
    }.items():
        ran = cli("replay", file)
        assert (ran.status, complaint in ran.err) == (2, True), ran.err


def test_every_command_of_a_verb_can_be_read_back_by_its_name():
    commands = [verb.command for verb in (VERBS | META_VERBS).values()]
    kinds = [command for command in commands if isinstance(command, type)]
    assert len(kinds) > 40
    assert [kind for kind in kinds if commands_by_name().get(kind.__name__) is not kind] == []


@pytest.mark.parametrize("tail", ['{"wait":12', "\0" * 50])
def test_a_torn_last_line_is_left_out_with_a_warning(cli, tmp_path, tail):
    bundle, _ = record(cli, A_MERGE)
    (tmp_path / "commands.replay").write_text("\n".join([*lines_of(bundle), tail]))
    ran = cli("replay", tmp_path)  # As the folder of an unpacked bundle.
    assert ran.status == 0 and "all 4 commands" in ran.out and "cut short" in ran.err


def test_a_crash_in_a_screen_is_not_passed_over_in_silence(cli, tmp_path):
    bundle, _ = record(cli, A_MERGE)
    assert not cli("replay", bundle).err
    evidence = Evidence("\n".join(lines_of(bundle)[1:]).encode())
    with pytest.raises(ValueError, match="drawing") as raised:
        int("drawing")
    ran = cli("replay", write_bundle(tmp_path, evidence, raised.value))
    assert ran.status == 0 and "ended in a crash" in ran.err
