"""Searches for a way to win a minigame. The check of the tables, the hint and the bot share it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.base.grid import Cell, Grid
from game.content.board import Cover
from game.content.content import Content

_MOST_POSITIONS = 20_000


class Merger(NamedTuple):
    piece: str
    cell: Cell | None
    """Where two of it are to meet. None if anywhere will do."""


class _Position(NamedTuple):
    """Free pieces can be moved anywhere, so where they stand does not matter."""

    free: tuple[str, ...]
    covered: frozenset[Cell]
    hidden: frozenset[Cell]


def first_merge(
    content: Content, grid: Grid, cells: Mapping[Cell, tuple[str, Cover]], goal: str
) -> Merger | None:
    """The first step of some way to the goal. None if there is none, or the goal is there."""
    start = _Position(
        tuple(sorted(piece for piece, cover in cells.values() if cover is Cover.NONE)),
        frozenset(cell for cell, (_, cover) in cells.items() if cover is not Cover.NONE),
        frozenset(cell for cell, (_, cover) in cells.items() if cover is Cover.FULL),
    )
    lost = set[_Position]()

    def options(position: _Position) -> Iterator[Merger]:
        """Into ice first. Of the open cells, one that holds the piece spares a move."""
        in_sight = [cell for cell in grid.cells if cell in position.covered - position.hidden]
        yield from (Merger(cells[c][0], c) for c in in_sight if cells[c][0] in position.free)
        open_cells = [cell for cell in grid.cells if cell not in position.covered]
        by_snow = [c for c in open_cells if not position.hidden.isdisjoint(grid.neighbours[c])]
        for piece in dict.fromkeys(one for one in position.free if position.free.count(one) > 1):
            ready = sorted(by_snow, key=lambda cell: cells.get(cell) != (piece, Cover.NONE))
            yield from [Merger(piece, cell) for cell in ready] or [Merger(piece, None)]

    def after(position: _Position, merger: Merger) -> _Position:
        free = [*position.free, content.merges_into[merger.piece]]
        for _ in range(1 if merger.cell in position.covered else 2):
            free.remove(merger.piece)
        cleared = grid.neighbours[merger.cell] if merger.cell else ()
        return _Position(
            tuple(sorted(free)),
            position.covered - {merger.cell},
            position.hidden.difference(cleared),
        )

    def winning(position: _Position) -> Merger | None:
        if position in lost or len(lost) > _MOST_POSITIONS:
            return None
        for merger in options(position):
            if merger.piece in content.merges_into:
                next_one = after(position, merger)
                if goal in next_one.free or winning(next_one):
                    return merger
        lost.add(position)
        return None

    return None if goal in start.free else winning(start)
