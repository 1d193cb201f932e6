"""Every contest has rivals with names, and rounds or stages that can be won."""

from game.base.rows import grouped
from game.content.checks.report import Report
from game.content.content import Content
from game.content.liveops.contests import MOST_RACERS, MOST_RANKED, NamePart


def check_contests(content: Content, report: Report) -> None:
    _check_rivals(content, report)
    _check_rounds(content, report)
    _check_escapes(content, report)


def _check_rivals(content: Content, report: Report) -> None:
    tables, index = content.tables, content.liveops
    for tier in tables.rivals:
        report.require_range(tier, "ratio_min", "ratio_max")
        report.require_range(tier, "offset_min", "offset_max")
    for activity, tiers in index.rivals.items():
        most = (MOST_RACERS if activity in index.rounds else MOST_RANKED) - 1
        if not 1 <= sum(tier.count for tier in tiers) <= most:
            report.add(tiers[-1], "count", f"{activity} needs from 1 to {most} rivals in all")
    contests = [row for row in tables.activities if row.id in {*index.rivals, *index.escapes}]
    if contests and {word.part for word in tables.rival_words} != set(NamePart):
        problem = "rivals need both parts of a name in contests/names.json"
        report.add(contests[0], "mechanic", problem)
    for place in tables.places:
        report.require_rewards(place, place.rewards)


def _check_rounds(content: Content, report: Report) -> None:
    index = content.liveops
    for rounds in index.rounds.values():
        report.require_numbered(rounds, "round")
    for row in content.tables.rounds:
        tiers = (tier for tier in index.rivals.get(row.activity, ()) if tier.count and tier.initial)
        if any(tier.initial + tier.offset_max >= row.goal for tier in tiers):
            report.add(row, "goal", "must be above every rival's initial score")
        for field in ("first", "second", "third", "milestone"):
            report.require_rewards(row, getattr(row, field), field)
        if row.third and not row.second:
            report.add(row, "second", "needs a prize, as third has one")


def _check_escapes(content: Content, report: Report) -> None:
    tables = content.tables
    for escape in tables.escapes:
        report.require_range(escape, "speed_min", "speed_max")
    for route in grouped(tables.chambers, lambda row: (row.activity, row.difficulty)).values():
        report.require_numbered(route, "stage")
    for chamber in tables.chambers:
        report.require_rewards(chamber, chamber.rewards)
