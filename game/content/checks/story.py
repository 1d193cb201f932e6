"""The story can be played to its end, and every build and level has its row."""

from graphlib import CycleError, TopologicalSorter

from game.content.checks.report import Report
from game.content.content import Content
from game.content.features import Feature
from game.content.story import FUND, BuildPointRow, BuildPriceRow, LevelRow, PopupKind


def check_story(content: Content, report: Report) -> None:
    tables = content.tables
    for chapter in tables.chapters:
        if not content.chapter_points[chapter.id]:
            report.add(chapter, "id", "has no build points")
        _check_points(content, report, content.chapter_points[chapter.id])
    for point in tables.build_points:
        report.require(point, "chapter", [point.chapter], content.chapter_points, "chapter")
        if point.id == FUND:
            report.add(point, "id", "is the name of the valley fund")
    report.require_numbered(tables.levels, "level")
    rewarding: list[LevelRow | BuildPriceRow] = [*tables.levels, *tables.build_prices]
    for row in rewarding:
        if row.rewards:
            report.require_rewards(row, row.rewards)
    funded = range(len(content.build_number) + 1, tables.story.last_build + 1)
    if unpriced := next((build for build in funded if build not in content.build_prices), None):
        report.add(tables.story, "last_build", f"the build prices have no row for build {unpriced}")
    for feature in Feature:
        if feature not in content.unlocks:
            report.add(tables.unlocks[-1], "feature", f"the table needs a row for {feature}")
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
