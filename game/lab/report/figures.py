"""Figures for plotly.js, as plain data. What they have in common is in templates/report.js."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from game.lab.report.maths import Spread

Json = dict[str, Any]

INK = "#5a2e14"
ORANGE = "#e8821a"
GREEN = "#4a9c3a"
RED = "#d8434f"
BLUE = "#2a7cd0"
PURPLE = "#9a50c8"
TEAL = "#2c9aa0"
GOLD = "#e8b020"
GREY = "#a89c8c"
SERIES = (TEAL, BLUE, PURPLE, GREEN, RED, GOLD, "#d868a8", "#7a5a3c", GREY)

_HEIGHT = 300
_ROW_HEIGHT = 23
_FRAME_HEIGHT = 80
_LEGEND_HEIGHT = 80
_MARKED_POINTS = 10
_MOST_TICKS = 20


class Figure(NamedTuple):
    data: list[Json]
    layout: Json


class Line(NamedTuple):
    name: str
    colour: str
    spreads: Sequence[Spread | None]
    """One a day."""
    band: str = ""
    """The name of the band round it, if it has one."""


def text(raw: str) -> str:
    """Plotly reads tags and entities in its labels."""
    return escape(raw, quote=False).replace("\n", "<br>")


def tidy(value: float | None) -> float | None:
    return None if value is None else round(value, 3)


def axis(title: str, **settings: Any) -> Json:
    return {"title": {"text": text(title)}, **settings}


def rule(along: str, at: float, label: str = "", colour: str = INK) -> Json:
    """A dashed line across the plot, at a value of the axis `x` or `y`."""
    across = "y" if along == "x" else "x"
    ends = {f"{along}0": at, f"{along}1": at, f"{across}0": 0, f"{across}1": 1}
    caption = {"text": text(label), "textposition": "end", "textangle": 0, "yanchor": "bottom"}
    line = {"color": colour, "width": 1.5, "dash": "dash"}
    return {"type": "line", f"{across}ref": "paper", **ends, "line": line, "label": caption}


def by_day(lines: Sequence[Line], day_title: str, unit: str) -> Figure:
    days = len(lines[0].spreads)
    data = [trace for line in lines if line.band for trace in _band(line)]
    data += [_median(line) for line in lines]
    ticks = {"dtick": 1, "range": [0.5, days + 0.5]} if days <= _MARKED_POINTS else {}
    xaxis, yaxis = axis(day_title, **ticks), axis(unit, rangemode="tozero")
    layout = {"height": _HEIGHT, "hovermode": "x unified", "showlegend": len(lines) > 1}
    return Figure(data, layout | {"xaxis": xaxis, "yaxis": yaxis})


def _series(line: Line, edge: str) -> Json:
    values = [tidy(getattr(spread, edge)) if spread else None for spread in line.spreads]
    return {"type": "scatter", "x0": 1, "y": values, "legendgroup": text(line.name)}


def _band(line: Line) -> list[Json]:
    low, high = _series(line, "low"), _series(line, "high")
    shared = {"name": text(line.band), "showlegend": False, "connectgaps": True}
    if len(line.spreads) == 1:
        stroke = {"color": f"{line.colour}30", "width": 36}
        ends = {"x": [1, 1], "y": low["y"] + high["y"], "mode": "lines", "line": stroke}
        return [low | shared | ends]
    shared |= {"mode": "lines", "line": {"width": 0}}
    return [low | shared, high | shared | {"fill": "tonexty", "fillcolor": f"{line.colour}30"}]


def _median(line: Line) -> Json:
    mode = "lines+markers" if len(line.spreads) <= _MARKED_POINTS else "lines"
    stroke = {"color": line.colour, "width": 3 if line.band else 1.4}
    style = {"mode": mode, "line": stroke, "marker": {"size": 10 if line.band else 6}}
    return _series(line, "median") | {"name": text(line.name)} | style


def bars(
    x: Sequence[float] | Sequence[str], y: Sequence[float], notes: Sequence[str], colour: str
) -> Json:
    return {
        "type": "bar",
        "x": [text(one) if isinstance(one, str) else one for one in x],
        "y": list(map(tidy, y)),
        "hovertext": list(map(text, notes)),
        "hoverinfo": "text",
        "width": 0.85,
        "marker": {"color": colour},
    }


def columns(data: list[Json], xaxis: Json, unit: str, rules: Sequence[Json] = ()) -> Figure:
    layout = {"height": _HEIGHT, "barmode": "overlay", "shapes": list(rules)}
    yaxis = axis(unit, rangemode="tozero")
    return Figure(data, layout | {"xaxis": xaxis, "yaxis": yaxis, "showlegend": len(data) > 1})


def rows_layout(labels: Sequence[str], xaxis: Json, *, legend: bool) -> Json:
    """Rows are placed by number, so that two of one name stay two."""
    yaxis = {
        "tickvals": list(range(len(labels))),
        "ticktext": list(map(text, labels)),
        "range": [len(labels) - 0.5, -0.5],
        "showgrid": False,
    }
    height = _FRAME_HEIGHT + (_LEGEND_HEIGHT if legend else 0) + _ROW_HEIGHT * len(labels)
    return {"height": height, "xaxis": xaxis, "yaxis": yaxis, "showlegend": legend}


def ranked(rows: Sequence[tuple[str, float, str, str]], unit: str) -> Figure:
    """Each row is a label, an amount, the amount in words, and a colour."""
    labels, amounts, notes, colours = zip(*rows, strict=True)
    trace = {
        "type": "bar",
        "orientation": "h",
        "x": list(map(tidy, amounts)),
        "text": list(map(text, notes)),
        "textposition": "outside",
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {"color": colours},
    }
    xaxis = axis(unit, range=[0, tidy(max(amounts) * 1.3)])
    return Figure([trace], rows_layout(labels, xaxis, legend=False))


def stacked(
    rows: Sequence[tuple[str, Sequence[int]]], parts: Mapping[str, str], unit: str
) -> Figure:
    """Each row has a count for each part, and is drawn as shares. `parts` gives their colours."""
    data = [
        {
            "type": "bar",
            "orientation": "h",
            "name": text(name),
            "x": [tidy(100 * counts[part] / sum(counts)) for _, counts in rows],
            "customdata": [counts[part] for _, counts in rows],
            "hovertemplate": "%{x:.0f}% (%{customdata:,})",
            "marker": {"color": colour},
        }
        for part, (name, colour) in enumerate(parts.items())
    ]
    xaxis = axis(unit, range=[0, 100.5], ticksuffix="%")
    layout = rows_layout([label for label, _ in rows], xaxis, legend=True)
    return Figure(data, layout | {"barmode": "stack", "hovermode": "y unified"})


def funnel(
    rows: Sequence[tuple[str, Sequence[int], str]], parts: Mapping[str, str], whole: int, unit: str
) -> Figure:
    """Each row is a label, a count for each part, and a remark. `parts` gives their colours."""
    data: list[Json] = [
        {
            "type": "bar",
            "orientation": "h",
            "name": text(name),
            "x": [counts[part] for _, counts, _ in rows],
            "hoverinfo": "x+name",
            "marker": {"color": colour},
        }
        for part, (name, colour) in enumerate(parts.items())
        if any(counts[part] for _, counts, _ in rows)
    ]
    beside = {"x": whole, "xanchor": "left", "xshift": 10, "showarrow": False}
    remarks = [
        {"y": row, "text": text(remark), **beside} for row, (_, _, remark) in enumerate(rows)
    ]
    ticks = list(range(0, whole + 1, 1 + whole // _MOST_TICKS))
    xaxis = axis(unit, range=[0, whole * 1.3], tickvals=ticks)
    layout = rows_layout([label for label, _, _ in rows], xaxis, legend=False)
    extras = {"barmode": "stack", "annotations": remarks, "showlegend": len(parts) > 1}
    return Figure(data, layout | extras | {"height": layout["height"] + _ROW_HEIGHT})


def curve(name: str, points: Mapping[int, float], colour: str, width: float, dash: str) -> Json:
    return {
        "type": "scatter",
        "name": text(name),
        "x": list(points),
        "y": list(map(tidy, points.values())),
        "mode": "lines+markers",
        "line": {"color": colour, "width": width, "dash": dash},
        "marker": {"size": 3 + width},
    }


def curves(data: list[Json], across: str, unit: str) -> Figure:
    """Over whole numbers."""
    last = max(x for trace in data for x in trace["x"])
    xaxis, yaxis = axis(across, dtick=1 + last // _MOST_TICKS), axis(unit, rangemode="tozero")
    layout = {"height": _HEIGHT + _LEGEND_HEIGHT, "showlegend": True}
    return Figure(data, layout | {"xaxis": xaxis, "yaxis": yaxis})
