"""Writes a smoke run as a page for people and as JUnit XML for machines."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from xml.etree import ElementTree

from game import __version__
from game.ui.smoke.runner import Result

_STYLE = """
body { font: 16px system-ui, sans-serif; margin: 2rem; background: #fffaf0; color: #5a2e14 }
h2 { font-size: 1.1rem; margin: 1.5rem 0 .5rem }
h2 span { border-radius: 1em; padding: .1em .7em; color: white; font-size: .85rem }
.passed { background: #3c9c28 } .failed { background: #d8342c } .skipped { background: #8c8074 }
img { width: 420px; margin: 0 .5rem .5rem 0; border-radius: 8px }
pre { white-space: pre-wrap; color: #d8342c }
"""


def status(result: Result) -> str:
    return "skipped" if result.skipped else "failed" if result.failure else "passed"


def summary(results: Sequence[Result]) -> str:
    statuses = [status(result) for result in results]
    return ", ".join(f"{statuses.count(word)} {word}" for word in ("passed", "failed", "skipped"))


def write_report(results: Sequence[Result], out: Path) -> None:
    (out / "index.html").write_text(_page(results), encoding="utf-8")
    ElementTree.ElementTree(_junit(results)).write(out / "junit.xml", "utf-8", True)


def _page(results: Sequence[Result]) -> str:
    title = f"Hearthvale {__version__} smoke test: {summary(results)}"
    lines = [
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>',
        f"<style>{_STYLE}</style><h1>{title}</h1>",
    ]
    for result in results:
        word = status(result)
        lines.append(f'<h2><span class="{word}">{word}</span> {result.name.replace("_", " ")}</h2>')
        if result.failure:
            lines.append(f"<pre>{escape(result.failure)}</pre>")
        lines += [
            f'<a href="{photo}"><img src="{photo}" alt="{photo}"></a>' for photo in result.photos
        ]
    return "\n".join(lines) + "\n"


def _junit(results: Sequence[Result]) -> ElementTree.Element:
    suite = ElementTree.Element(
        "testsuite",
        name="smoke",
        tests=str(len(results)),
        failures=str(sum(bool(result.failure) for result in results)),
        errors="0",
        skipped=str(sum(result.skipped for result in results)),
        time=f"{sum(result.seconds for result in results):.2f}",
    )
    for result in results:
        case = ElementTree.SubElement(
            suite, "testcase", classname="smoke", name=result.name, time=f"{result.seconds:.2f}"
        )
        if result.failure:
            last_line = result.failure.strip().splitlines()[-1]
            ElementTree.SubElement(case, "failure", message=last_line).text = result.failure
        elif result.skipped:
            ElementTree.SubElement(case, "skipped", message="an earlier step failed")
    return suite
