"""The charts of a playtest."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from game.base.units import MINUTE
from game.core.store.state import Step
from game.lab.playtest.sales import sales_of
from game.lab.playtest.tester import Tester
from game.lab.playtest.trial import Passage, Rung, Trial
from game.lab.playtest.words import PlaytestWords
from game.lab.report import figures
from game.lab.report.figures import BLUE, GOLD, GREEN, GREY, INK, ORANGE, RED, TEAL
from game.lab.report.maths import median, percent, pooled
from game.lab.report.page import Chart
from game.lab.report.words import share

_PALE_TEAL = "#a5d6d4"
_PASSAGES = {
    Passage.DONE: TEAL,
    Passage.BYPASSED: _PALE_TEAL,
    Passage.SKIPPED: GOLD,
    Passage.STOPPED: RED,
}
_SALES = {
    "played": _PALE_TEAL,
    "shown": TEAL,
    "checkout": BLUE,
    Step.PAID: GREEN,
    Step.FAILED: RED,
    Step.CANCELLED: GREY,
}
_DASHES = ("dot", "dash", "longdashdot")
_MOST_IN_A_LEGEND = 12
_MOST_OBSTACLES = 6
_MOST_DAYS = 30
_FEW = 10


class Charts:
    def __init__(self, trial: Trial, words: PlaytestWords) -> None:
        self._trial, self._say = trial, words

    def funnel(self) -> Chart:
        say, whole = self._say, len(self._trial.newcomers)
        rows = [self._rung(number, rung) for number, rung in enumerate(self._trial.funnel, 1)]
        parts = {say(f"passage.{passage}"): colour for passage, colour in _PASSAGES.items()}
        figure = figures.funnel(rows, parts, whole, say("axis.testers")) if whole and rows else None
        return Chart("funnel", figure, wide=True)

    def later_lessons(self) -> Chart:
        trial, say = self._trial, self._say
        later = (row.id for row in trial.content.tables.guide_steps if row.id not in trial.tutorial)
        counts = {name: sum(name in one.lessons for one in trial.newcomers) for name in later}
        rows = [(say.lesson(name), [n], f"{n} · {name}") for name, n in counts.items() if n]
        whole, parts = len(trial.newcomers), {say("passage.done"): TEAL}
        figure = figures.funnel(rows, parts, whole, say("axis.testers")) if rows else None
        return Chart("later_lessons", figure, wide=True)

    def returns(self) -> Chart:
        say, returns = self._say, self._trial.returns
        if not returns:
            return Chart("returns", None, wide=True)
        days, shares = [one.day for one in returns], [100 * one.came / one.could for one in returns]
        notes = [say("returns.note", **one._asdict()) for one in returns]
        bars = figures.bars(days, shares, notes, TEAL) | {
            "text": [f"{one.came}/{one.could}" for one in returns],
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {"color": [_PALE_TEAL if one.undecided else TEAL for one in returns]},
        }
        xaxis = figures.axis(say("axis.days_after"), dtick=1, range=[0.4, max(7, len(days)) + 0.6])
        figure = figures.columns([bars], xaxis, say("axis.returned"))
        figure.layout["yaxis"] |= {"range": [0, 108], "ticksuffix": "%"}
        return Chart("returns", figure, wide=True)

    def blocks(self) -> Chart:
        say = self._say
        sittings = [one for tester in self._trial.testers for one in tester.sittings]
        counts = [
            (
                say.obstacle("no_energy"),
                sum("no_energy" in one.blocked for one in sittings),
                ORANGE,
            ),
            (say.obstacle("board_full"), sum("board_full" in one.blocked for one in sittings), RED),
            (say("sitting.killed"), sum(not one.ending for one in sittings), GREY),
            (say("sitting.crash"), sum(one.ending == "crash" for one in sittings), INK),
        ]
        rows = [(name, n, self._out_of(n, len(sittings)), colour) for name, n, colour in counts]
        return Chart("blocks", _tally(rows, say("axis.sittings")) if sittings else None)

    def refusals(self) -> Chart:
        say, counts = self._say, +pooled(tester.refusals for tester in self._trial.testers)
        commonest = counts.most_common(_MOST_OBSTACLES)
        rows = [(say.obstacle(reason), n, f"{n:,}", ORANGE) for reason, n in commonest]
        return Chart("refusals", _tally(rows, say("axis.refusals")) if rows else None)

    def purchases(self) -> Chart:
        say, testers = self._say, self._trial.testers
        reached = sales_of(testers).testers + Counter(played=len(testers))
        rows = [
            (say(f"sale.{step}"), reached[step], self._out_of(reached[step], len(testers)), colour)
            for step, colour in _SALES.items()
        ]
        return Chart("purchases", _tally(rows, say("axis.testers")), wide=True)

    def pace(self) -> Chart:
        say, twins = self._say, self._trial.bots.twins
        data = list(self._curves([(one, _minutes(one.levels)) for one in self._trial.newcomers]))
        played = [twins[one.name] for one in self._trial.newcomers]
        levels = sorted({level for twin in played for level in twin})
        usual = {n: median(twin[n] for twin in played if n in twin) or 0 for n in levels}
        data.append(figures.curve(say("twins"), _minutes(usual), INK, 3.5, "solid"))
        figure = figures.curves(data, say("axis.level"), say("axis.minutes")) if levels else None
        return Chart("pace", figure)

    def levels_by_day(self) -> Chart:
        say, trial = self._say, self._trial
        data = list(self._curves([(one, _daily_levels(one)) for one in trial.newcomers]))
        for diary, dash in zip(trial.bots.diaries, cycle(_DASHES)):
            levels = {0: 1} | {day: one.level for day, one in enumerate(diary.days, 1)}
            name = say("bot", persona=say.persona(diary.persona))
            data.append(figures.curve(name, levels, INK, 2.5, dash))
        figure = (
            figures.curves(data, say("axis.day"), say("axis.level")) if trial.newcomers else None
        )
        return Chart("levels_by_day", figure)

    def _curves(self, lines: list[tuple[Tester, dict[int, float]]]) -> Iterator[figures.Json]:
        for (tester, points), colour in zip(lines, cycle((ORANGE, *figures.SERIES))):
            style = {
                "showlegend": len(lines) <= _MOST_IN_A_LEGEND,
                "opacity": 0.35 if tester.aids else 1,
            }
            yield figures.curve(tester.name, points, colour, 1.6, "solid") | style

    def _rung(self, number: int, rung: Rung) -> tuple[str, list[int], str]:
        say, counts = self._say, [rung.passages[passage] for passage in _PASSAGES]
        past = rung.passages[Passage.DONE] + rung.passages[Passage.BYPASSED]
        remark = self._out_of(past, len(self._trial.newcomers))
        remark += f" · {say.time(median(rung.times))}" if rung.times else ""
        return f"{say.lesson(rung.lesson)}  {number:2}", counts, remark

    def _out_of(self, count: int, total: int) -> str:
        return self._say("named", name=count, note=share(percent(count, total)))


def _tally(rows: Sequence[tuple[str, int, str, str]], unit: str) -> figures.Figure:
    """Of whole numbers, and as tall however few its rows, so that neighbours line up."""
    figure, most = figures.ranked(rows, unit), max(1, *(count for _, count, _, _ in rows))
    labels = [label for label, *_ in rows] + [""] * (_MOST_OBSTACLES - len(rows))
    xaxis = figures.axis(unit, range=[0, most * 1.3], dtick=1 if most <= _FEW else None)
    return figure._replace(layout=figures.rows_layout(labels, xaxis, legend=False))


def _minutes(levels: Mapping[int, float]) -> dict[int, float]:
    return {1: 0.0} | {level: played / MINUTE for level, played in sorted(levels.items())}


def _daily_levels(tester: Tester) -> dict[int, float]:
    levels = {0: 1.0}
    for day in range(1, min(_MOST_DAYS, max(tester.level_by_day)) + 1):
        levels[day] = tester.level_by_day.get(day, levels[day - 1])
    return levels
