"""`playtest`, on three logs that are short enough to be summed up by hand."""

import json
import re

import pytest

from game.base.units import DAY, MINUTE, SECOND
from game.content.loader import load_locale
from game.lab.playtest import following
from game.lab.playtest.features import features_of
from game.lab.playtest.gathering import gather
from game.lab.playtest.pacing import Bots, Race
from game.lab.playtest.summary import trial_json
from game.lab.playtest.trial import Trial
from game.lab.playtest.words import PlaytestWords
from game.persistence.analytics.reading import Entry, read_log
from tests.lab.diaries import LIMITS
from tests.support import DATA, START, content, tuned

TABLES = tuned(warnings=LIMITS)
A_DAY = DAY // SECOND


def line(second, event, **facts):
    return {"v": 1, "wall": START + second * SECOND, "game": 0, "event": event, **facts}


def status(second, event, **facts):
    return line(second, event, **{"level": 1, "builds": 0, "energy": 50, "room": 9} | facts)


def start(name, second=0):
    return line(second, "start", id=name, origin="new", seed=1, level=1, builds=0)


def purchase(second, number, ending):
    facts = {"id": "gem100", "number": number, "cents": 199}
    return [line(second, "purchase", step=step, **facts) for step in ("created", ending)]


# Ann finishes the tutorial, returns on days 1 and 3, stalls for 11 minutes, and pays.
ANN = [
    start("ann"),
    status(0, "begin"),
    line(10, "guide", id="first_build"),
    line(30, "guide", id="first_merge"),
    line(80, "guide", id="build_again"),
    line(240, "level", id="2"),
    status(300, "end", id="quit", level=2, builds=5),
    status(A_DAY, "begin", level=2, builds=5),
    status(A_DAY + 300, "pulse", level=2, builds=5, refused={"board_full": 4}),
    line(A_DAY + 600, "order"),
    line(A_DAY + 600, "used", id="market.exchange"),
    line(A_DAY + 600, "shown", id="gem100"),
    *purchase(A_DAY + 600, 1, "cancelled"),
    *purchase(A_DAY + 600, 2, "paid"),
    status(A_DAY + 600, "end", id="quit", level=2, builds=5),
    status(3 * A_DAY, "begin", level=2, builds=5),
    status(3 * A_DAY + 60, "end", id="quit", level=2, builds=5, energy=0),
]
# Bo reads for two minutes, sticks at the second lesson for 90 s, and never returns.
BO = [
    start("bo"),
    status(0, "begin", lesson="first_build"),
    status(120, "pulse", lesson="first_build", screen="DialogueScene"),
    line(130, "guide", id="first_build"),
    line(130, "shown", id="gem100"),
    status(220, "end", id="quit", lesson="first_merge"),
]
# Cy begins two days after the others, skips the guide, and has the game killed.
CY = [start("cy", 2 * A_DAY), status(2 * A_DAY, "begin"), line(2 * A_DAY + 20, "guide_skipped")]


def text_of(lines):
    return "".join(f"{json.dumps(one)}\n" for one in lines)


def write(path, lines):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text_of(lines).encode())
    return path


def follow(lines):
    (tester,) = following.testers_in([Entry(**one) for one in lines])
    return tester


def figures_of(*paths):
    testers, _ = gather(paths)
    return trial_json(Trial(TABLES, testers, START + 3 * DAY + MINUTE, Bots({}, [])))


@pytest.fixture
def logs(tmp_path):
    for name, lines in (("ann", ANN), ("bo", BO), ("cy", CY)):
        write(tmp_path / "logs" / f"{name}.jsonl", lines)
    return tmp_path / "logs"


@pytest.fixture
def playtest(cli, tmp_path):
    return lambda *arguments: cli("playtest", *arguments, "--out", tmp_path / "out")


def test_the_tutorial_funnel(logs):
    figures = figures_of(logs)
    assert (figures["newcomers"], figures["finished_tutorial"]) == (3, 1)
    columns = ("lesson", "done", "bypassed", "skipped", "stopped")
    assert [tuple(rung[name] for name in columns) for rung in figures["tutorial"][:3]] == [
        ("first_build", 2, 0, 1, 0),
        ("first_merge", 1, 0, 1, 1),
        ("merge_on", 0, 1, 1, 0),
    ]
    assert figures["tutorial"][1]["median_s"] == 20


