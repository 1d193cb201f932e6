"""A short row of orders, one after another, against a clock that starts at signing up."""

from functools import cached_property
from typing import Any

from game.base.units import SECOND, Millis, ceil_div
from game.content.economy import Currency
from game.content.liveops.special_orders import RungRow
from game.core.activities.progress import LadderProgress
from game.core.activities.state import Edition, Status
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.orders.demand import energy_in
from game.core.orders.events import OrderServed
from game.core.orders.generation import pieces_for
from game.core.orders.guests import open_order, withdraw
from game.core.orders.state import Order
from game.liveops.events import OrderBonus, SmilesEarned
from game.liveops.live import Live
from game.liveops.terms import Gauge, Mark


class Ladder(Live[LadderProgress]):
    watches = (OrderServed,)
    needs_signup = True

    @staticmethod
    def begin(edition: Edition) -> LadderProgress:
        return LadderProgress()

    @cached_property
    def rungs(self) -> list[RungRow]:
        return self.index.rungs[self.id]

    @property
    def time_allowed(self) -> Millis:
        """For a player who signs up now."""
        duration = self.index.ladders[self.id].duration_s * SECOND
        ends_at = self.run.ends_at
        return duration if ends_at is None else min(duration, ends_at - self.now)

    @property
    def order(self) -> Order | None:
        """It stands beside the trays, with the activity's id for its strategy."""
        return next((order for order in self.state.orders.open if order.strategy == self.id), None)

    @property
    def gauge(self) -> Gauge | None:
        return None if self.complete else Gauge(self.progress.served, len(self.rungs))

    @property
    def complete(self) -> bool:
        return self.progress.served >= len(self.rungs)

    @property
    def completion(self) -> Gauge:
        return Gauge.capped(self.progress.served, len(self.rungs))

    def summary(self) -> dict[str, Any]:
        return {"points": self.progress.served, "order": self.order.id if self.order else None}

    def mark_on(self, order: Order) -> Mark | None:
        return self._mark(order.pieces) if order.strategy == self.id and not self.complete else None

    def join(self, choice: str | None) -> None:
        self.run.ends_at = self.now + self.time_allowed
        self._ask()

    def set_up(self) -> None:
        if self.run.status is Status.RUNNING and not self.order and not self.complete:
            self._ask()

    def notice(self, event: OrderServed) -> None:
        if event.strategy != self.id or self.complete:
            return
        mark = self._mark(event.pieces)
        self.world.emit(OrderBonus(self.id, event.order, mark.rewards))
        grant(self.world, dict(mark.rewards), Cause.ACTIVITY, self.run.edition.theme)
        if mark.smiles:
            self.world.emit(SmilesEarned(mark.smiles, energy_in(self.world.content, event.pieces)))
        self.earn(1)

    def score(self, points: int) -> None:
        self.progress.served += points
        if self.complete:
            self.award_grand_prize()
        elif not self.order:
            self._ask()

    def clear_away(self) -> None:
        while order := self.order:
            withdraw(self.world, order)

    def _ask(self) -> None:
        levels = self.rungs[self.progress.served].difficulties
        pieces = pieces_for(self.world, ((level, range(level, level + 1)) for level in levels))
        open_order(self.world, pieces, self.id)

    def _mark(self, pieces: tuple[str, ...]) -> Mark:
        rung = self.rungs[self.progress.served]
        energy = ceil_div(energy_in(self.world.content, pieces) * rung.return_percent, 100)
        return Mark(rung.smiles, ((Currency.ENERGY.value, energy),) if energy else (), hosted=True)
