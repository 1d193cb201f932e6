"""What the reports of `compare` and `sweep` hold."""

from collections.abc import Callable, Sequence
from textwrap import shorten

from game.lab.report import figures
from game.lab.report.charts import reader
from game.lab.report.comparison import COMPARISON_SHEETS, Comparison, Difference, Side, Verdict
from game.lab.report.figures import Line
from game.lab.report.interval_figures import forest, response
from game.lab.report.measures import MEASURES
from game.lab.report.page import Block, Cell, Chart, Page, Table, Tile, View
from game.lab.report.simulation_page import cast_of, cautions, size_of
from game.lab.report.study import Cohort
from game.lab.report.words import NOTHING, Words, number, signed

HEADLINES = (
    *("level", "coins_per_energy", "orders_served"),
    *("visit_minutes", "event_completion_percent", "stuck_percent"),
)
_CURVES = ("level", "chapter", "coins_per_energy", "energy_spent", "gems", "free_cells")
_MOST_CHANGES = 200
_LONGEST_VALUE = 160
_COLD, _WARM = (0x2A, 0x7C, 0xD0), (0xE8, 0x72, 0x1A)

_Sections = dict[str, list[Block]]


def compare_page(comparison: Comparison, command: str, say: Words) -> Page:
    first, second = comparison.sides
    changes = changes_table(comparison, say)

    def sections(cohort: Cohort) -> _Sections:
        found = comparison.differences(second, cohort)
        return {
            "differences": [Chart("forest", forest(found, say), True), verdict_table(found, say)],
            "curves": _curves(comparison, cohort, say),
            "changes": [changes],
        }

    overall = comparison.differences(second)
    tiles = [_change_tile(name, overall[name], say) for name in HEADLINES]
    title = say("compare.title", a=first.name, b=second.name)
    page = _page(comparison, title, tiles, sections, command, say)
    if first.study.fingerprint == second.study.fingerprint:
        return page._replace(notes=[say("same_tables"), *page.notes])
    return page


def sweep_page(comparison: Comparison, address: str, command: str, say: Words) -> Page:
    names, baseline = [side.name for side in comparison.sides], comparison.baseline.name

    def sections(cohort: Cohort) -> _Sections:
        found = [comparison.differences(side, cohort) for side in comparison.sides]
        responses = [
            Chart("", response(names, [one[name] for one in found]), title=say(f"measure.{name}"))
            for name in MEASURES
        ]
        return {
            "measures": [sweep_table(comparison, cohort, HEADLINES, say), *responses],
            "curves": _curves(comparison, cohort, say),
        }

    overall = [comparison.differences(side) for side in comparison.sides]
    tiles = [_range_tile(name, [one[name] for one in overall], names, say) for name in HEADLINES]
    page = _page(comparison, say("sweep.title", address=address), tiles, sections, command, say)
    return page._replace(notes=[say("sweep.how", baseline=baseline), *page.notes])


def verdict_table(found: dict[str, Difference], say: Words) -> Table:
    header = [say("column.measure"), "A", "B"]
    header += [say(f"column.{name}") for name in ("difference", "interval", "relative", "verdict")]
    return Table("verdicts", header, [_verdict_row(*item, say) for item in found.items()])


def sweep_table(comparison: Comparison, cohort: Cohort, names: Sequence[str], say: Words) -> Table:
    rows = []
    for side in comparison.sides:
        found, is_baseline = comparison.differences(side, cohort), side is comparison.baseline
        cells = [_sweep_cell(found[name], is_baseline) for name in names]
        rows.append([Cell(side.name, say("baseline") if is_baseline else ""), *cells])
    return Table("sweep", [say("column.value"), *(say(f"measure.{one}") for one in names)], rows)


