import json
import shlex

import pytest

from game.base.errors import InputError
from game.cli.sweep import values_of
from game.lab.simulation import batches
from game.persistence import table_source
from tests.lab.diaries import Html, sheet
from tests.support import DATA, content, edit_json


@pytest.fixture
def bots(cli, tmp_path, monkeypatch):
    """Runs a command in a folder of its own, for one day of visits that last a minute."""
    load = table_source.load_content
    monkeypatch.setattr(
        table_source, "load_content", lambda folder: content() if folder == DATA else load(folder)
    )
    monkeypatch.chdir(tmp_path)
    overlay(tmp_path, "brief", {"personas.*.most_minutes": 1})

    def run(command, *more):
        name, *arguments = shlex.split(command)
        usual = ("--days", 1, "--players", 2, "--jobs", 1, "--overlay", "brief.json")
        return cli(name, *usual, *arguments, *more)

    return run


def overlay(folder, name, values):
    (folder / f"{name}.json").write_text(json.dumps({"set": values}))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_simulate_writes_the_same_files_for_any_number_of_processes(bots, tmp_path):
    ran = bots("simulate --overlay dda-test --json")
    summary, folder = json.loads(ran.out), tmp_path / "simulate-report"
    players = sheet(folder / "players.csv")
    assert [row["seed"] for row in players] == ["1", "2"]
    assert summary["commands"] == sum(int(row["commands"]) for row in players) > 0
    assert summary["median_level"] == sum(int(row["level"]) for row in players) / 2
    assert (ran.status, summary["stuck_players"]) == (0, 0) and summary["seconds"] > 0
    assert sum(group["players"] for group in summary["groups"].values()) == 2
    assert "2/2 players" in ran.err
    assert b"plotly.js v" in (folder / "report.html").read_bytes()

    again = bots("simulate --overlay dda-test --jobs 2 --out 报告/二")
    assert "Visits are too short" in again.out and "报告" in again.out
    assert files_in(tmp_path / "报告" / "二") == files_in(folder)


def test_a_warnings_command_replays_its_player(bots, cli, tmp_path):
    ran = bots("simulate --seed 40 --from level-35 --now 2027-01-05T08:00 --json")
    warning = json.loads(ran.out)["warnings"][0]
    assert cli(*shlex.split(warning["replay"])[1:]).status == 0
    among_all = sheet(tmp_path / "simulate-report" / "days.csv")
    (alone,) = sheet(tmp_path / f"seed-{warning['seed']}-report" / "days.csv")
    assert alone in among_all and int(alone["level"]) >= 35


def test_a_persona_may_be_typed_loosely(bots):
    ran = bots("simulate --persona 'Small-Spender ' --players 1 --json")
    assert list(json.loads(ran.out)["personas"]) == ["small_spender"]


def test_identical_sides_differ_by_exactly_nothing(bots):
    summary = json.loads(bots("compare --json", DATA, DATA).out)
    found = [one for one in summary["differences"].values() if one["players"]]
    assert {(one["difference"], one["low"], one["high"]) for one in found} == {(0, 0, 0)}
    assert summary["changes"] == []


def test_compare_keeps_the_personas_and_tells_what_changed(bots, tmp_path):
    longer = {"personas.*.most_minutes": 2, "personas.casual.weight": 0}
    overlay(tmp_path, "longer", longer)
    ran = bots("compare longer.json --players 6 --lang zh")
    folder = tmp_path / "compare-report"
    personas = [row["persona"] for row in sheet(folder / "measures.csv")]
    assert personas[:6] == personas[6:] and "casual" in personas
    visit = next(row for row in sheet(folder / "differences.csv") if "visit" in row["measure"])
    assert (visit["verdict"], round(float(visit["difference"]))) == ("higher", 1)
    page = Html((folder / "report.html").read_bytes())
    assert "personas.casual.weight" in page.text and "report." not in page.text
    assert "更高" in ran.out and "{" not in ran.out + page.text


def test_with_no_side_compare_is_without_the_overlays_against_with_them(bots):
    sides = json.loads(bots("compare --players 1 --persona casual --json").out)["sides"]
    assert [side["name"] for side in sides] == ["A: data", "B: data + brief"]


def test_sweep_measures_each_value_against_the_present_one(bots, tmp_path):
    summary = json.loads(bots("sweep warnings.visit_aim_s 60 300 --players 1 --json").out)
    assert (summary["values"], summary["baseline"]) == (["60", "300"], "300")
    assert [len(side["warnings"]) for side in summary["sides"]] == [1, 2]
    ran = bots("sweep personas.*.most_minutes 1:3:2 --players 1")
    page = Html((tmp_path / "sweep-report" / "report.html").read_bytes())
    traces = [figure["data"][0] for figure in page.figures if "error_y" in figure["data"][0]]
    assert ([1, 3], [1, 3]) in [(one["x"], [round(y or 0) for y in one["y"]]) for one in traces]
    assert "1 (baseline)" in ran.out and "report." not in page.text


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("60:180:60", "60 120 180"),
        ("10:1:4 2", "2 6 10"),
        ("90, ６０, 090", "60 90"),
        ("true false true", "true false"),
    ],
)
def test_sweep_values(typed, values):
    assert values_of(typed.split()) == values.split()


@pytest.mark.parametrize("typed", ["1:5", "1:5:0", "1:2:0.5", "1:999999999999:1", "60,120", " "])
def test_doubtful_sweep_values_are_refused(typed):
    with pytest.raises(InputError, match="sweep"):
        values_of([typed])


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("simulate --persona whale", "There are: casual, regular"),
        ("simulate --out brief.json", "is a file"),
        ("simulate --out brief.json/below", "cannot be written"),
        ("simulate --now 8999-12-31T12:00", "before the year 9000"),
        ("simulate --overlay nobody.json", "needs a weight above zero"),
        ("compare dda-on fast-story dda-on", "one or two sides"),
        ("compare dda-onn", "did you mean dda-on"),
        ("compare .", "holds no tables"),
        ("compare renamed.json --persona casual", "lack the persona casual"),
        ("compare ''", "one or two sides"),
        ("sweep 60 90", "is not an address"),
        ("sweep wallet.energy_interval 1 2", "did you mean energy_interval_s"),
        ("sweep wallet.energy_interval_s 60 soon", "the value soon"),
    ],
)
def test_bad_input_is_refused_before_anyone_plays(bots, tmp_path, monkeypatch, command, complaint):
    overlay(tmp_path, "nobody", {"personas.*.weight": 0})
    overlay(tmp_path, "renamed", {"personas.casual.id": "idle"})
    monkeypatch.delattr(batches, "play")
    ran = bots(command)
    assert (ran.status, ran.out) == (2, "") and complaint in ran.err
    assert not list(tmp_path.glob("*-report"))


def test_compare_with_nothing_says_what_it_needs(cli):
    ran = cli("compare")
    assert ran.status == 2 and "such as: compare dda-on" in ran.err


def test_a_fault_in_a_folder_names_the_folder(bots, data):
    edit_json(data / "economy" / "wallet.json", lambda wallet: wallet.update(energy_cap="lots"))
    assert str(data / "economy" / "wallet.json") in bots("compare", data).err


def test_a_crash_is_a_failure_that_says_how_to_see_it_again(bots, monkeypatch):
    monkeypatch.setattr(batches, "play", lambda tables, job: 1 / 0)
    ran = bots("simulate --players 1 --seed 77")
    assert ran.status == 1 and "--seed 77" in ran.err and "ZeroDivisionError" in ran.err
