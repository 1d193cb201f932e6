"""Checks that every drawing the tables call for exists, and that every drawing renders."""

from pathlib import Path

from game.base.errors import InputError
from game.content.checks.report import Report
from game.content.content import Content
from game.content.problems import Problem
from game.ui.kit.drawings import Drawings
from game.ui.pictures import pictures_of_tables

_TRIAL_PIXELS = 8


def check_art(folder: Path, content: Content | None) -> list[Problem]:
    drawings, problems = Drawings(folder), []
    for name in drawings.names():
        try:
            if drawing := drawings.svg(name):
                drawing.render(_TRIAL_PIXELS)
        except InputError as error:
            file, _, cause = str(error).partition(": ")
            problems.append(Problem(file, cause))
    return problems + missing_art(drawings, content) if content else problems


def missing_art(drawings: Drawings, content: Content) -> list[Problem]:
    report, names = Report(content), set(drawings.names())
    for row, field, name in pictures_of_tables(content):
        # A scene's object needs its SVG even beside a PNG, as the viewBox gives its place.
        if name not in names and (name.startswith(("scenes/", "props/")) or not drawings.png(name)):
            report.add(row, field, f"there is no drawing assets/art/{name}.svg")
    return report.problems
