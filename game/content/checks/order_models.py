"""Every cost has one tier, every ratio a batch, and every wave rises and falls."""

from itertools import pairwise

from game.base.rows import grouped
from game.content.checks.report import Report
from game.content.content import Content
from game.content.order_models import Tier, TierRow


def check_order_models(content: Content, report: Report) -> None:
    tables = content.tables
    sets = grouped(tables.tiers, lambda row: row.limits)
    report.require_field(tables.orders, "tier_limits", sets, "set of tiers called")
    for rows in sets.values():
        _check_tiers(report, sorted(rows, key=lambda row: row.tier.rank))
    report.require_numbered(tables.reward_base, "level")
    report.require_numbered(tables.soft_batches, "batch")
    lowest = min(tables.batches, key=lambda row: row.from_ratio_percent)
    if lowest.from_ratio_percent:
        report.add(lowest, "from_ratio_percent", "the table needs a row from 0")
    _check_waves(content, report)
    scripted = tables.phases.guided_orders + tables.phases.preset_orders
    if tables.phases.enabled and scripted > len(tables.tutorial_orders):
        message = f"with guided_orders, is over the {len(tables.tutorial_orders)} scripted orders"
        report.add(tables.phases, "preset_orders", message)


def _check_tiers(report: Report, rows: list[TierRow]) -> None:
    if missing := [tier for tier in Tier if all(row.tier is not tier for row in rows)]:
        report.add(rows[0], "limits", f"{rows[0].limits} needs a row for {' and '.join(missing)}")
        return
    below = 0
    for row in rows:
        if (row.limit is None) != (row.tier is Tier.BOSS):
            report.add(row, "limit", "every tier but the boss needs one, and the boss takes none")
        if row.deal_from <= below:
            report.add(row, "deal_from", f"must be above {below}, the limit of the tier before")
        if row.deal_to < row.deal_from:
            report.add(row, "deal_to", "is below deal_from")
        elif row.limit and row.deal_to > row.limit:
            report.add(row, "deal_to", "is over the tier's limit")
        below = row.limit or below


def _check_waves(content: Content, report: Report) -> None:
    waves = content.tables.waves
    if not any(wave.weight for wave in waves):
        report.add(waves[0], "weight", "at least one wave needs a weight above zero")
    for wave in waves:
        if any(after.rank <= before.rank for before, after in pairwise(wave.rising)):
            report.add(wave, "rising", "each tier must be harder than the one before")
        elif wave.relief.rank >= wave.rising[-1].rank:
            report.add(wave, "relief", "must be easier than the peak")
        for field in ("supplies", "reward"):
            report.require_rewards(wave, getattr(wave, field), field)
