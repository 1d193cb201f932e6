"""Puts a bundle of pieces together within a budget: from a pool, or to suit some orders."""

from collections import Counter
from fractions import Fraction

from game.base.chance import Odds
from game.content.economy import Rewards
from game.content.liveops.bundles import PoolRow
from game.core.orders.cost import best_yields, effective_cost
from game.core.orders.demand import lacking, makeable, units_lacking
from game.core.orders.state import Order
from game.core.world import World

_STREAM = "bundles"
_LAST_SLOTS = 2


def costs_in(world: World, pool: PoolRow) -> dict[str, int]:
    """What each piece of the pool takes from a budget, if the player has a use for it."""
    content, within_reach = world.content, makeable(world)
    return {
        row.id: (content.pieces[row.id].equiv_energy if pool.by_energy else 0) or row.score
        for row in content.liveops.pool_pieces[pool.id]
        if row.id in within_reach or row.id not in content.products
    }


def compose(world: World, pool_id: str, budget: int) -> Rewards:
    """Draws a bundle from the pool, worth no more than the budget."""
    pool, chance = world.content.liveops.pools[pool_id], world.state.chance
    costs = {piece: cost for piece, cost in costs_in(world, pool).items() if cost <= budget}
    if not costs:
        return {pool.fallback: 1}
    count = chance.choice(_STREAM, range(pool.fewest, pool.most + 1))
    draft = _Draft(world, pool, costs, budget)
    for slots in range(min(count, budget // min(costs.values())), 0, -1):
        if options := draft.options(slots):
            # The dearer the likelier, or most of the budget would go unspent.
            draft.add(chance.weighted(_STREAM, Odds({one: costs[one] ** 2 for one in options})))
    return dict(sorted(draft.chosen.items()))


def head_start(world: World, orders: list[Order], percent: int) -> Rewards:
    """Pieces that go into these orders, worth as near that share of their cost as will fit."""
    content, yields = world.content, best_yields(world)
    wished = [piece for order in orders for piece in order.pieces]
    budget = effective_cost(content, yields, wished) * percent / 100
    needs = Counter[str]()
    for piece in wished:
        needs[content.pieces[piece].chain] += content.units_of(piece)
    gaps = {chain: units_lacking(world, chain, orders) for chain in needs}
    costs: dict[str, Fraction] = {
        row.id: effective_cost(content, yields, [row.id])
        for piece in wished
        for row in content.chain_of(piece)[: content.pieces[piece].level]
    }
    chosen, given = Counter[str](), Counter[str]()
    # What is lacking comes first. Only then does it double what the player has in stock.
    for room in (gaps, needs):
        for piece in sorted(costs, key=costs.__getitem__, reverse=True):
            chain, units = content.pieces[piece].chain, content.units_of(piece)
            while 0 < costs[piece] <= budget and given[chain] + units <= room[chain]:
                chosen[piece] += 1
                given[chain] += units
                budget -= costs[piece]
    return dict(sorted(chosen.items()))


class _Draft:
    def __init__(self, world: World, pool: PoolRow, costs: dict[str, int], budget: int) -> None:
        self.chosen = Counter[str]()
        self._content, self._pool = world.content, pool
        self._costs, self._budget = costs, budget
        self._cheapest = min(costs.values())
        rows = world.content.liveops.pool_pieces[pool.id]
        self._limits = {row.id: row.most for row in rows if row.most}
        gaps = lacking(world) if pool.favours_orders else ()
        self._highest: dict[str, int] = {}
        """By chain, the units of the highest piece that an order lacks."""
        for piece in sorted(gaps, key=world.content.units_of):
            self._highest[world.content.pieces[piece].chain] = world.content.units_of(piece)
        self._gaps = {chain: units_lacking(world, chain) for chain in self._highest}

    def options(self, slots: int) -> list[str]:
        """The pieces that may be chosen next, with so many still to choose."""
        kinds = len(self.chosen)
        allowed = self.chosen if kinds == self._pool.most_kinds else self._costs
        options = [
            piece
            for piece, cost in self._costs.items()
            if cost <= self._budget and piece in allowed and self._fits(piece, slots)
        ]
        if self._pool.fewest_kinds - kinds >= slots:
            options = [piece for piece in options if piece not in self.chosen] or options
        useful = list(filter(self._fills_a_gap, options))
        if not useful:
            return options
        # Small gaps must not leave most of a large budget unspent.
        wasteful = slots <= _LAST_SLOTS and self._top_cost(options) > 2 * self._top_cost(useful)
        return options if wasteful else useful

    def add(self, piece: str) -> None:
        self.chosen[piece] += 1
        self._budget -= self._costs[piece]
        if (chain := self._content.pieces[piece].chain) in self._gaps:
            self._gaps[chain] -= self._content.units_of(piece)

    def _top_cost(self, pieces: list[str]) -> int:
        return max(self._costs[piece] for piece in pieces)

    def _fits(self, piece: str, slots: int) -> bool:
        """It must leave enough to fill the other slots with kinds that will still be allowed."""
        kinds = {*self.chosen, piece}
        if piece in self._limits and self.chosen[piece] == self._limits[piece]:
            return False
        full = len(kinds) == self._pool.most_kinds
        filler = min(map(self._costs.__getitem__, kinds)) if full else self._cheapest
        return self._costs[piece] + (slots - 1) * filler <= self._budget

    def _fills_a_gap(self, piece: str) -> bool:
        chain = self._content.pieces[piece].chain
        room = min(self._gaps.get(chain, 0), self._highest.get(chain, 0))
        return self._content.units_of(piece) <= room
