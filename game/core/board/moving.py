"""Dropping one piece on a cell: a merge if it can be, else a move or a swap."""

from dataclasses import dataclass

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.content.board import Cover
from game.content.content import Content
from game.core.board.access import free_piece
from game.core.board.events import Merged, Moved, SnowCleared
from game.core.board.state import MAIN, Board, Piece, new_piece
from game.core.world import World


def can_merge(content: Content, piece: Piece, target: Piece) -> bool:
    return (
        piece.id == target.id
        and piece.is_free
        and target.cover is not Cover.FULL
        and piece.id in content.merges_into
    )


def partners(content: Content, board: Board, cell: Cell) -> list[Cell]:
    """The cells that this cell's piece would merge with, from near to far."""
    pieces = board.pieces
    if cell not in pieces:
        return []
    return [
        other
        for other in board.grid.nearest[cell]
        if other in pieces and can_merge(content, pieces[cell], pieces[other])
    ]


@dataclass(frozen=True, slots=True)
class Merge:
    board: Board
    source: Cell
    target: Cell

    def apply(self, world: World) -> None:
        pieces = self.board.pieces
        moved, met = pieces.pop(self.source), pieces[self.target]
        result = world.content.merges_into[met.id]
        energy_spent = moved.energy_spent + met.energy_spent
        pieces[self.target] = new_piece(world.content, result, energy_spent)
        thawed = met.cover is Cover.HALF
        world.emit(Merged(self.board.id, self.target, result, self.source, met.id, thawed))
        self._clear_snow(world)

    def _clear_snow(self, world: World) -> None:
        for cell in self.board.grid.neighbours[self.target]:
            piece = self.board.pieces.get(cell)
            if piece and piece.cover is Cover.FULL:
                piece.cover = Cover.HALF
                world.emit(SnowCleared(self.board.id, cell, piece.id))


@dataclass(frozen=True, slots=True)
class Swap:
    """A plain move is a swap with an empty cell."""

    board: Board
    source: Cell
    target: Cell

    def apply(self, world: World) -> None:
        pieces = self.board.pieces
        moved, displaced = pieces.pop(self.source), pieces.get(self.target)
        pieces[self.target] = moved
        world.emit(Moved(self.board.id, self.target, moved.id, self.source))
        if displaced:
            pieces[self.source] = displaced
            world.emit(Moved(self.board.id, self.source, displaced.id, self.target))


@dataclass(frozen=True, slots=True)
class Move:
    source: Cell
    target: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Merge | Swap:
        board = world.state.boards[self.board]
        piece = free_piece(board, self.source)
        if isinstance(piece, Refusal):
            return piece
        if self.target not in board.grid:
            return Refusal(Reason.NO_SUCH_CELL)
        if self.target == self.source:
            return Refusal(Reason.SAME_CELL)
        other = board.pieces.get(self.target)
        if other and can_merge(world.content, piece, other):
            return Merge(board, self.source, self.target)
        if other and not other.is_free:
            return Refusal(Reason.COVERED)
        return Swap(board, self.source, self.target)
