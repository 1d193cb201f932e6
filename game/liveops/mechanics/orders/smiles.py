"""Orders carry smiles, and a jar of smiles buys pieces that the open orders lack."""

from functools import cached_property
from typing import Any

from game.base.rows import for_level, nth_or_last
from game.core.activities.progress import SmilesProgress
from game.core.activities.state import Edition
from game.core.orders.demand import difficulty_of, energy_in
from game.core.orders.events import OrderOpened, OrderServed
from game.core.orders.state import Order
from game.liveops.bundles import compose
from game.liveops.events import SmilesEarned
from game.liveops.live import Live
from game.liveops.mechanics.orders.smile_batches import Batches
from game.liveops.terms import Gauge, Mark


class Smiles(Live[SmilesProgress]):
    watches = (OrderServed, OrderOpened, SmilesEarned)

    @staticmethod
    def begin(edition: Edition) -> SmilesProgress:
        return SmilesProgress()

    @cached_property
    def batches(self) -> Batches | None:
        in_batches = self.index.smiles[self.id].batches
        return Batches(self.world, self.id, self.progress) if in_batches else None

    @property
    def target(self) -> int:
        if self.progress.batch_target:
            return self.progress.batch_target
        targets = self.index.smiles[self.id].targets
        return nth_or_last(targets, self.progress.jars)

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.progress.smiles, self.target)

    def summary(self) -> dict[str, Any]:
        return {"points": self.progress.smiles, "stage": self.progress.jars}

    def mark_on(self, order: Order) -> Mark | None:
        smiles = self._smiles_for(order.id, order.pieces, order.tray)
        return Mark(smiles) if smiles else None

    def set_up(self) -> None:
        self.state.orders.by_event_weight = True
        if self.batches:
            self.batches.take_up()
        else:
            self._end_batches()

    def clear_away(self) -> None:
        self.state.orders.by_event_weight = False
        self.state.orders.steady_trays.pop(self.id, None)

    def notice(self, event: OrderServed | OrderOpened | SmilesEarned) -> None:
        """Smiles arrive as an event, since other activities both give them and count them."""
        if isinstance(event, SmilesEarned):
            self.progress.energy += event.energy
            self.earn(event.smiles)
        elif isinstance(event, OrderOpened):
            if self.batches:
                self.batches.welcome(event.order)
        elif smiles := self._smiles_for(event.order, event.pieces, event.tray):
            self.world.emit(SmilesEarned(smiles, energy_in(self.world.content, event.pieces)))

    def score(self, points: int) -> None:
        progress = self.progress
        progress.smiles += points
        while progress.smiles >= self.target:
            progress.smiles -= self.target
            if self.batches:
                self.batches.deal()
                bundle = self.batches.prize()
            else:
                bundle = compose(self.world, self.index.smiles[self.id].pool, self._budget())
            progress.jars += 1
            progress.energy = 0
            self.award(f"jar.{progress.jars}", bundle)

    def _end_batches(self) -> None:
        self.state.orders.steady_trays.pop(self.id, None)
        self.progress.batch_target, self.progress.marks = 0, {}

    def _smiles_for(self, order: int, pieces: tuple[str, ...], tray: int | None) -> int:
        if self.batches:
            return self.progress.marks.get(order, 0)
        if tray is None:
            return 0
        content = self.world.content
        difficulty = difficulty_of(content, pieces)
        reached = [row for row in content.tables.smile_marks if row.from_difficulty <= difficulty]
        return max(reached, key=lambda row: row.from_difficulty).smiles if reached else 0

    def _budget(self) -> int:
        tables, row = self.world.content.tables, self.index.smiles[self.id]
        budgets = {one.smiles: one.budget for one in tables.smile_budgets}
        rate = for_level(tables.smile_returns, self.state.story.level)
        earned = self.progress.energy * rate.percent // 100 if rate else 0
        return max(row.least_budget, min(earned, budgets.get(self.target, row.most_budget)))
