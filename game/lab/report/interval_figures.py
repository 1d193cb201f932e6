"""Figures of differences, each with its confidence interval."""

import re
from collections.abc import Sequence

from game.lab.report.comparison import Difference, Verdict
from game.lab.report.figures import (
    BLUE,
    GREY,
    ORANGE,
    Figure,
    Json,
    axis,
    rows_layout,
    rule,
    text,
    tidy,
)
from game.lab.report.words import Words, number

_COLOURS = {Verdict.HIGHER: BLUE, Verdict.LOWER: ORANGE}
_SMALL_HEIGHT = 190
_TICKED_VALUES = 6


def forest(found: dict[str, Difference], say: Words) -> Figure | None:
    """As percents of the baseline, so a measure whose baseline is 0 is left out."""
    rows = [(name, one, one.change) for name, one in found.items() if one.change and one.baseline]
    data = [
        {
            "type": "scatter",
            "mode": "markers",
            "x": [tidy(one.relative(change.mean))],
            "y": [place],
            "error_x": _whiskers([one.relative(change.margin)], _COLOURS.get(one.verdict, GREY)),
            "marker": {"size": 10, "color": _COLOURS.get(one.verdict, GREY)},
            "name": text(say(f"verdict.{one.verdict}")),
            "hovertemplate": "%{x:+.1f}%",
        }
        for place, (_, one, change) in enumerate(rows)
    ]
    xaxis = axis(say("axis.relative"), ticksuffix="%", rangemode="tozero")
    layout = rows_layout([say(f"measure.{name}") for name, _, _ in rows], xaxis, legend=False)
    layout["yaxis"]["showgrid"] = True
    return Figure(data, layout | {"shapes": [rule("x", 0)]}) if rows else None


def response(values: Sequence[str], found: Sequence[Difference]) -> Figure | None:
    """A measure against the swept value. Whiskers are those of the difference from the baseline."""
    baselines = [one.baseline for one in found if one.baseline is not None]
    if not baselines:
        return None
    is_numeric = all(re.fullmatch(r"-?[0-9]+", value) for value in values)
    margins = [one.change.margin if one.change else None for one in found]
    trace = {
        "type": "scatter",
        "mode": "lines+markers" if is_numeric else "markers",
        "x": [int(value) if is_numeric else text(value) for value in values],
        "y": [tidy(one.mean) for one in found],
        "error_y": _whiskers(margins, GREY),
        "line": {"color": "#dcbc88", "width": 2},
        "marker": {"size": 9, "color": [_COLOURS.get(one.verdict, GREY) for one in found]},
        "hovertext": [
            f"{number(one.mean)} ± {number(m)}" for one, m in zip(found, margins, strict=True)
        ],
        "hoverinfo": "x+text",
    }
    xaxis: Json = {"type": "linear" if is_numeric else "category"}
    if is_numeric and len(values) <= _TICKED_VALUES:
        xaxis["tickvals"] = trace["x"]
    axes = {"xaxis": xaxis, "yaxis": {"rangemode": "nonnegative"}}
    shapes = [rule("y", round(baselines[0], 3))]
    return Figure([trace], {"height": _SMALL_HEIGHT, **axes, "shapes": shapes})


def _whiskers(margins: Sequence[float | None], colour: str) -> Json:
    return {"array": [tidy(margin or 0) for margin in margins], "color": colour, "width": 4}
