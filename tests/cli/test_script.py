import json

import pytest

from game.base.refusal import Reason
from game.script.meta_verbs import META_VERBS
from game.script.verbs import VERBS
from tests.support import ROOT, content


def replies(ran):
    return [json.loads(line) for line in ran.out.splitlines()]


def state(cli, *arguments, script=""):
    ran = cli("script", "-", "--json", *arguments, stdin=f"{script}\nstate")
    assert ran.status == 0, ran.err
    return replies(ran)[-1]["state"]


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/scripts").glob("*.txt")), ids=lambda p: p.name
)
def test_the_example_scripts_pass(cli, path):
    ran = cli("script", path)
    assert (ran.status, ran.err) == (0, "")


def test_the_state_of_a_new_game_is_as_the_interface_shows_it(cli):
    view = state(cli)
    assert (
        view.items()
        >= {
            "now": "2026-10-20T12:00:00Z",
            "level": 1,
            "coins": 66,
            "gems": 30,
            "energy": 100,
            "chapter": 1,
            "builds": 0,
            "build_points": [{"id": "1001_90", "cost": 16}],
            "gifts": [],
            "activities": {},
        }.items()
    )
    assert (
        view["board"]["d5"].items()
        >= {"piece": "FoodGenerator01", "cover": "none", "bubble": False}.items()
    )
    assert view["orders"][0].items() >= {"id": 1, "pieces": ["FoodA03"], "coins": 2}.items()


def test_each_command_prints_one_line_and_a_refusal_changes_no_status(cli):
    ran = cli("script", "-", "--json", stdin="# hello\n\nmove c5 d5 # merge\ntap a1\nshow\nhelp\n")
    merged, refused, shown, helped = replies(ran)
    assert ran.status == 0
    assert (merged["ok"], merged["events"][0]["type"]) == (True, "merged")
    assert refused == {"ok": False, "reason": "covered"}
    assert "FoodGenerator02" in shown["board"]
    assert all(verb in helped["help"] for verb in VERBS)


@pytest.mark.parametrize(
    ("expectation", "holds"),
    [
        ("coins >= 66", True),
        ("coins>66", False),
        ("coins != 66", False),
        ("orders.0.coins < 3", True),
        ("orders.length == 1", True),
        ("board.z9.piece == null", True),
        ("board.z9.taps < 5", False),
        ("board.d5.bubble == false", True),
        ("builds == false", False),
        ("build_points.0.id == 1001_90", True),
        ('board.d5.piece == "FoodGenerator01"', True),
        ("now <= 2026-10-20T12:00:00Z", True),
        ("gifts == []", True),
        ("board.D5.piece == null", False),
        ("orders.0.ready != False", False),
        ("refused covered", True),
        ("refused board_full", False),
    ],
)
def test_a_failed_expectation_is_reported_and_the_script_goes_on(cli, expectation, holds):
    ran = cli("script", "-", "--json", stdin=f"tap a1\nexpect {expectation}\nstate")
    assert (ran.status, "line 2: expected" in ran.err) == (0 if holds else 1, not holds)
    assert [reply["ok"] for reply in replies(ran)] == [False, holds, True]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tapp a1", "there is no verb tapp; did you mean tap?"),
        ("tap h1", "h1 is not a cell"),
        ("move a1", "write it as: move CELL CELL"),
        ("put FoodA99 a1", "there is no piece FoodA99"),
        ("build 7", "there is no build point 7"),
        ("give Coin lots", "lots is not a whole number"),
        ("give FoodA01 99999999", "give takes from 0 to 1000"),
        ("wait 5", "5 is not a duration"),
        ("wait 99999999d", "99999999d runs past the year 9000"),
        ("expect coins != 66 gems", "66 gems is not one value"),
        ("expect coins = 5", "= is not one of"),
        ("x" * 3000, "the line is over the limit"),
    ],
    ids=lambda text: text[:16],
)
def test_a_senseless_line_stops_the_script_with_its_number(cli, line, message):
    ran = cli("script", "-", "--json", stdin=f"state\n{line}\nstate")
    assert (ran.status, len(replies(ran))) == (2, 1)
    assert f"line 2: {message}" in ran.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_script_as_windows_saves_it_runs_from_a_file_and_a_pipe(cli, tmp_path, encoding):
    raw = "MOVE C5\tD5  # 合成\r\nexpect board.c5 == null\r\n".encode(encoding)
    (tmp_path / "脚本.txt").write_bytes(raw)
    for ran in (cli("script", tmp_path / "脚本.txt"), cli("script", "-", stdin=raw)):
        assert (ran.status, ran.err) == (0, "")
        assert "merged" in ran.out


def test_only_a_profile_touches_the_user_folder(cli, home):
    state(cli, script="move c5 d5")
    assert not home.exists()
    played = state(cli, "--profile", "qa", script="bot 40\nwait 1h30m")
    assert (home / "saves" / "qa.json").is_file()
    assert state(cli, "--profile", "qa")["digest"] == played["digest"]
    assert played["now"] == "2026-10-20T13:30:00Z"


