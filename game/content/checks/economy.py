"""Whatever gems can buy exists and has a price."""

from game.content.checks.report import Report
from game.content.content import Content
from game.content.shop import MOST_DEALS


def check_economy(content: Content, report: Report) -> None:
    tables = content.tables
    report.require_numbered(tables.energy_prices, "purchase")
    report.require_numbered(tables.warehouse, "slot")
    for good in tables.goods:
        report.require_pieces(good, "id")
        report.require(good, "tier", [good.tier], tables.shop.slot_tiers, "slot of tier")
        if good.id in content.pieces and not content.pieces[good.id].gems:
            report.add(good, "id", "has no price in gems in the table of pieces")
    for deal in tables.deals:
        report.require_pieces(deal, "id")
    for deal in tables.deals[MOST_DEALS:]:
        report.add(deal, "id", f"the shop has room for {MOST_DEALS} deals")
    for product in content.tables.products:
        report.require_rewards(product, product.rewards)