def test_where_each_tester_stalled_or_left(logs):
    ann, bo, cy = figures_of(logs)["testers"]
    assert [one["played_s"] for one in (ann, bo, cy)] == [960, 220, 20]
    assert [one["left"] for one in (ann, bo, cy)] == [False, True, False]
    assert (ann["stopped_at"], ann["obstacle"]) == (None, "no_energy")
    assert (bo["stopped_at"], bo["obstacle"]) == ("first_merge", None)
    assert ann["stall"] == {"length_s": 660, "level": 2, "lesson": None, "overcome": True}
    assert bo["stall"] == {"length_s": 90, "level": 1, "lesson": "first_merge", "overcome": False}
    assert cy["stall"] is None


def test_a_day_counts_only_those_who_had_reached_it(logs):
    assert figures_of(logs)["returns"] == [
        {"day": 1, "came": 1, "could": 3, "undecided": 1},
        {"day": 2, "came": 0, "could": 2, "undecided": 0},
        {"day": 3, "came": 1, "could": 2, "undecided": 1},
    ]


def test_the_purchase_funnel(logs):
    assert figures_of(logs)["purchases"] == {
        "testers": {"shown": 2, "checkout": 1, "paid": 1, "failed": 0, "cancelled": 1, "open": 0},
        "checkouts": {"paid": 1, "failed": 0, "cancelled": 1, "open": 0},
        "cents": 199,
    }


def test_a_race_ends_at_the_last_level_before_any_aid():
    later = 3 * A_DAY + 60
    tester = follow([*ANN, line(later, "aid", id="cheat"), line(later, "level", id="3")])
    race = Bots({"": {2: MINUTE, 3: 2 * MINUTE}}, []).race(tester)
    assert race == Race(level=2, tester=4 * MINUTE, twin=MINUTE)
    assert race.ratio == 4


def test_only_those_who_got_far_enough_can_miss_a_feature(logs):
    write(logs / "di.jsonl", [start("di"), status(0, "begin"), line(9, "level", id="2")])
    (feature,) = features_of(gather([logs])[0])
    assert (list(feature.finders), feature.missed_by) == (["ann"], ["di"])


def test_screens_and_systems_take_the_games_own_names():
    say = PlaytestWords(load_locale(DATA), content())
    names = ("market.exchange", "SignInScreen", "IceRinkScreen")
    assert list(map(say.feature, names)) == ["Rosette Exchange", "Guest Book", "Ice rink"]


def test_a_thinned_stretch_is_no_stall():
    lines = [start("x"), status(0, "begin"), line(0, "thin"), line(900, "whole")]
    assert follow([*lines, line(930, "order")]).stalls[0].length == 30 * SECOND


@pytest.mark.parametrize("put_right", [False, True])
def test_a_clock_turned_back_a_year_changes_no_day_and_no_length(put_right):
    back = -365 * A_DAY
    third = 2 * A_DAY if put_right else back + 2 * A_DAY
    tester = follow(
        [
            start("x"),
            status(0, "begin"),
            status(60, "pulse"),
            status(back + 60, "pulse"),
            status(back + 120, "end"),
            status(third, "begin"),
            status(third + 60, "end"),
        ]
    )
    assert tester.played_by_day == {0: 2 * MINUTE, 2: MINUTE}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\n\n").rstrip().encode(),
        lambda text: text.encode() + b'{"v":1,"wall":17' + bytes(40),
        lambda text: f"{text}{text}".encode(),
        lambda text: text.replace('"event"', '"later": [1], "event"').encode(),
    ],
    ids=["bom", "crlf", "utf-16", "blank lines", "torn", "pasted twice", "unknown keys"],
)
def test_a_log_reads_the_same_however_it_was_passed_on(logs, saved):
    clean = figures_of(logs)
    (logs / "ann.jsonl").write_bytes(saved(text_of(ANN)))
    assert figures_of(logs) == clean


def test_a_line_may_be_cut_anywhere(tmp_path):
    whole = json.dumps(ANN[8])
    cuts = [whole[:length] for length in range(1, len(whole))]
    (path := tmp_path / "cut.jsonl").write_text("\n".join([whole, *cuts]))
    entries, torn = read_log(path)
    assert (len(entries), len(torn)) == (1, len(cuts))


def test_what_was_left_out_is_told(playtest, tmp_path):
    path = tmp_path / "old.jsonl"
    path.write_text(text_of([status(0, "begin", builds=9), line(1, "dance")]) + '{"v":1,"wa')
    late, torn, unknown = json.loads(playtest(path, "--json").out)["notes"]
    assert "do not begin with a new game" in late
    assert "cut short" in torn
    assert unknown.endswith(": dance.")


