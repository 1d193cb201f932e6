"""Every tray can deal, and everything that an order asks for can be made."""

from collections.abc import Iterable

from game.content.checks.order_models import check_order_models
from game.content.checks.report import Report
from game.content.content import Content
from game.content.features import StateValue
from game.content.fields import Row
from game.content.orders import INSTANT, INVITED, MAX_PIECES_IN_AN_ORDER, OVER_LIMIT, TUTORIAL

_MAX_CARDS = 1000
_MAX_DIFFICULTY = 100


def check_orders(content: Content, report: Report) -> None:
    tables, settings = content.tables, content.tables.orders
    _check_makeable(content, report, settings, "fallback_piece", [settings.fallback_piece])
    if not settings.walk_keep + settings.walk_down + settings.walk_up:
        report.add(settings, "walk_keep", "the three walk weights cannot all be zero")
    report.require(settings, "chain_limits", settings.chain_limits, content.chains, "chain")
    for field in ("state_value", "state_divisor"):
        if getattr(settings, field) not in (0, *StateValue):
            report.add(settings, field, f"must be from {min(StateValue)} to {max(StateValue)}")
    for size in tables.order_sizes:
        if size.size > MAX_PIECES_IN_AN_ORDER:
            report.add(size, "size", f"an order holds {MAX_PIECES_IN_AN_ORDER} pieces at most")
        if size.cards > _MAX_CARDS:
            report.add(size, "cards", f"must be {_MAX_CARDS} at most")
    for order in tables.tutorial_orders:
        _check_makeable(content, report, order, "pieces", order.pieces)
        if not 1 <= len(order.pieces) <= MAX_PIECES_IN_AN_ORDER:
            report.add(order, "pieces", f"needs 1 to {MAX_PIECES_IN_AN_ORDER} pieces")
        if order.level >= settings.tutorial_ends_at_level:
            message = f"is never dealt: the script ends at level {settings.tutorial_ends_at_level}"
            report.add(order, "level", message)
    for pack in tables.order_packs:
        report.require_pieces(pack, "id")
        report.require_range(pack, "min_score", "max_score")
    _check_strategies(content, report)
    _check_trays(content, report)
    check_order_models(content, report)


def _check_makeable(
    content: Content, report: Report, row: Row, field: str, pieces: Iterable[str]
) -> None:
    report.require_pieces(row, field)
    for piece in pieces:
        if piece in content.pieces and not content.makers_of(piece):
            report.add(row, field, f"no generator makes {piece}")
        elif piece in content.pieces and not content.pieces[piece].price:
            report.add(row, field, f"{piece} has no price")


def _check_strategies(content: Content, report: Report) -> None:
    ranges = content.tables.ranges
    from_start = {row.group for row in ranges if row.from_level == 1 and row.from_state_value == 0}
    for strategy in content.tables.strategies:
        if strategy.id in (TUTORIAL, INVITED, INSTANT, OVER_LIMIT):
            report.add(strategy, "id", "is built in and takes no row")
        if strategy.ranges not in from_start:
            message = f"the ranges table has no row of group {strategy.ranges} from level 1"
            report.add(strategy, "ranges", message)
    in_use = {strategy.ranges for strategy in content.tables.strategies}
    for row in ranges:
        report.require(row, "group", [row.group], in_use, "strategy that uses group")
        for slot, field in enumerate(("first_max", "other_max")):
            if not row.span(slot) or row.span(slot)[-1] > _MAX_DIFFICULTY:
                report.add(row, field, f"must be from its minimum to {_MAX_DIFFICULTY}")


def _check_trays(content: Content, report: Report) -> None:
    for tray in content.trays:
        known = [TUTORIAL, INVITED, *content.strategies]
        report.require(tray, "strategies", tray.strategies, known, "strategy")
        if not tray.strategies:
            report.add(tray, "strategies", "needs at least one strategy")
    tireless = {
        row.id for row in content.tables.strategies if not row.cooldown_s and not row.daily_limit
    }
    if not any(
        content.unlocks.get(t.unlock, 1) == 1 and tireless & set(t.strategies)
        for t in content.trays
    ):
        message = "a tray of level 1 needs a strategy with no cooldown and no daily limit"
        report.add(content.trays[0], "strategies", message)
