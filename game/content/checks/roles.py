"""Pieces that are named by role must exist in every theme that can meet them."""

from collections.abc import Iterable

from game.content.checks.report import Report
from game.content.content import Content
from game.content.economy import Rewards
from game.content.fields import Row


def require_roles(
    content: Content, report: Report, row: Row, field: str, roles: Iterable[str], activity: str
) -> None:
    for role in roles:
        for theme in content.liveops.themes_of(activity):
            if content.liveops.piece_for(theme, role) not in content.pieces:
                report.add(row, field, f"there is no piece {theme}{role}, nor {role}")
                break


def require_dressed(content: Content, report: Report, row: Row, field: str, activity: str) -> None:
    """Checks rewards that may name roles. A fault is told once, however many themes share it."""
    rewards: Rewards = getattr(row, field)
    before = len(report.problems)
    for theme in content.liveops.themes_of(activity):
        if len(report.problems) == before:
            report.require_rewards(row, content.liveops.dressed(theme, rewards), field)
