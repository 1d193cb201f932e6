"""The triangular curve: leaving level L takes L + 1 builds, each priced by a gate."""

from functools import cached_property

from game.base.rows import for_level
from game.content.tables import Tables


class Gates:
    """Like Content, it tolerates broken references."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def prices(self) -> dict[int, int]:
        """By build, for as many as the table of build prices has."""
        prices, level, builds = list[int](), 1, len(self._tables.build_prices)
        while len(prices) < builds:
            pattern = self._pattern(level)
            prices += [pattern[node % len(pattern)] for node in range(builds_to_leave(level))]
            level += 1
        return dict(enumerate(prices[:builds], 1))

    def coins_to_leave(self, level: int) -> int:
        pattern = self._pattern(level)
        rounds, rest = divmod(builds_to_leave(level), len(pattern))
        return rounds * sum(pattern) + sum(pattern[:rest])

    def _pattern(self, level: int) -> list[int]:
        rows = self._tables.gate_patterns
        row = for_level(rows, level) or min(rows, key=lambda row: row.from_level)
        return [self.coins.get(gate, 0) for gate in row.gates]

    @cached_property
    def coins(self) -> dict[str, int]:
        """By gate."""
        values = {row.id: row.amount for row in self._tables.resources}
        return {row.id: values.get(row.piece, 0) - row.buffer for row in self._tables.gates}


def builds_to_leave(level: int) -> int:
    return level + 1
