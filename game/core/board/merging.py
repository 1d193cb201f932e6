"""Two of a kind become one of the next level, and shake the snow off their neighbours."""

from game.base.grid import Cell
from game.base.record import record
from game.content.board import Cover
from game.content.content import Content
from game.core.board.events import BlockerCleared, Merged, SnowCleared
from game.core.board.state import Board, Piece, new_piece
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.world import World


def can_merge(content: Content, piece: Piece, target: Piece) -> bool:
    return (
        piece.id == target.id
        and piece.id in content.merges_into
        and piece.is_free
        and not target.is_hidden
        and target.bursts_at is None
        and not (piece.chest and piece.chest.opened)
        and not (target.chest and target.chest.opened)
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


def has_no_buyer(content: Content, piece: str) -> bool:
    return content.is_over_limit(piece) and not content.tables.switches.over_limit_orders


def loses_its_buyers(content: Content, piece: str) -> bool:
    """True if orders ask for this piece, and nobody would come for the next of its chain."""
    higher = content.merges_into.get(piece)
    return higher is not None and has_no_buyer(content, higher) and not has_no_buyer(content, piece)


@record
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
        world.emit(Merged(self.board.id, self.target, result, self.source, met.id, met.is_covered))
        for cell in self.board.grid.neighbours[self.target]:
            if (piece := pieces.get(cell)) and piece.is_hidden:
                self._expose(world, cell, piece)

    def _expose(self, world: World, cell: Cell, piece: Piece) -> None:
        cover, piece.cover = piece.cover, Cover.HALF
        if cover is Cover.FULL:
            world.emit(SnowCleared(self.board.id, cell, piece.id))
            return
        rewards = world.content.prize_at(cell)
        world.emit(BlockerCleared(self.board.id, cell, piece.id, tuple(rewards.items())))
        grant(world, rewards, Cause.BLOCKER)