def test_from_never_replaces_a_profile_unasked(cli, home):
    first = state(cli, "--profile", "qa", script="give Coin 1")
    ran = cli("script", "-", "--profile", "qa", "--from", "mid-chapter")
    assert (ran.status, "already has a game" in ran.err) == (2, True)
    assert state(cli, "--profile", "qa")["digest"] == first["digest"]
    assert state(cli, "--profile", "qa", "--from", "mid-chapter", "--replace")["level"] == 3
    assert state(cli, "--from", home / "saves" / "qa.json.replaced-1")["coins"] == 67


def test_a_recovery_is_told_on_standard_error(cli, home):
    state(cli, "--profile", "qa")
    (home / "saves" / "qa.json").write_text("")
    ran = cli("script", "-", "--profile", "qa", "--json", stdin="state")
    assert (ran.status, len(replies(ran))) == (0, 1)
    assert "backup was loaded" in ran.err


def test_the_bot_waits_for_energy_and_gives_up_only_when_nothing_can_change(cli):
    assert (
        state(cli, "--from", "no-energy", script="give Gem -15\nbot 60")["now"] > "2026-10-20T12:01"
    )
    ran = cli("script", "-", "--json", stdin="build\nbuild\nbuild\nclear\ngive Coin 25\nbot 50")
    assert replies(ran)[-1]["played"] == len(["begin", "dialogue", "finish", "dialogue"])


def test_the_manual_lists_every_verb_reason_and_key_of_the_state(cli):
    manual = (ROOT / "docs/qa.md").read_text(encoding="utf-8")
    assert [
        word for word in (*VERBS, *META_VERBS, *Reason, *state(cli)) if f"`{word}" not in manual
    ] == []


def test_looking_at_a_real_profile_does_not_count_as_time_away(cli):
    state(cli, "--profile", "me", "--now", "2027-01-01T00:00:00Z", script="give Energy -100")
    state(cli, "--profile", "me")
    assert state(cli, "--profile", "me", "--now", "2027-01-01T00:02:00Z")["energy"] == 1


def test_a_seed_varies_a_preset(cli):
    boards = [
        state(cli, "--from", "mid-chapter", "--seed", n, script="bot 150")["board"] for n in (2, 3)
    ]
    assert boards[0] != boards[1]


@pytest.mark.parametrize(
    ("name", "refusals"),
    [("late_game", ["unlocking", "sold_out"]), ("daily", ["not_unlocked", "too_soon", "not_done"])],
)
def test_an_example_runs_with_no_refusal_but_those_that_it_expects(cli, name, refusals):
    ran = cli("script", ROOT / f"tests/scripts/{name}.txt", "--json")
    assert ran.status == 0
    assert [one["reason"] for one in replies(ran) if not one["ok"]] == refusals


@pytest.mark.parametrize("line", ["buy", "buy bread", "buy shop", "buy energy 2"])
def test_a_buy_that_makes_no_sense_says_how_to_write_it(cli, line):
    ran = cli("script", "-", stdin=line)
    assert (ran.status, "write it as: buy " in ran.err) == (2, True)


def test_odds_prints_a_generators_next_tap(cli):
    ran = cli("script", "-", "--json", stdin="put ToyGenerator06 a1\nodds a1\nodds b1")
    _, odds, refused = replies(ran)
    assert {one["piece"]: one["odds_ppm"] for one in odds["odds"]} == {
        "ToyA01": 950_000,
        "ToyA02": 50_000,
    }
    assert refused == {"ok": False, "reason": "no_action"}


def test_chapter_builds_all_that_comes_before_it(cli):
    first = content().tables.chapters[0].id
    points = sum(row.chapter == first for row in content().tables.build_points)
    view = state(cli, script="chapter 2\nchapter 1\nchapter 999\nexpect refused no_such_chapter")
    assert (view["chapter"], view["builds"]) == (2, points)


@pytest.mark.parametrize(
    ("line", "now"),
    [  # The script starts at noon on day 9.
        ("day 9", "2026-10-20T12:00:00Z"),
        ("day 12", "2026-10-23T00:00:00Z"),
        ("day 1", "2026-11-09T00:00:00Z"),
        ("date 2026-12-24", "2026-12-24T00:00:00Z"),
        ("date 2026-10-20", "2026-10-20T12:00:00Z"),
    ],
)
def test_day_and_date_go_to_the_next_such_midnight(cli, line, now):
    assert state(cli, script=line)["now"] == now


def test_an_earlier_date_opens_its_events_and_leaves_the_timers_as_they_stand(cli):
    view = state(cli, script="level 8\nset wallet.energy_cap 9999\nwait 20s\ndate 2026-01-10")
    assert (view["now"], view["next_energy_in"]) == ("2026-01-10T00:00:00Z", 100)
    assert view["activities"]["ScoreStage"]["window"] == "LanternNights_2026"