def test_a_log_counts_once_and_as_its_latest_copy(logs, tmp_path):
    early = write(tmp_path / "monday" / "ann.jsonl", ANN[:7])
    testers, repeats = gather([early, logs, logs / "bo.jsonl"])
    assert [(one.name, len(one.sittings)) for one in testers] == [("ann", 3), ("bo", 1), ("cy", 1)]
    assert repeats == [early, logs / "bo.jsonl"]


def test_testers_of_one_profile_name_are_named_by_their_folders(tmp_path):
    write(tmp_path / "小林" / "analytics" / "default.jsonl", ANN)
    write(tmp_path / "bo" / "analytics" / "default.jsonl", BO)
    assert [one.name for one in gather([tmp_path])[0]] == ["bo", "小林"]


@pytest.mark.parametrize(
    ("spoilt", "complaint"),
    [
        ("Dear Sam, here is my log", "line 2: this is no line of a Hearthvale log"),
        ('{"v":1,"wall":"noon","game":0,"event":"order"}', "line 2: wall:"),
        ('{"v":1,}', "line 2: Invalid JSON: trailing comma at column 8"),
        ('{"v":2}', "line 2: it was written by a newer Hearthvale"),
        ("[" * 100_000, "line 2: nested deeper than the limit of 4"),
        ("x" * 4001, "over the limit of 4000 characters"),
        ('{"v"\n' * 1001, "line 1002: over the limit of 1000 torn lines"),
        (" " * 8 * 2**20, "over the limit of 8 MB"),
    ],
    ids=["prose", "type", "comma", "newer", "deep", "long", "torn", "large"],
)
def test_a_bad_log_is_refused_with_its_cause_and_place(playtest, tmp_path, spoilt, complaint):
    path = tmp_path / "bad.jsonl"
    path.write_bytes((text_of(ANN[:1]) + spoilt).encode())
    ran = playtest(path)
    assert (ran.status, ran.out) == (2, "")
    assert str(path) in ran.err
    assert complaint in ran.err
    assert not (tmp_path / "out").exists()


def test_no_log_an_empty_one_and_too_many_are_refused(playtest, tmp_path):
    assert "there is no log here" in playtest(tmp_path).err
    assert "gone.jsonl: cannot be read" in playtest(tmp_path / "gone.jsonl").err
    assert "empty.jsonl: the file is empty" in playtest(write(tmp_path / "empty.jsonl", [])).err
    crowd = write(tmp_path / "crowd.jsonl", [start(str(n)) for n in range(201)])
    assert "at most 200 logs" in playtest(crowd).err


def test_json_is_all_that_is_printed_and_now_moves_the_horizon(playtest, logs, tmp_path):
    ran = playtest(logs / "bo.jsonl", "--json", "--now", "2026-10-22T13:00:00Z")
    figures = json.loads(ran.out)
    assert [(one["day"], one["came"]) for one in figures["returns"]] == [(1, 0), (2, 0)]
    assert figures["testers"][0]["left"]
    assert figures["report"] == str(tmp_path / "out" / "report.html")


@pytest.mark.parametrize(
    ("language", "title"), [("en", "1 tester, 5 min of play"), ("zh", "1 名测试者，共游玩 5 分钟")]
)
def test_the_page_stands_alone_and_keeps_a_logs_text_as_text(playtest, tmp_path, language, title):
    markup = "</script><img src=x>\x1b[2J"
    more = [line(300, kind, id=markup) for kind in ("screen", "used", "shown", "aid")]
    lines = [*ANN[:6], *more, status(300, "end", level=2, refused={markup: 1})]
    ran = playtest(write(tmp_path / "R&D.jsonl", lines), "--lang", language)
    assert ran.out.startswith(title)
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    body = re.sub(r"<script>.*?</script>", "", page, flags=re.DOTALL)
    assert "<img" not in body
    assert "&lt;/script&gt;&lt;img src=x&gt;" in body
    assert "R&amp;D" in body
    assert not re.search(r'(src|href)="(?!#|data:)', body)
    assert not re.search(r"\b(playtest|report)\.[a-z]+\.|\{[a-z_]+\}", body)
    assert 'class="card wide table-races"' in body
    assert "×</span>" in body  # The bot that shadowed the tester reached level 2 as well.
