"""The story can be played to its end, and every build and level has its row."""

from graphlib import CycleError, TopologicalSorter
from itertools import product

from game.content.checks.report import Report
from game.content.content import Content
from game.content.dialogue import Cue, DialogueRow
from game.content.economy import Currency
from game.content.problems import Problem
from game.content.story import (
    BuildPointRow,
    BuildPriceRow,
    LevelCurve,
    LevelMode,
    LevelRow,
    WelcomeRow,
)

_NEEDS = {
    Cue.OPENING: ("chapter",),
    Cue.BEFORE: ("chapter", "point"),
    Cue.AFTER: ("chapter", "point"),
    Cue.BUILD: ("chapter", "build"),
    Cue.CLOSING: ("chapter",),
    Cue.FRIENDSHIP: ("friend", "level"),
}
"""The fields that a dialogue with this cue has. It has no others."""


def check_story(content: Content, report: Report) -> None:
    tables, story = content.tables, content.story
    if not any(chapter.enabled for chapter in tables.chapters):
        report.add(tables.chapters[0], "enabled", "at least one chapter must be switched on")
    for chapter in tables.chapters:
        if not story.chapter_points[chapter.id]:
            report.add(chapter, "id", "has no build points")
        _check_points(content, report, story.chapter_points[chapter.id])
    for point in tables.build_points:
        report.require_field(point, "chapter", story.chapters, "chapter")
        report.require_field(point, "minigame", story.minigames, "minigame")
    for candidate in tables.candidates:
        report.require_field(candidate, "chapter", story.chapters, "chapter")
    _check_prices(content, report)
    _check_gates(content, report)
    for dialogue in tables.dialogues:
        _check_dialogue(content, report, dialogue)
    for line in tables.lines:
        report.require_field(line, "dialogue", story.dialogues, "dialogue")
        report.require_field(line, "speaker", story.cast, "member of the cast")
    for customer in tables.customers:
        report.require_field(customer, "id", story.cast, "member of the cast")


def missing_talks(content: Content) -> list[Problem]:
    """Friendship levels with no dialogue. Only `check` asks, so play can start without one."""
    report, settings = Report(content), content.tables.friends
    for friend, level in product(settings.friends, content.meta.friendship):
        if (friend, level) not in content.story.talks:
            row = f"cue {Cue.FRIENDSHIP}, friend {friend} and level {level}"
            report.add(settings, "friends", f"there is no talk: add a dialogue with {row}")
    return report.problems


def playable_points(content: Content) -> list[BuildPointRow]:
    """The points of every chapter that some player could enter, in the order of their rows."""
    tested = {row.chapter for row in content.tables.candidates}
    chapters = (row.id for row in content.tables.chapters if row.enabled or row.id in tested)
    return [point for chapter in chapters for point in content.story.chapter_points[chapter]]


def _check_points(content: Content, report: Report, points: list[BuildPointRow]) -> None:
    requires = {point.id: point.requires for point in points}
    in_order, earlier = True, set[str]()
    for previous, point in zip([None, *points], points, strict=False):
        if not earlier.issuperset(point.requires):
            in_order = False
            report.require(
                point, "requires", point.requires, requires, "build point in its chapter"
            )
        earlier.add(point.id)
        if previous and previous.sort == point.sort:
            report.add(point, "sort", f"is the same as that of {previous.id}")
    if in_order:
        return  # Points that need only earlier ones cannot form a cycle.
    try:
        TopologicalSorter(requires).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        first = content.story.points[cycle[0]]
        report.add(first, "requires", f"forms a cycle: {' needs '.join(cycle)}")


def _check_prices(content: Content, report: Report) -> None:
    tables = content.tables
    for number, point in enumerate(playable_points(content), 1):
        if number not in content.story.builds:
            report.add(point, "sort", f"the build prices have no row for build {number}")
    report.require_numbered(tables.levels, "level")
    for welcome in tables.welcome:
        if not 1 < welcome.level <= len(tables.levels):
            report.add(
                welcome, "level", f"is never reached by a level-up; use 2 to {len(tables.levels)}"
            )
    rewarding: list[LevelRow | BuildPriceRow | WelcomeRow]
    rewarding = [*tables.levels, *tables.build_prices, *tables.welcome]
    for row in rewarding:
        if row.rewards:
            report.require_rewards(row, row.rewards)


def _check_gates(content: Content, report: Report) -> None:
    """Skipped under the listed curve, so that unused gates never hinder retuning the coins."""
    tables, coins = content.tables, content.story.gates.coins
    if tables.story.level_curve is not LevelCurve.TRIANGULAR:
        return
    if tables.story.level_mode is LevelMode.EXP and not tables.story.exp_per_build:
        report.add(tables.story, "exp_per_build", "must be above zero for the triangular curve")
    values = {row.id: row.amount for row in tables.resources if row.currency is Currency.COIN}
    for gate in tables.gates:
        report.require_field(gate, "piece", values, "coin piece")
        if gate.piece in values and coins[gate.id] < 1:
            report.add(gate, "buffer", f"must be below {values[gate.piece]}, the piece's value")
    for pattern in tables.gate_patterns:
        report.require(pattern, "gates", pattern.gates, coins, "gate")
    first = min(tables.gate_patterns, key=lambda row: row.from_level)
    if first.from_level != 1:
        report.add(first, "from_level", "the table needs a row from level 1")


def _check_dialogue(content: Content, report: Report, row: DialogueRow) -> None:
    story, needs = content.story, _NEEDS.get(row.cue, ())
    for field in ("chapter", "point", "build", "friend", "level"):
        if (getattr(row, field) is None) == (field in needs):
            fault = "is needed by" if field in needs else "does not go with"
            report.add(row, field, f"{fault} the cue {row.cue}")
    report.require_field(row, "chapter", story.chapters, "chapter")
    if (points := story.chapter_points.get(row.chapter or "")) is not None:
        if row.point:
            report.require_field(row, "point", [p.id for p in points], "build point in its chapter")
        if row.build and row.build > len(points):
            report.add(row, "build", f"its chapter has only {len(points)} builds")
    report.require_field(row, "friend", story.cast, "member of the cast")
    if (talk := story.talks.get((row.friend or "", row.level), row)) is not row:
        report.add(row, "level", f"{talk.id} is also the talk with {row.friend} at this level")
    for line in story.lines.get(row.id, ()):
        if line.new_outfit and not (row.friend and line.speaker == row.friend):
            report.add(line, "new_outfit", "goes only with a friend's own line in their talk")
    if row.id not in story.lines:
        report.add(row, "id", "has no lines")