def changes_table(comparison: Comparison, say: Words) -> Table:
    changes = comparison.changes(comparison.sides[-1])
    rows = [
        [Cell(one.address, one.groups), *(Cell(_short(value)) for value in (one.old, one.new))]
        for one in changes[:_MOST_CHANGES]
    ]
    if rest := len(changes[_MOST_CHANGES:]):
        rows.append([Cell(say("others", count=rest), "changes.csv"), Cell(""), Cell("")])
    return Table("changes", [say("column.address"), "A", "B"], rows)


def _page(
    comparison: Comparison,
    title: str,
    tiles: list[Tile],
    sections: Callable[[Cohort], _Sections],
    command: str,
    say: Words,
) -> Page:
    study, sides = comparison.baseline.study, comparison.sides
    return Page(
        title=title,
        subtitle=f"{size_of(study, say)} · {cast_of(study, say)}",
        tiles=tiles,
        alerts=[(side.name, side.alerts) for side in sides],
        views=[
            View(say.cohort(one), len(one.diaries), sections(one)) for one in comparison.cohorts
        ],
        command=command,
        fingerprints=[(side.name, side.study.fingerprint) for side in sides],
        files=list(COMPARISON_SHEETS),
        notes=cautions(study, say),
    )


def _short(value: str) -> str:
    return shorten(value, _LONGEST_VALUE, placeholder="…") or NOTHING


def _verdict_row(name: str, found: Difference, say: Words) -> list[Cell]:
    values = found.figures()
    low, high, relative = values["low"], values["high"], values["percent"]
    return [
        Cell(say(f"measure.{name}")),
        Cell(number(found.baseline)),
        Cell(number(found.mean)),
        Cell(signed(values["difference"])),
        Cell(NOTHING if low is None else say("interval", low=signed(low), high=signed(high))),
        Cell(NOTHING if relative is None else f"{signed(round(relative, 1))}%"),
        Cell(say(f"verdict.{found.verdict}"), tone=_tone(found) or "quiet"),
    ]


def _sweep_cell(found: Difference, is_baseline: bool) -> Cell:
    if is_baseline or not found.change:
        return Cell(number(found.mean))
    change = found.change
    note = signed(change.mean) + (f" ± {number(change.margin)}" if change.margin else "")
    return Cell(number(found.mean), note, _tone(found))


def _tone(found: Difference) -> str:
    return found.verdict.value if found.verdict in (Verdict.HIGHER, Verdict.LOWER) else ""


def _change_tile(name: str, found: Difference, say: Words) -> Tile:
    value, verdict = signed(found.figures()["difference"]), say(f"verdict.{found.verdict}")
    note = f"{number(found.baseline)} → {number(found.mean)}\n{verdict}"
    return Tile(say(f"measure.{name}"), value, note, _tone(found))


def _range_tile(name: str, found: list[Difference], values: list[str], say: Words) -> Tile:
    ends = f"{number(found[0].mean)} → {number(found[-1].mean)}"
    note = say("sweep.ends", first=values[0], last=values[-1])
    return Tile(say(f"measure.{name}"), ends, note, "range")


def _curves(comparison: Comparison, cohort: Cohort, say: Words) -> list[Block]:
    sides = comparison.sides
    colours = [_blend(index / max(1, len(sides) - 1)) for index in range(len(sides))]

    def line(side: Side, colour: str, key: str) -> Line:
        band = f"{side.name} {say('band')}" if len(sides) <= 2 else ""
        return Line(side.name, colour, side.matching(cohort).by_day(reader(key)), band)

    def chart(key: str) -> Chart:
        lines = [line(side, colour, key) for side, colour in zip(sides, colours, strict=True)]
        figure = figures.by_day(lines, say("axis.day"), say(f"axis.{key}"))
        return Chart("curve", figure, title=say(f"chart.{key}"))

    return [chart(key) for key in _CURVES]


def _blend(warmth: float) -> str:
    channels = (cold + (warm - cold) * warmth for cold, warm in zip(_COLD, _WARM, strict=True))
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)
