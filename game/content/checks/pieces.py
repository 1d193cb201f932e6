"""Chains have no gaps, a piece has one use at most, and whatever it gives exists."""

from game.content.checks.report import Report
from game.content.chests import CHOICES
from game.content.content import Content
from game.content.economy import CURRENCIES


def check_pieces(content: Content, report: Report) -> None:
    for chain in content.chains.values():
        for expected, row in enumerate(chain, 1):
            if row.level != expected:
                report.add(row, "level", f"chain {row.chain} needs level {expected} here")
                break
    for row in content.tables.pieces:
        if row.id in CURRENCIES:
            report.add(row, "id", "is the name of a currency")
        if (row.order_weight or row.instant_order) and not row.price:
            report.add(row, "price", "must be above zero for a piece that orders ask for")
        if row.bubble_percent and not row.gems:
            report.add(row, "gems", "must be above zero for a piece that bubbles")
    report.require_pieces(content.tables.merging, "burst_piece", "reward_piece")
    _check_uses(content, report)
    _check_chests(content, report)


def _check_uses(content: Content, report: Report) -> None:
    taken: dict[str, str] = {}
    for use, rows in (
        ("generator", content.generators),
        ("resource", content.resources),
        ("chest", content.chests),
        ("choice chest", content.choice_chests),
        ("card pack", content.card_packs),
        ("tool", content.tools),
        ("token", content.liveops.tokens),
        ("tool to send home", content.liveops.exports),
    ):
        for piece, row in rows.items():
            report.require_pieces(row, "id")
            if taken.setdefault(piece, use) != use:
                report.add(row, "id", f"is a {taken[piece]} already")


def _check_chests(content: Content, report: Report) -> None:
    for chest in content.tables.chests:
        report.require_pieces(chest, "fixed", "pool")
        fixed = sum(chest.fixed.values())
        if fixed > chest.taps:
            report.add(chest, "taps", f"is too few for the {fixed} fixed pieces")
        if fixed < chest.taps and not any(chest.pool.values()):
            report.add(chest, "pool", "needs a weight above zero, for the taps after the fixed")
    for choice in content.tables.choice_chests:
        report.require_pieces(choice, "pool")
        if sum(map(bool, choice.pool.values())) < CHOICES:
            report.add(choice, "pool", f"needs {CHOICES} pieces with a weight above zero")
