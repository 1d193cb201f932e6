import codecs
from collections import Counter

import pytest

from game.base.errors import InputError
from game.content.economy import Currency
from game.content.overlays import overlay_from
from game.lab.report import page
from game.lab.report.alerts import alerts_of
from game.lab.report.changes import changes_between
from game.lab.report.charts import Charts
from game.lab.report.folder import Folder
from game.lab.report.simulation_page import simulation_page
from game.lab.report.spreadsheets import SIMULATION_SHEETS, simulation_sheets
from tests.lab.diaries import Html, day, diary, rulebook, runs, sheet, study, words

MARKUP = '</script><img src="x">&amp;'


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(page, "plotly_js", lambda: "")


def two_players(cause="order"):
    first = diary(
        1,
        days=[day(level=2, coins_earned=30, energy_spent=10), day(level=4)],
        groups={"试验": "a"},
        sources=Counter({(Currency.COIN, cause): 30}),
        sinks=Counter({(Currency.COIN, "build"): 20}),
        order_costs=Counter({9: 1, 10: 3}),
        events={"WeeklyTask": runs(100, 30, 30, 0)},
    )
    days = [day(level=12, coins_earned=10, energy_spent=10), day(level=24)]
    return study(first, diary(2, "heavy", days=days, groups={"试验": "b"}, stuck_at_s=5))


def charts(some):
    return Charts(some, some.everyone, words())


def rendered(some, language="en", command="hearthvale simulate"):
    say = words(language)
    return page.render(simulation_page(some, alerts_of(some, say), command, say), say)


def test_a_curve_has_its_band_and_a_line_for_each_persona_and_group():
    low, high, median, *parts = charts(two_players()).by_day("level", split=True).figure.data
    assert (low["y"], median["y"], high["y"]) == ([3, 6], [7, 14], [11, 22])
    assert [line["name"] for line in parts] == ["Casual", "Heavy", "Group 试验/a", "Group 试验/b"]


def test_a_day_with_no_energy_spent_has_no_coins_per_energy():
    assert charts(two_players()).by_day("coins_per_energy").figure.data[-1]["y"] == [2, None]


def test_flows_are_per_player_and_day():
    data, layout = charts(two_players()).flows(Currency.COIN).figure
    assert (layout["yaxis"]["ticktext"], data[0]["x"]) == (["Orders", "Builds"], [7.5, 5])


def test_costs_are_shares_of_the_orders():
    (bars,) = charts(two_players()).order_costs().figure.data
    assert (bars["x"][:3], bars["y"][:3]) == (["0–9", "10–19", "20–39"], [25, 75, 0])


def test_every_enabled_event_is_listed_with_its_completion():
    (view, *_) = simulation_page(two_players(), [], "", words()).views
    completions, _, table = view.sections["events"]
    assert [part["x"] for part in completions.figure.data] == [[25], [0], [50], [0], [0], [25]]
    rows = {row[0].text: [cell.text for cell in row[1:]] for row in table.rows}
    assert rows["The Innkeeper's Week (WeeklyTask)"][:4] == ["1", "4", "25%", "30%"]
    assert rows["The Ice Caves (Escape)"][-1] == "nobody met it"
    assert len(rows) == sum(row.enabled for row in two_players().content.tables.activities)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("make", [two_players, lambda: study(diary())])
def test_a_page_has_every_text_and_fetches_nothing(make, language):
    html = Html(rendered(make(), language))
    assert not words(language).locale.missed
    assert "{" not in html.text and "None" not in html.text
    assert html.figures and all(figure["data"] for figure in html.figures)
    links = [tag.get("href", tag.get("src")) for _, tag in html.tags]
    assert not [link for link in links if link and "/" in link]


def test_text_from_the_tables_stays_text():
    html = Html(rendered(two_players(MARKUP), command=MARKUP))
    assert MARKUP in html.text
    assert "img" not in [name for name, _ in html.tags]
    labels = [one["layout"]["yaxis"].get("ticktext", [""])[0] for one in html.figures]
    assert '&lt;/script&gt;&lt;img src="x"&gt;&amp;amp;' in labels


def write(path, some):
    Folder(path, SIMULATION_SHEETS).write(rendered(some), simulation_sheets(some, []))


def test_sheets_open_rightly_in_a_spreadsheet(tmp_path):
    write(tmp_path, two_players("=1+1"))
    assert (tmp_path / "currencies.csv").read_bytes().startswith(codecs.BOM_UTF8)
    source, sink = (list(row.values()) for row in sheet(tmp_path / "currencies.csv"))
    assert source == ["1", "casual", "试验/a", "Coin", "source", "'=1+1", "30"]
    assert sink[-3:] == ["sink", "build", "20"]
    assert [row["level"] for row in sheet(tmp_path / "days.csv")] == ["2", "4", "12", "24"]
    (event,) = sheet(tmp_path / "events.csv")
    assert (event["runs_finished"], event["mean_percent_done"]) == ("1", "40")
    for name in SIMULATION_SHEETS:
        rows = sheet(tmp_path / name)
        assert not any(None in row or None in row.values() for row in rows)


def test_a_report_replaces_its_own_files_and_no_others(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write(tmp_path, two_players())
    write(tmp_path, study(diary(9)))
    assert [row["seed"] for row in sheet(tmp_path / "players.csv")] == ["9"]
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["report.html", "days.csv"])
def test_a_strangers_file_of_the_same_name_is_kept(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(InputError, match=f"{name} is not from a report"):
        Folder(tmp_path, SIMULATION_SHEETS)


def test_changes_are_listed_by_address_and_group():
    first, second, *rest = [row.model_dump() for row in rulebook().base.tables.personas]
    overlay = {
        "tables": {"personas": [second, first, *rest]},
        "set": {"warnings.wall_hours": 5},
        "test": "t",
        "groups": [
            {"name": "a", "percent": 50},
            {"name": "b", "percent": 50, "set": {"switches.dda": True}},
        ],
    }
    other = rulebook().under(overlay_from("", overlay))
    changes = {one.address: one[1:] for one in changes_between(rulebook(), other, range(20))}
    assert changes.pop("personas")[1].startswith('["regular", "casual"')
    assert changes == {
        "warnings.wall_hours": ("24", "5", ""),
        "switches.dda": ("false", "true", "t/b"),
    }
