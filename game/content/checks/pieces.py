"""Chains have no gaps, and whatever a piece gives exists."""

from game.content.checks.report import Report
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
    for generator in content.tables.generators:
        report.require(generator, "id", [generator.id], content.pieces, "piece")
        report.require(generator, "main_drops", generator.main_drops, content.pieces, "piece")
        report.require(generator, "side_drops", generator.side_drops, content.pieces, "piece")
        if not any(generator.main_drops.values()):
            report.add(generator, "main_drops", "needs a drop with a weight above zero")
        if generator.energy > content.tables.wallet.energy_cap:
            report.add(
                generator, "energy", "is over the energy cap, so waiting never pays for a tap"
            )
        for piece in generator.side_drops:
            if piece in generator.main_drops:
                report.add(generator, "side_drops", f"{piece} is a main drop already")
        higher = content.merges_into.get(generator.id)
        if higher and not content.makes[generator.id] <= content.makes.get(higher, frozenset()):
            # Or merging two generators could strand an open order.
            report.add(generator, "id", f"merges into {higher}, which must make all that it makes")
    for resource in content.tables.resources:
        report.require(resource, "id", [resource.id], content.pieces, "piece")
        if resource.id in content.generators:
            report.add(resource, "id", "is a generator already")
