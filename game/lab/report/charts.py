"""The charts of a simulation, for one cohort."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle, pairwise
from operator import attrgetter
from typing import Any

from game.base.units import HOUR, MINUTE, SECOND
from game.content.economy import Currency
from game.lab.report import figures
from game.lab.report.figures import BLUE, GREEN, ORANGE, PURPLE, RED, TEAL, Line, axis
from game.lab.report.levels import LevelTime, level_times, walls
from game.lab.report.maths import binned, pooled, ratio
from game.lab.report.page import Chart
from game.lab.report.study import Cohort, Kind, Study
from game.lab.report.words import Words, number, share, spans
from game.lab.simulation.diary import Day, Histogram

_MOST_FLOWS = 12
_MINUTE_S, _HOUR_S = MINUTE // SECOND, HOUR // SECOND
_COST_EDGES = (0, 10, 20, 40, 80, 160, 320, 640)
_WAIT_EDGES = (0, 60, 600, *(hours * _HOUR_S for hours in (1, 6, 24, 72)))


def reader(key: str) -> Callable[[Day], float | None]:
    """A function that reads this field of a day, or its coins for each energy."""
    if key == "coins_per_energy":
        return lambda day: ratio(day.coins_earned, day.energy_spent)
    return attrgetter(key)


class Charts:
    def __init__(self, study: Study, cohort: Cohort, words: Words) -> None:
        self._study, self._cohort, self._say = study, cohort, words
        is_everyone = cohort.kind is Kind.EVERYONE
        self._parts = study.cohorts[1:] if is_everyone else []

    def by_day(self, key: str, *, split: bool = False) -> Chart:
        say, read, cohort = self._say, reader(key), self._cohort
        lines = [Line(say.cohort(cohort), ORANGE, cohort.by_day(read), say("band"))]
        for part, colour in zip(self._parts if split else (), cycle(figures.SERIES)):
            lines.append(Line(say.cohort(part), colour, part.by_day(read)))
        if not any(lines[0].spreads):
            return Chart(key, None)
        return Chart(key, figures.by_day(lines, say("axis.day"), say(f"axis.{key}")))

    def level_times(self) -> Chart:
        say, times = self._say, level_times(self._study, self._cohort)
        walled = {wall.level for wall in walls(self._study, self._cohort)}
        kinds: dict[str, list[LevelTime]] = {"median": [], "wall": [], "at_least": []}
        for time in times:
            kind = "wall" if time.level in walled else "median" if time.is_known else "at_least"
            kinds[kind].append(time)
        data = [
            self._level_bars(some, colour) | {"name": figures.text(say(f"level.{kind}"))}
            for (kind, some), colour in zip(kinds.items(), (ORANGE, RED, "#dccdb4"), strict=True)
            if some
        ]
        xaxis = axis(say("axis.level"), **({"dtick": 1} if len(times) <= 20 else {}))
        figure = figures.columns(data, xaxis, say("axis.hours")) if data else None
        return Chart("level_times", figure, wide=True)

    def flows(self, currency: Currency) -> Chart:
        rows = []
        for field, colour, sign in (("sources", GREEN, "+"), ("sinks", RED, "-")):
            every = self._pooled(field)
            amounts = Counter(
                {str(name): n for (kind, name), n in every.items() if kind == currency}
            )
            rows += self._flow_rows(amounts, colour, sign)
        title = self._say("chart.flows", currency=self._say.locale(currency.value))
        figure = figures.ranked(rows, self._say("axis.per_player_day")) if rows else None
        return Chart("flows", figure, title=title)

    def free_pieces(self) -> Chart:
        rows = self._flow_rows(self._pooled("free_pieces"), PURPLE, "+")
        unit = self._say("axis.energy_per_player_day")
        return Chart("free_pieces", figures.ranked(rows, unit) if rows else None)

    def order_costs(self) -> Chart:
        labels = [*spans(_COST_EDGES), f"{_COST_EDGES[-1]}+"]
        return self._in_bins("order_costs", _COST_EDGES, labels, TEAL)

    def order_waits(self) -> Chart:
        limits = [self._say.duration(edge) for edge in _WAIT_EDGES[1:]]
        between = (f"{low}\n– {high}" for low, high in pairwise(limits))
        labels = [f"< {limits[0]}", *between, f"≥ {limits[-1]}"]
        return self._in_bins("order_waits", _WAIT_EDGES, labels, BLUE)

    def visit_lengths(self) -> Chart:
        say, aim = self._say, self._study.limits.visit_aim_s
        minutes = Counter[int]()
        for seconds, count in self._pooled("visit_seconds").items():
            minutes[round(seconds / _MINUTE_S)] += count
        line = figures.rule("x", aim / _MINUTE_S, say("aim", time=say.duration(aim)))
        return self._histogram("visit_lengths", minutes, line, ORANGE)

    def room(self) -> Chart:
        at = self._study.limits.crowded_cells - 0.5
        line = figures.rule("x", at, self._say("crowded"), RED)
        return self._histogram("room", self._pooled("free_cells"), line, GREEN)

    def _pooled(self, field: str) -> Counter[Any]:
        return pooled(getattr(diary, field) for diary in self._cohort.diaries)

    def _level_bars(self, times: Sequence[LevelTime], colour: str) -> figures.Json:
        say, notes = self._say, []
        for one in times:
            time = say.duration(one.seconds)
            time = time if one.is_known else say("at_least", time=time)
            notes.append(say("level.note", time=time, **one._asdict()))
        hours = [one.seconds / _HOUR_S for one in times]
        return figures.bars([one.level for one in times], hours, notes, colour)

    def _flow_rows(
        self, amounts: Counter[str], colour: str, sign: str
    ) -> list[tuple[str, float, str, str]]:
        say, days = self._say, self._cohort.player_days
        ordered = sorted(amounts.items(), key=lambda item: (-item[1], item[0]))
        named = [(say.flow(label), amount) for label, amount in ordered if amount]
        if len(named) > _MOST_FLOWS:
            rest = named[_MOST_FLOWS - 1 :]
            named[_MOST_FLOWS - 1 :] = [(say("others", count=len(rest)), sum(n for _, n in rest))]
        return [(name, n / days, sign + number(n / days), colour) for name, n in named]

    def _in_bins(self, key: str, edges: Sequence[int], labels: Sequence[str], colour: str) -> Chart:
        counts = binned(self._pooled(key), edges)
        return self._shares(key, labels, counts, colour, [], type="category")

    def _histogram(self, key: str, counts: Histogram, line: figures.Json, colour: str) -> Chart:
        values = sorted(counts)
        ends = [min(0, line["x0"]) - 1, max([*values, line["x0"]]) + 2]
        return self._shares(key, values, [counts[v] for v in values], colour, [line], range=ends)

    def _shares(
        self,
        key: str,
        x: Sequence[float] | Sequence[str],
        counts: Sequence[int],
        colour: str,
        rules: list[figures.Json],
        **xaxis: object,
    ) -> Chart:
        if not (total := sum(counts)):
            return Chart(key, None)
        say, shares = self._say, [100 * count / total for count in counts]
        notes = [f"{at}: {share(100 * n / total)} ({n:,})" for at, n in zip(x, counts, strict=True)]
        data = [figures.bars(x, shares, notes, colour)]
        titled = axis(say(f"axis.{key}"), **xaxis)
        return Chart(key, figures.columns(data, titled, say("axis.percent"), rules))
