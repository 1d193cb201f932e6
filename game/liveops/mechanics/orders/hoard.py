"""A served order may call up a harder one, which pays a bundle of pieces on top of its coins."""

from functools import cached_property
from typing import Any

from game.content.liveops.special_orders import HoardOrderRow
from game.core.activities.progress import HoardProgress
from game.core.activities.state import Edition
from game.core.orders.dealing import fill_trays
from game.core.orders.demand import energy_in
from game.core.orders.events import OrderOpened, OrderRerolled, OrderServed
from game.core.orders.guests import withdraw
from game.core.orders.state import Order
from game.core.orders.trays import ready_at
from game.liveops.bundles import compose, costs_in
from game.liveops.live import Live
from game.liveops.terms import Mark


class Hoard(Live[HoardProgress]):
    watches = (OrderServed, OrderOpened, OrderRerolled)

    @staticmethod
    def begin(edition: Edition) -> HoardProgress:
        return HoardProgress()

    @cached_property
    def kinds(self) -> dict[str, HoardOrderRow]:
        return {row.strategy: row for row in self.index.hoard_orders[self.id]}

    @property
    def orders(self) -> list[Order]:
        return [order for order in self.state.orders.open if order.id in self.progress.promised]

    def treasures(self) -> list[str]:
        """What its easiest order may pay with, from the cheapest."""
        easiest = min(self.kinds.values(), key=lambda kind: kind.from_level)
        costs = costs_in(self.world, self.index.pools[easiest.pool])
        return sorted(costs, key=costs.__getitem__)

    def summary(self) -> dict[str, Any]:
        promised = self.progress.promised
        orders = [{"id": order.id, "rewards": dict(promised[order.id])} for order in self.orders]
        return {"points": self.progress.served, "orders": orders}

    def mark_on(self, order: Order) -> Mark | None:
        prize = self.progress.promised.get(order.id)
        return Mark(rewards=tuple(prize.items()), hosted=True) if prize else None

    def notice(self, event: OrderServed | OrderOpened | OrderRerolled) -> None:
        promised = self.progress.promised
        if isinstance(event, OrderOpened):
            if kind := self.kinds.get(event.strategy):
                budget = energy_in(self.world.content, event.pieces) * kind.return_percent // 100
                self.enter()
                promised[event.order] = compose(self.world, kind.pool, budget)
            return
        prize = promised.pop(event.order, None)
        if isinstance(event, OrderServed):
            if prize:
                self.earn(1)
                self.award(f"order.{event.order}", prize)
            self._maybe_invite()

    def score(self, points: int) -> None:
        self.progress.served += points

    def clear_away(self) -> None:
        book, leaving = self.state.orders, self.orders
        book.invited = [strategy for strategy in book.invited if strategy not in self.kinds]
        self.progress.promised = {}
        for order in leaving:
            withdraw(self.world, order)
        if leaving:
            fill_trays(self.world)

    def _maybe_invite(self) -> None:
        """One waits for a tray at a time, so that the daily limits count it before the next."""
        state, strategies = self.state, self.world.content.strategies
        waiting = not self.kinds.keys().isdisjoint(state.orders.invited)
        if waiting or len(self.orders) >= self.index.hoards[self.id].most_open:
            return
        for kind in self.kinds.values():
            ready = ready_at(self.world, strategies[kind.strategy]) <= state.now
            eligible = ready and kind.from_level <= state.story.level
            if eligible and state.chance.below("hoard", 100) < kind.percent:
                self.enter()
                state.orders.invited.append(kind.strategy)
                return
