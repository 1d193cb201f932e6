"""What the report of `playtest` holds, from top to bottom."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game import __version__
from game.core.store.state import Step
from game.lab.playtest.charts import Charts
from game.lab.playtest.findings import Findings, times
from game.lab.playtest.sales import sales_of
from game.lab.playtest.tables import Tables
from game.lab.playtest.trial import Trial
from game.lab.playtest.words import PlaytestWords, date
from game.lab.report.maths import median, percent
from game.lab.report.page import Page, Tile, View
from game.lab.report.words import NOTHING, number, share


def playtest_page(
    trial: Trial, repeats: Sequence[Path], command: str, fingerprint: str, say: PlaytestWords
) -> Page:
    testers = trial.testers
    views = [_view(trial, say("cohort.everyone"), say)]
    if 0 < len(unaided := [one for one in testers if not one.aids]) < len(testers):
        views.append(_view(replace(trial, testers=unaided), say("cohort.unaided"), say))
    played = say.time(sum(tester.played for tester in testers))
    first = min(tester.start.wall for tester in testers)
    return Page(
        title=say("title", count=len(testers), time=played),
        subtitle=say("subtitle", first=date(first), last=date(trial.horizon)),
        tiles=_tiles(trial, say),
        alerts=[],
        views=views,
        command=command,
        fingerprints=[("", fingerprint)],
        files=[],
        notes=list(_cautions(trial, repeats, say)),
        findings=Findings(trial, say).all(),
    )


def _view(trial: Trial, label: str, say: PlaytestWords) -> View:
    charts, tables = Charts(trial, say), Tables(trial, say)
    return View(
        label,
        len(trial.testers),
        {
            "tutorial": [charts.funnel(), charts.later_lessons()],
            "trouble": [tables.partings(), tables.stalls(), charts.blocks(), charts.refusals()],
            "return": [charts.returns(), tables.attendance()],
            "pace": [charts.pace(), charts.levels_by_day(), tables.races()],
            "purchases": [charts.purchases(), tables.products()],
            "features": [tables.features()],
        },
    )


def _tiles(trial: Trial, say: PlaytestWords) -> list[Tile]:
    def tile(key: str, value: str, **facts: object) -> Tile:
        return Tile(say(f"tile.{key}"), value, say(f"tile.{key}.note", **facts))

    def fraction(key: str, count: int, total: int) -> Tile:
        made = tile(key, share(percent(count, total)), count=count, total=total)
        return made if total else made._replace(value=NOTHING, note=say("tile.unknown"))

    sittings = [one.length for tester in trial.testers for one in tester.sittings]
    levels = [tester.level for tester in trial.testers]
    _, came, could, _ = trial.returns[0] if trial.returns else (1, 0, 0, 0)
    buyers = sales_of(trial.testers).testers
    return [
        fraction("tutorial", len(trial.graduates), len(trial.newcomers)),
        fraction("return", came, could),
        tile("sitting", say.time(median(sittings)), count=len(sittings)),
        tile("level", number(median(levels)), low=min(levels), high=max(levels)),
        tile("pace", times(median(race.ratio for _, race in trial.races))),
        fraction("paid", buyers[Step.PAID], buyers["shown"]),
    ]


def _cautions(trial: Trial, repeats: Sequence[Path], say: PlaytestWords) -> Iterator[str]:
    testers = trial.testers
    concerned = {
        "aided": [one.name for one in testers if one.aids],
        "late": [one.name for one in testers if not one.is_newcomer],
        "thinned": [one.name for one in testers if one.thinned],
        "torn": [one.name for one in testers if one.torn],
        "unknown": sorted({event for one in testers for event in one.unknown_events}),
        "version": [one.name for one in testers if one.versions - {__version__, ""}],
        "repeated": list(dict.fromkeys(map(str, repeats))),
    }
    return (say(f"note.{key}", names=say.some(names)) for key, names in concerned.items() if names)