def test_switch_and_set_change_the_rules_until_they_are_taken_back(cli):
    script = """
        put FoodGenerator05 a1
        clear a2
        switch first_drop_patch off
        switch energy_check off
        set generators.FoodGenerator05.main_drops {"FoodA01": 1, "FoodA05": 9}  # a comment
        set themes.WarmSmiles.colour "#102030"
        tap a1
        expect energy == 100
        switch energy_check auto
        clear a2
        tap a1
        expect energy == 99
        odds a1
        unset
        odds a1
    """
    ran = cli("script", "-", "--json", stdin=script)
    assert (ran.status, ran.err) == (0, "")
    changed, _, restored = ({one["piece"] for one in r.get("odds", ())} for r in replies(ran)[-3:])
    assert ("FoodA05" in changed, "FoodA05" in restored) == (True, False)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("set wallet.energy_cap lots", "wallet.energy_cap: must be a whole number"),
        ("set walet.energy_cap 5", "did you mean wallet?"),
        ("unset wallet.energy_cap", "has not been set"),
        ("switch dda maybe", "there is no position maybe"),
        ("day 29", "from 1 to 28"),
        ("date 24/12/2026", "is not a date"),
        ("why", "write it as: why drop, or: why order ORDER"),
    ],
)
def test_a_bad_change_stops_the_script_and_says_why(cli, line, complaint):
    ran = cli("script", "-", stdin=line)
    assert ran.status == 2
    assert complaint in ran.err


def test_force_holds_an_activity_on_or_off_until_it_is_left_to_the_tables(cli):
    script = """
        force CoinDash on
        expect activities.CoinDash.status == running
        away 30d
        expect activities.CoinDash.status == running
        force CoinDash auto
        expect activities.CoinDash == null
        level 6
        force SmileOrder off
        expect activities.SmileOrder == null
        force SmileOrder auto
        expect activities.SmileOrder.status == running
    """
    assert cli("script", "-", stdin=script)[::2] == (0, "")


def test_why_tells_of_the_latest_drop_and_of_an_order(cli):
    script = """
        why drop
        expect refused not_explained
        why order 999
        expect refused no_such_order
        switch first_drop_patch off
        switch down_level off
        set generators.FoodGenerator05.main_drops.FoodA02 250
        set generators.FoodGenerator05.side_drops.FoodB01 200
        put FoodGenerator05 a1
        clear a2
        tap a1
        why drop
    """
    ran = cli("script", "-", "--json", stdin=script)
    assert (ran.status, ran.err) == (0, "")
    why = replies(ran)[-1]["why"]
    (draw,) = (one for one in why["decisions"] if one["stage"] == "chain_draw")
    odds = {one["name"]: one["odds_ppm"] for one in draw["candidates"]}
    assert (why["generator"], odds) == ("FoodGenerator05", {"FoodA": 750_000, "FoodB": 250_000})


def test_why_order_prints_the_order_with_its_decisions(cli):
    order = state(cli, script="bot 60")["orders"][-1]
    ran = cli("script", "-", stdin=f"bot 60\nwhy order {order['id']}")
    title, *decisions = ran.out.splitlines()[1:]
    assert title == f"order {order['id']}: {' '.join(order['pieces'])}, by {order['strategy']}"
    assert decisions[0].startswith(f"tray: {order['tray']}")


def test_a_new_games_first_order_is_explained(cli):
    ran = cli("script", "-", "--json", stdin="why order 1\npreset level-5\npreset new\nwhy order 1")
    first, *_, again = (reply.get("why") for reply in replies(ran))
    assert first == again
    assert first["pieces"] == list(content().tables.tutorial_orders[0].pieces)
    assert first["decisions"][0]["stage"] == "tray"


def test_a_script_rewinds_and_keeps_snapshots(cli):
    script = f"""
        give Coin 1
        snapshot save one more
        show
        give Coin 10
        sell a1
        give Coin 100
        rewind 2
        expect coins == 67
        forward
        expect coins == 77
        preset level-5
        expect level == 5
        snapshot load one more
        expect coins == 67
        rewind 2
        expect coins == 77
        level 5
        checkout {next(iter(content().catalogue))}
        pay success
        expect store.purchases.0.status == fulfilled
    """
    assert cli("script", "-", stdin=script)[::2] == (0, "")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("rewind 2", "cannot go back 2: the most is 1"),
        ("forward", "cannot go forward 1: the most is 0"),
        ("snapshot load ../saves/default", "there is no snapshot ../saves/default"),
        ("preset level-6", "there is no preset level-6; did you mean level-5?"),
    ],
)
def test_going_back_to_what_is_not_there_is_an_error(cli, line, expected):
    status, _, err = cli("script", "-", stdin=f"give Coin 1\n{line}")
    assert status == 2 and expected in err


def test_the_state_names_the_players_groups(cli):
    assert state(cli)["groups"] == {}
    view = state(cli, "--overlay", "dda-test", script="switch lucky off")
    assert view["groups"] in ({"dda_1": "control"}, {"dda_1": "dda"})


def test_give_counts_a_supply_as_it_does_a_currency(cli):
    assert state(cli, script="give Treat 5000\ngive Treat -2")["pouch"]["Treat"] == 4998
