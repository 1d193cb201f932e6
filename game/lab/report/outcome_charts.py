"""How visits and events came out, as bars of shares."""

from collections.abc import Sequence
from itertools import cycle

from game.lab.report import figures
from game.lab.report.activities import DONE, Tally
from game.lab.report.figures import BLUE, GOLD, GREEN, GREY, PURPLE, RED, TEAL
from game.lab.report.maths import binned, pooled
from game.lab.report.page import Chart
from game.lab.report.study import Cohort
from game.lab.report.words import Words, spans
from game.lab.simulation.diary import Ending

_ENDING_COLOURS = (TEAL, BLUE, RED, GREY, GOLD, PURPLE)
_COMPLETIONS = {
    0: "#e8d8bc",
    1: "#f4c078",
    25: "#f0a040",
    50: "#b8cc60",
    75: "#7cb848",
    DONE: GREEN,
}
_PLACES = {1: GOLD, 2: "#b4bcc8", 3: "#c8844c", 4: TEAL, 11: BLUE}


def endings(cohorts: Sequence[Cohort], say: Words) -> Chart:
    rows = []
    for cohort in cohorts:
        counts = pooled(diary.endings for diary in cohort.diaries)
        rows.append((say.cohort(cohort), [counts[ending] for ending in Ending]))
    names = (say(f"ending.{ending}") for ending in Ending)
    parts = dict(zip(names, cycle(_ENDING_COLOURS)))
    return _stacked("endings", rows, parts, say)._replace(wide=False)


def completions(tallies: Sequence[Tally], say: Words) -> Chart:
    edges = list(_COMPLETIONS)
    rows = [(say.activity(one.activity), binned(one.completions, edges)) for one in tallies]
    names = [f"{span}%" for span in spans([*edges, DONE + 1])]
    return _stacked("completions", rows, dict(zip(names, _COMPLETIONS.values(), strict=True)), say)


def places(tallies: Sequence[Tally], say: Words) -> Chart:
    edges = list(_PLACES)
    rows = [
        (say.activity(one.activity), [*binned(one.places, edges), one.rounds_lost])
        for one in tallies
    ]
    names = [say("place", place=span) for span in (*spans(edges), f"{edges[-1]}+")]
    parts = dict(zip(names, _PLACES.values(), strict=True)) | {say("round_lost"): RED}
    return _stacked("places", rows, parts, say)


def _stacked(
    key: str, rows: list[tuple[str, list[int]]], parts: dict[str, str], say: Words
) -> Chart:
    drawn = [(label, counts) for label, counts in rows if any(counts)]
    figure = figures.stacked(drawn, parts, say(f"axis.{key}")) if drawn else None
    return Chart(key, figure, wide=True)
