"""The playtest log: what a session writes, its cap, and a disk that fails."""

import json
import shutil
from types import SimpleNamespace

import pytest

from game.base.units import DAY, HOUR, MINUTE, SECOND
from game.core.board.tapping import Tap
from game.core.cheats import Give
from game.core.guide.steps import SkipGuide
from game.core.story.building import Begin
from game.meta.sign_in import SignIn
from game.persistence.analytics import log_file
from game.persistence.analytics.lines import Kind, encode
from game.persistence.analytics.log_file import LogFile
from game.persistence.analytics.reading import read_log
from game.persistence.analytics.thinning import thinned
from game.persistence.folders import UserFolders
from game.persistence.store import SaveStore
from game.session import ManualClock, Session
from tests.support import START, content, switched

HEADER = encode(Kind.START, 0, 0, id="head")
ORDER = encode(Kind.ORDER, 0, 0)


@pytest.fixture
def clock():
    return ManualClock(START)


@pytest.fixture
def path(home):
    return home / "analytics" / "ann.jsonl"


@pytest.fixture
def sit_down(home, clock, path):
    def start(tables=None, in_window=False):
        session = Session.open(tables or content(), clock, SaveStore(home / "saves", "ann"), 7)
        session.keep_logs(UserFolders(home, home), in_window=in_window)
        return session

    return start


def lines_of(path, *kinds):
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    return [line for line in lines if not kinds or line["event"] in kinds]


def outline(path, *kinds):
    return [
        (line["event"], line.get("id"), (line["wall"] - START) // SECOND)
        for line in lines_of(path, *kinds)
    ]


def wait(session, clock, length):
    clock.now += length
    session.tick()


def test_a_sitting_has_its_two_ends_its_lessons_and_its_refusals(sit_down, clock, path):
    session = sit_down()
    session.run(Tap("a1"))
    wait(session, clock, 10 * SECOND)
    session.run(Begin())
    session.run(SkipGuide())
    session.close()
    assert outline(path)[1:] == [
        ("begin", None, 0),
        ("guide", "first_build", 10),
        ("guide_skipped", None, 10),
        ("end", "quit", 10),
    ]
    start, begin, *_, end = lines_of(path)
    assert (start["event"], start["origin"], start["seed"]) == ("start", "new", 7)
    assert (begin["level"], begin["energy"], begin["lesson"]) == (1, 100, "first_build")
    assert end["refused"] == {"covered": 1}


def test_a_window_left_open_ends_the_sitting_at_the_last_click(sit_down, clock, path):
    session = sit_down(in_window=True)
    wait(session, clock, 40 * SECOND)
    session.analytics.attend()
    wait(session, clock, HOUR)
    session.run(SkipGuide())  # As a screen might, with nobody there.
    wait(session, clock, MINUTE)
    session.analytics.attend()
    session.close()
    assert outline(path, "begin", "pulse", "end") == [
        ("begin", None, 0),
        ("pulse", None, 40),
        ("end", "idle", 40),
        ("begin", None, 3700),
        ("end", "quit", 3700),
    ]


def test_a_product_a_screen_and_a_system_are_noted_once_a_sitting(sit_down, path):
    for _ in range(2):
        session = sit_down(in_window=True)
        for _ in range(3):
            session.analytics.shown("gem100")
            session.analytics.on_screen("ShopPopup")
            session.analytics.after(SignIn(), [])
            session.run(Give("Coin", 1))
        session.close()
    noted = [line["id"] for line in lines_of(path, "shown", "screen", "used", "aid")]
    assert noted == ["gem100", "ShopPopup", "sign_in", "cheat"] * 2
    assert len(lines_of(path, "start")) == 1


def test_the_switch_keeps_the_disk_untouched(sit_down, path):
    session = sit_down(switched(analytics=False), in_window=True)
    session.run(SkipGuide())
    session.analytics.shown("gem100")
    session.autosave()
    session.close()
    assert not path.parent.exists()


def test_a_script_is_logged_only_under_a_profile(cli, home, path):
    script = "level 5\ncheckout gem100\npay failure\nbuy product gem100\n"
    assert cli("script", "-", stdin=script).status == 0
    assert not path.parent.exists()
    assert cli("script", "-", "--profile", "ann", stdin=script).status == 0
    assert [(line["number"], line["step"]) for line in lines_of(path, "purchase")] == [
        *((1, step) for step in ("created", "pending_payment", "failed")),
        *((2, step) for step in ("created", "pending_payment", "paid", "fulfilled")),
    ]


def test_the_log_of_a_replaced_game_is_kept_aside(cli, path):
    cli("script", "-", "--profile", "ann", stdin="guide skip\n")
    cli("script", "-", "--profile", "ann", "--from", "level-5", "--replace", stdin="sort\n")
    assert lines_of(path.with_name("ann.jsonl.replaced-1"), "start")[0]["origin"] == "new"
    assert [(one["origin"], one["level"]) for one in lines_of(path, "start")] == [("preset", 5)]


def test_a_rule_that_fails_is_noted_as_a_crash(sit_down, path):
    session = sit_down()
    with pytest.raises(ZeroDivisionError):
        session.run(SimpleNamespace(check=lambda world: 1 / 0))
    session.close()
    assert outline(path, "end") == [("end", "crash", 0)]


def test_a_folder_that_cannot_be_written_does_not_touch_play(sit_down, home, path):
    home.mkdir()
    path.parent.write_text("in the way")
    session = sit_down()
    session.run(SkipGuide())
    session.close()
    again = sit_down()
    again.close()
    assert again.game.state.guide.skipped
    assert path.parent.read_text() == "in the way"


def test_a_nearly_full_disk_is_left_to_the_saves_and_the_lines_wait(path, monkeypatch):
    rooms = iter((2**20, 2**30))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(rooms)))
    log = LogFile(path, HEADER)
    log.add(ORDER)
    log.write_soon()
    log.add(encode(Kind.BUILD, 0, 0))
    log.close()
    assert next(rooms, None) is None
    assert [line["event"] for line in lines_of(path)] == ["start", "order", "build"]


