"""The ledger's left page: all that its entries brought and cost, added up."""

from functools import partial

from pygame import FRect

from game.content.economy import Rewards
from game.core.economy.rewards import total_of
from game.core.meta.state import Receipt
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, in_rows, inset, stack
from game.ui.kit.widgets import header
from game.ui.meta.screens.history.captions import Shelf
from game.ui.stage import Stage

SPENT = theme.Plate("#ffe4dc", "#ffd0c4", 12, "#e08878", 1.5)

_RECEIVED = theme.Plate("#f4fcdc", "#d2f0a8", 12, "#84c450", 1.5)
_ACROSS, _CHIP = 4, 66


def gains_of(receipt: Receipt) -> dict[str, int]:
    return {item: amount for item, amount in receipt.items if amount > 0}


def costs_of(receipt: Receipt) -> dict[str, int]:
    return {item: -amount for item, amount in receipt.items if amount < 0}


def _totals(entries: list[Receipt]) -> tuple[Rewards, Rewards]:
    return total_of(map(gains_of, entries)), total_of(map(costs_of, entries))


def draw_totals(stage: Stage, rect: FRect, shelf: Shelf, entries: list[Receipt]) -> None:
    inside, kept = Cutter(rect), stage.game.content.tables.meta.receipts_kept
    about = stage.kit.say("history.about", count=kept)
    stage.kit.canvas.paragraph(about, theme.NOTE, inside.bottom(44, 4))
    inside.top(16)
    gains, costs = stage.recall(("totals", shelf), partial(_totals, entries))
    _draw_sum(stage, inside.bottom(100, 20), "paid", SPENT, costs)
    _draw_sum(stage, inside.rest, "received", _RECEIVED, gains)


def _draw_sum(stage: Stage, rect: FRect, topic: str, plate: theme.Plate, sums: Rewards) -> None:
    """The largest first. The last line takes all that is left, and counts what it cannot show."""
    kit, room = stage.kit, inset(rect, 10, 12).move(0, 7)
    kit.canvas.plate(rect, plate)
    header(kit, rect, kit.say(f"history.{topic}"))
    items, most = sorted(sums.items(), key=lambda one: -one[1]), int(room.height // _CHIP)
    before_last = _ACROSS * (most - 1)
    lines = [*in_rows(items[:before_last], _ACROSS), *filter(None, [items[before_last:]])]
    for number, (place, line) in enumerate(
        zip(stack(room, len(lines), 2, _CHIP), lines, strict=True)
    ):
        draw_chips(stage, f"{topic}.{number}", place, dict(line))
    if not items:
        kit.canvas.text(kit.say("history.nothing"), theme.SMALL_LABEL, room)
