"""The tables, indexed for the questions that the rules ask."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Protocol, TypeVar

from game.content.pieces import PieceRow
from game.content.story import BuildPointRow
from game.content.tables import Tables


class _FromLevel(Protocol):
    @property
    def from_level(self) -> int: ...


Banded = TypeVar("Banded", bound=_FromLevel)


def for_level(rows: Iterable[Banded], level: int) -> Banded | None:
    """The row with the highest from_level that this level has reached; the last of equals."""
    reached = [row for row in rows if row.from_level <= level]
    return max(reversed(reached), key=lambda row: row.from_level, default=None)


class Content:
    """Read-only. The indexes tolerate broken references, so that the checks can use them."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.pieces = {row.id: row for row in tables.pieces}
        self.generators = {row.id: row for row in tables.generators}
        self.resources = {row.id: row for row in tables.resources}
        self.chains = self._index_chains()
        self.merges_into = {
            lower.id: higher.id
            for chain in self.chains.values()
            for lower, higher in pairwise(chain)
        }
        self.families = frozenset(self._chains_of(self.generators))
        self.makes = {row.id: self._within_reach(row.odds.outcomes) for row in tables.generators}
        self._snow = {row.cell: row.snow for row in tables.start}

        self.trays = sorted(tables.trays, key=lambda tray: (-tray.weight, tray.id))
        self.strategies = {row.id: row for row in tables.strategies}
        self.tutorial_orders = sorted(tables.tutorial_orders, key=lambda row: row.id)

        self.points = {row.id: row for row in tables.build_points}
        self.chapter_points = self._index_chapters()
        in_story_order = (point for points in self.chapter_points.values() for point in points)
        self.build_number = {point.id: number for number, point in enumerate(in_story_order, 1)}
        self.build_prices = {row.build: row for row in tables.build_prices}
        self.levels = {row.level: row for row in tables.levels}
        self.popup_weights = {row.kind: row.weight for row in tables.popups}

    def snow_at(self, cell: str) -> str:
        return self._snow.get(cell, self.tables.start[0].snow)

    def chain_of(self, piece: str) -> list[PieceRow]:
        return self.chains[self.pieces[piece].chain]

    def makers_of(self, piece: str) -> list[str]:
        """The generators whose drops can be merged up to this piece."""
        return [generator for generator, made in self.makes.items() if piece in made]

    def is_generator_part(self, piece: str) -> bool:
        """True of a working generator and of its fragments."""
        return self.pieces[piece].chain in self.families

    def _index_chains(self) -> dict[str, list[PieceRow]]:
        chains = defaultdict(list)
        for row in sorted(self.tables.pieces, key=lambda row: row.level):
            chains[row.chain].append(row)
        return dict(chains)

    def _index_chapters(self) -> dict[str, list[BuildPointRow]]:
        chapters: dict[str, list[BuildPointRow]] = {row.id: [] for row in self.tables.chapters}
        for point in sorted(self.tables.build_points, key=lambda point: point.sort):
            chapters.get(point.chapter, []).append(point)
        return chapters

    def _chains_of(self, pieces: Iterable[str]) -> list[str]:
        return [self.pieces[piece].chain for piece in pieces if piece in self.pieces]

    def _within_reach(self, drops: Iterable[str]) -> frozenset[str]:
        return frozenset(
            row.id
            for drop in drops
            if drop in self.pieces
            for row in self.chain_of(drop)
            if row.level >= self.pieces[drop].level
        )