def test_a_torn_last_line_costs_only_itself(path):
    path.parent.mkdir(parents=True)
    path.write_bytes(HEADER + ORDER[:20])
    log = LogFile(path, HEADER)
    log.add(ORDER)
    log.close()
    entries, torn = read_log(path)
    assert ([entry.event for entry in entries], torn) == (["start", "order"], [2])


def a_day_of_play(day):
    at = START + day * DAY
    yield encode(Kind.BEGIN, at, 0)
    yield encode(Kind.GUIDE, at, 0, id=f"lesson{day}")
    yield encode(Kind.SHOWN, at, 0, id="gem100")
    yield from (encode(Kind.ORDER, at + n, 0) for n in range(100))
    yield encode(Kind.PURCHASE, at + 100, 0, id="gem100", number=day, step="paid")
    yield encode(Kind.LEVEL, at + 100, 0, id=str(day + 2))
    yield encode(Kind.END, at + MINUTE, 0, id="quit")


def test_the_cap_holds_and_keeps_what_the_funnels_need(path, monkeypatch):
    monkeypatch.setattr(log_file, "MAX_BYTES", 40_000)
    monkeypatch.setattr(log_file, "THINNED_BYTES", 30_000)
    for day in range(20):
        log = LogFile(path, encode(Kind.START, START, 0))
        for line in a_day_of_play(day):
            log.add(line)
        log.close()
        assert path.stat().st_size <= 40_000
    for kind in ("begin", "end", "guide", "level", "purchase"):
        assert len(lines_of(path, kind)) == 20
    assert lines_of(path)[0]["event"] == "start"
    assert lines_of(path, "shown")[0]["wall"] == START
    assert [line["event"] for line in lines_of(path, "thin", "whole")] == ["thin", "whole"]
    days = [(line["wall"] - START) // DAY for line in lines_of(path, "order")]
    assert (days.count(0), days.count(10), days.count(19)) == (100, 0, 100)


def test_thinning_drops_what_is_no_line():
    assert thinned(HEADER + b"\xff\xfe\n[]\n" + ORDER[:9] + b"\n" + ORDER, 1000) == HEADER + ORDER
