import json

import pytest

from game.persistence.mailbox import Mailbox
from tests.support import content

PARCEL = {"title": "谢谢你", "body": "一点心意", "rewards": {"Gem": 5}}


def deliver(folder, **files):
    for name, data in files.items():
        (folder / f"{name}.json").write_bytes(
            data if type(data) is bytes else json.dumps(data).encode()
        )
    mails, problems = Mailbox(folder, content()).empty()
    return mails, [str(problem).removeprefix(f"{folder.name}/") for problem in problems]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, encoding):
    sloppy = PARCEL | {"rewards": {" Gem": "5.0", "Coin": 0}, "days": "", "sender": None}
    text = json.dumps(sloppy, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert deliver(tmp_path, a=text.encode(encoding)) == deliver(tmp_path, a=PARCEL)


def test_ids_come_from_the_file_and_hidden_files_are_passed_over(tmp_path):
    mails, problems = deliver(
        tmp_path, a=PARCEL, b=[PARCEL | {"id": "x"}, PARCEL | {"id": 7}], **{"._a": b"\0\5"}
    )
    assert ([mail.id for mail in mails], problems) == (["a", "x", "7"], [])


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (b'{"title": "a",}', "a.json: line 1: a trailing comma"),
        ({"titel": "a"}, "a.json, title: is missing"),
        (
            PARCEL | {"rewards": {"Gems": 1}},
            "rewards: there is no currency, piece or look Gems; did you mean Gem?",
        ),
        (PARCEL | {"rewards": {"FoodA03": -1}}, "only a currency can be taken back"),
        (PARCEL | {"rewards": {"FoodA03": 10**6}}, "gives over 1000"),
        (PARCEL | {"rewards": {f"FoodA0{n}": 1 for n in range(1, 6)}}, "at most 4"),
        (PARCEL | {"expires": "soon"}, "expires: must be a date"),
        (PARCEL | {"sender": "nobody"}, "sender: there is no member of the cast"),
        ([PARCEL | {"id": 1}, 5], "a.json, row 2: must be a row of fields"),
        ([PARCEL], "a.json, row 1, id: is missing"),
        (PARCEL | {"title": {"fr": "Salut"}}, "title: fr is no language"),
        ([PARCEL] * 101, "limit of 100 mails"),
        (b" " * 600_000, "limit of 512 KB"),
        (b"[" * 99, "nested deeper"),
    ],
    ids=range(14),
)
def test_a_bad_file_is_named_delivers_nothing_and_spoils_no_other(tmp_path, document, complaint):
    mails, problems = deliver(tmp_path, a=document, b=PARCEL)
    assert [mail.id for mail in mails] == ["b"]
    assert complaint in problems[0]


def test_a_file_is_read_again_only_once_it_has_changed(tmp_path):
    mailbox, path = Mailbox(tmp_path, content()), tmp_path / "a.json"
    path.write_text("{")
    assert mailbox.empty()[1]
    assert mailbox.empty() == ([], [])
    path.write_text(json.dumps(PARCEL))
    assert [mail.id for mail in mailbox.empty()[0]] == ["a"]


def test_each_profile_gets_a_dropped_file_once(home, cli):
    (home / "inbox").mkdir(parents=True)
    (home / "inbox" / "gift.json").write_text(json.dumps(PARCEL))
    for profile in ("one", "one", "two"):
        ran = cli("script", "-", "--profile", profile, stdin="mail\ncollect\nexpect gems == 35")
        assert (ran.status, ran.err) == (0, "")


def test_regional_tags_and_a_bare_date_mean_what_people_mean(tmp_path):
    written = {
        "title": {"zh-CN": "你好", "EN_us": "Hi"},
        "body": {"zh": ""},
        "expires": "2026/10/20",
        "sender": "Juno",
    }
    (mail,), _ = deliver(tmp_path, a=written)
    assert (mail.title, mail.body, mail.sender) == ({"zh": "你好", "en": "Hi"}, {}, "juno")
    assert mail.expires.isoformat() == "2026-10-21T00:00:00+00:00"


def test_another_letter_under_an_old_id_is_reported_and_never_paid(home, cli):
    (home / "inbox").mkdir(parents=True)
    for gems in (5, 500):
        (home / "inbox" / "gift.json").write_text(json.dumps(PARCEL | {"rewards": {"Gem": gems}}))
        ran = cli("script", "-", "--profile", "one", stdin="collect\nexpect gems == 35")
    assert ran.status == 0
    assert "gift: another letter has come under this id" in ran.err
