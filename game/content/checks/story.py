"""The story can be played to its end, and every build and level has its row."""

from graphlib import CycleError, TopologicalSorter

from game.content.checks.report import Report
from game.content.content import Content
from game.content.economy import CURRENCIES, MAX_PIECES_IN_A_REWARD
from game.content.story import BuildPointRow, BuildPriceRow, LevelRow, PopupKind


def check_story(content: Content, report: Report) -> None:
    tables = content.tables
    for chapter in tables.chapters:
        if not content.chapter_points[chapter.id]:
            report.add(chapter, "id", "has no build points")
        _check_points(content, report, content.chapter_points[chapter.id])
    for point in tables.build_points:
        report.require(point, "chapter", [point.chapter], content.chapter_points, "chapter")
    for expected, level in enumerate(sorted(tables.levels, key=lambda row: row.level), 1):
        if level.level != expected:
            report.add(level, "level", f"level {expected} has no row")
            break
    rewarding: list[LevelRow | BuildPriceRow] = [*tables.levels, *tables.build_prices]
    for row in rewarding:
        _check_rewards(content, report, row)
    for kind in PopupKind:
        if kind not in content.popup_weights:
            report.add(tables.popups[-1], "kind", f"the table needs a row for {kind}")


def _check_points(content: Content, report: Report, points: list[BuildPointRow]) -> None:
    requires = {point.id: point.requires for point in points}
    for previous, point in zip([None, *points], points, strict=False):
        report.require(point, "requires", point.requires, requires, "build point in its chapter")
        if previous and previous.sort == point.sort:
            report.add(point, "sort", f"is the same as that of {previous.id}")
        if (number := content.build_number[point.id]) not in content.build_prices:
            report.add(point, "sort", f"the build prices have no row for build {number}")
    try:
        TopologicalSorter(requires).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        report.add(content.points[cycle[0]], "requires", f"forms a cycle: {' needs '.join(cycle)}")


def _check_rewards(content: Content, report: Report, row: LevelRow | BuildPriceRow) -> None:
    known = [*CURRENCIES, *content.pieces]
    report.require(row, "rewards", row.rewards, known, "currency or piece")
    for item, amount in row.rewards.items():
        if item in content.pieces and amount > MAX_PIECES_IN_A_REWARD:
            report.add(row, "rewards", f"gives over {MAX_PIECES_IN_A_REWARD} of {item}")
