"""The market: what its stalls give and take exists, and each has a product of its own."""

from collections import Counter

from game.content.checks.report import Report
from game.content.content import Content
from game.content.economy import CURRENCIES
from game.content.fields import Row
from game.content.meta.market import StallGoodRow, TradeRow


def check_market(content: Content, report: Report) -> None:
    tables, market = content.tables, content.tables.market
    for field in ("first_rewards", "card_rewards", "card_daily"):
        report.require_rewards(market, getattr(market, field), field)
    report.require_field(market, "exchange_host", content.liveops.activities, "activity")
    report.require_supplies(market, "exchange_token")
    report.require_numbered(tables.piggy_banks, "tier")
    for bank in (row for row in tables.piggy_banks if row.start >= row.full):
        report.add(bank, "start", "must be below full")
    priced: tuple[StallGoodRow | TradeRow, ...] = (*tables.stall_goods, *tables.trades)
    for row in priced:
        payable = {*CURRENCIES, *content.meta.supplies}
        report.require(row, "cost", row.cost, payable, "currency or supply")
    for trade in (row for row in tables.trades if not row.limit):
        if all(trade.rewards.get(item, 0) >= price for item, price in trade.cost.items()):
            report.add(trade, "limit", "is needed, as the trade gives back all that it costs")
    _check_products(content, report)


def _check_products(content: Content, report: Report) -> None:
    """A stall knows its sale by the product, so each must have its own."""
    tables = content.tables
    selling: list[tuple[Row, str]] = [(row, "product") for row in tables.piggy_banks]
    selling += [(tables.market, "first_product"), (tables.market, "card_product")]
    uses = Counter(getattr(row, field) for row, field in selling)
    uses.update(row.id for rows in (content.shelf, tables.packs, tables.pass_tiers) for row in rows)
    uses.update(row.product for row in tables.links)
    for row, field in selling:
        report.require_field(row, field, content.catalogue, "product")
        if uses[getattr(row, field)] > 1:
            report.add(row, field, "is sold elsewhere too")
