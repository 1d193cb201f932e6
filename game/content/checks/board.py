"""The starting board can be played, and all of it can be uncovered."""

from collections import Counter

from game.base.grid import Grid, grid_of
from game.content.board import Cover, StartCellRow
from game.content.checks.report import Report
from game.content.checks.story import playable_points
from game.content.content import Content


def check_board(content: Content, report: Report) -> None:
    start, size = content.tables.start, content.tables.board
    grid = grid_of(size.columns, size.rows)
    for row in start:
        report.require_pieces(row, "piece")
        report.require_rewards(row, row.rewards)
        if bool(row.rewards) != (row.cover is Cover.REWARD):
            report.add(row, "rewards", "belong to a reward cover, and it needs some")
        report.require_cell(row, row.cell, grid)
    if report.problems:
        return  # Digging through broken tables would only echo their faults.

    opening = _Dig(content, grid, rewards=Counter(), for_sale=set())
    if content.tables.orders.fallback_piece not in opening.endless:
        message = "the starting board cannot be merged into a generator for it, with room to drop"
        report.add(content.tables.orders, "fallback_piece", message)
        return
    # The last level is never left, so its rewards are never paid.
    paid = [row.rewards for row in content.tables.levels if row.level + 1 in content.story.levels]
    builds = len(playable_points(content))
    paid += [row.rewards for row in content.tables.build_prices if row.build <= builds]
    rewards = Counter[str]()
    for payment in filter(None, paid):
        rewards.update(payment)
    for piece in content.resources:
        del rewards[piece]  # Players collect these at once, so they cannot be counted on as twins.
    for row in _Dig(content, grid, rewards, _always_to_be_had(content)).buried.values():
        if row.piece not in content.merges_into:
            report.add(row, "piece", "is the top of its chain, so no merge can free it")
        else:
            report.add(
                row, "piece", "can never be freed: no twin is sure to be had, or none can reach it"
            )


def _always_to_be_had(content: Content) -> set[str]:
    """What the shop sells apart from products, what its chests hold, and all that those make."""
    tables = content.tables
    pieces = {good.id for good in tables.goods if good.weight and good.id not in content.products}
    for deal in tables.deals:
        pieces.add(deal.id)
        if chest := content.chests.get(deal.id):
            pieces.update(chest.fixed, (piece for piece, weight in chest.pool.items() if weight))
    return {higher for piece in pieces for higher in content.ladders[piece]}


class _Dig:
    """Plays the board out with unlimited energy, to see what stays buried."""

    def __init__(
        self, content: Content, grid: Grid, rewards: Counter[str], for_sale: set[str]
    ) -> None:
        self.content, self.grid = content, grid
        start = content.tables.start
        self.buried = {row.cell: row for row in start if row.cover is not Cover.NONE}
        self.stock = rewards + Counter(row.piece for row in start if row.cover is Cover.NONE)
        self.endless = for_sale.union(*(content.makes.get(piece, ()) for piece in for_sale))
        self.has_room = len(start) < len(grid.cells)
        while self._free_one() or (self._worth_going_on() and self._merge_spares()):
            pass

    def _worth_going_on(self) -> bool:
        return bool(self.buried) or self.content.tables.orders.fallback_piece not in self.endless

    def _free_one(self) -> bool:
        for piece in +self.stock if self.has_room else ():
            self.endless |= self.content.makes.get(piece, frozenset())
        for row in self.buried.values():
            has_twin = row.piece in self.endless or self.stock[row.piece] > 0
            if has_twin and row.piece in self.content.merges_into and self._exposed(row):
                self.stock -= Counter([row.piece])
                self.stock[self.content.merges_into[row.piece]] += 1
                del self.buried[row.cell]
                self.has_room = True
                return True
        return False

    def _exposed(self, row: StartCellRow) -> bool:
        beside_open_cell = any(cell not in self.buried for cell in self.grid.neighbours[row.cell])
        return row.cover is Cover.HALF or beside_open_cell

    def _merge_spares(self) -> bool:
        for piece, count in self.stock.items():
            if count >= 2 and piece in self.content.merges_into:
                self.stock[piece] -= 2
                self.stock[self.content.merges_into[piece]] += 1
                self.has_room = True
                return True
        return False
