"""A page that needs nothing but a browser: its style, its data and plotly.js are all inside."""

from collections.abc import Sequence
from importlib.resources import files
from importlib.util import find_spec, module_from_spec
from typing import NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined

from game import __version__
from game.base.errors import InputError
from game.lab.report.figures import Figure
from game.lab.report.watch import Alert
from game.lab.report.words import Words

PAGE = "report.html"
MARK = '<meta name="generator" content="Hearthvale'
"""Near the top of every page, so that a later run knows that it may replace it."""


class Chart(NamedTuple):
    key: str
    """Its texts are chart.KEY and chart.KEY.how."""
    figure: Figure | None
    """None when there is nothing to draw."""
    wide: bool = False
    title: str = ""
    """In place of its key's."""


class Cell(NamedTuple):
    text: str
    note: str = ""
    tone: str = ""
    """A class of the style sheet."""


class Table(NamedTuple):
    key: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    title: str = ""


Block = Chart | Table


class View(NamedTuple):
    """What the page shows while one cohort is chosen."""

    label: str
    players: int
    sections: dict[str, list[Block]]


class Tile(NamedTuple):
    label: str
    value: str
    note: str
    tone: str = ""


class Finding(NamedTuple):
    section: str
    """Where the page shows more."""
    title: str
    lines: Sequence[str]
    tone: str = ""


class Page(NamedTuple):
    title: str
    subtitle: str
    tiles: Sequence[Tile]
    alerts: Sequence[tuple[str, Sequence[Alert]]]
    """By side. The only side of a simulation has no name."""
    views: Sequence[View]
    command: str
    fingerprints: Sequence[tuple[str, str]]
    files: Sequence[str]
    notes: Sequence[str] = ()
    findings: Sequence[Finding] = ()
    """They open a page that has no alerts."""


def render(page: Page, words: Words) -> bytes:
    jinja = Environment(
        loader=FunctionLoader(_template),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    jinja.tests["chart"] = lambda block: isinstance(block, Chart)
    html = jinja.get_template(PAGE).render(
        page=page,
        say=words,
        language=words.locale.language,
        version=__version__,
        style=_template("report.css"),
        script=_template("report.js"),
        plotly=plotly_js(),
    )
    return html.encode(errors="replace")


def plotly_js() -> str:
    """Found without importing plotly, so that a packaged build needs this one file of it."""
    try:
        if (spec := find_spec("plotly")) is None:
            raise ImportError("it is not installed")
        package = files(module_from_spec(spec))
        return (package / "package_data" / "plotly.min.js").read_text(encoding="utf-8")
    except (ImportError, OSError) as error:
        raise InputError(
            f"the charts need plotly.min.js from the package plotly: {error}"
        ) from None


def _template(name: str) -> str:
    return (files("game.lab.report") / "templates" / name).read_text(encoding="utf-8")
