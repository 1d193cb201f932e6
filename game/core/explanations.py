"""Why a drop or an order came out as it did. Kept only while someone asks, and never saved."""

from collections import deque
from collections.abc import Container

from game.base.grid import Cell
from game.base.record import record
from game.base.units import Millis, Ppm

KEPT = 50


@record
class Candidate:
    name: str
    """A piece, a chain, a tier or a number."""
    weight: float
    odds_ppm: Ppm
    chosen: bool


@record
class Decision:
    """One step on the way to the outcome."""

    stage: str
    outcome: str
    """Empty if the stage passed, and left the matter to the next."""
    candidates: tuple[Candidate, ...] = ()
    counters: tuple[tuple[str, int | str], ...] = ()
    """As they stood before the step."""


@record
class DropExplanation:
    at: Millis
    generator: str
    cell: Cell
    piece: str
    stage: str
    decisions: tuple[Decision, ...]


@record
class OrderExplanation:
    at: Millis
    order: int
    strategy: str
    pieces: tuple[str, ...]
    decisions: tuple[Decision, ...]


class Explanations:
    """The latest last."""

    def __init__(self) -> None:
        self.drops: deque[DropExplanation] = deque(maxlen=KEPT)
        self.orders: deque[OrderExplanation] = deque(maxlen=KEPT)

    def keep_order(self, why: OrderExplanation, still_open: Container[int]) -> None:
        """The oldest that has left makes room, as the order that lingers is the one asked about."""
        if len(self.orders) == KEPT:
            gone = (index for index, one in enumerate(self.orders) if one.order not in still_open)
            del self.orders[next(gone, 0)]
        self.orders.append(why)
