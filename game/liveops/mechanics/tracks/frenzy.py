"""A track on which each stage makes every order give more pieces back."""

from typing import Any

from game.content.liveops.tracks import StageRow
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.orders.demand import energy_in
from game.core.orders.events import OrderServed
from game.core.orders.state import Order
from game.liveops.bundles import compose
from game.liveops.events import OrderBonus
from game.liveops.mechanics.tracks.track import Track
from game.liveops.terms import Mark


class Frenzy(Track):
    watches = (OrderServed,)

    @property
    def heat(self) -> StageRow | None:
        """The highest stage reached that gives anything back."""
        reached = self.stages.rows[: self.progress.climb.reached]
        return next((row for row in reversed(reached) if row.return_percent), None)

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"return_percent": self.heat.return_percent if self.heat else 0}

    def mark_on(self, order: Order) -> Mark | None:
        return Mark(return_percent=self.heat.return_percent) if self.heat else None

    def notice(self, event: OrderServed) -> None:
        if (heat := self.heat) and heat.pool:
            budget = energy_in(self.world.content, event.pieces) * heat.return_percent // 100
            bundle = compose(self.world, heat.pool, budget)
            self.world.emit(OrderBonus(self.id, event.order, tuple(bundle.items())))
            grant(self.world, bundle, Cause.ACTIVITY, self.run.edition.theme)
