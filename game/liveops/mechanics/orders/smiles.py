"""Orders carry smiles, and a jar of smiles buys pieces that the open orders lack."""

from typing import Any

from game.content.content import for_level
from game.core.activities.progress import SmilesProgress
from game.core.activities.state import Edition
from game.core.orders.demand import difficulty_of, energy_in
from game.core.orders.events import OrderServed
from game.core.orders.state import Order
from game.liveops.bundles import compose
from game.liveops.events import SmilesEarned
from game.liveops.live import Gauge, Live, Mark


class Smiles(Live[SmilesProgress]):
    watches = (OrderServed, SmilesEarned)

    @staticmethod
    def begin(edition: Edition) -> SmilesProgress:
        return SmilesProgress()

    @property
    def target(self) -> int:
        targets = self.index.smiles[self.id].targets
        return targets[min(self.progress.jars, len(targets) - 1)]

    @property
    def gauge(self) -> Gauge:
        return Gauge(self.progress.smiles, self.target)

    def summary(self) -> dict[str, Any]:
        return {"points": self.progress.smiles, "stage": self.progress.jars}

    def mark_on(self, order: Order) -> Mark | None:
        smiles = self._smiles_for(order.pieces, order.tray)
        return Mark(smiles) if smiles else None

    def settle_in(self) -> None:
        self.state.orders.by_event_weight = True

    def clear_away(self) -> None:
        self.state.orders.by_event_weight = False

    def notice(self, event: OrderServed | SmilesEarned) -> None:
        """By way of an event, as other activities both give smiles and count them."""
        if isinstance(event, SmilesEarned):
            self.progress.energy += event.energy
            self.earn(event.smiles)
        elif smiles := self._smiles_for(event.pieces, event.tray):
            self.world.emit(SmilesEarned(smiles, energy_in(self.world.content, event.pieces)))

    def score(self, points: int) -> None:
        progress = self.progress
        progress.smiles += points
        while progress.smiles >= self.target:
            bundle = compose(self.world, self.index.smiles[self.id].pool, self._budget())
            progress.smiles -= self.target
            progress.jars += 1
            progress.energy = 0
            self.award(f"jar.{progress.jars}", bundle)

    def _smiles_for(self, pieces: tuple[str, ...], tray: int | None) -> int:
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
