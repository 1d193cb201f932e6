"""Dropping one piece on a cell: a merge if it can be, else a tool's work, a move or a swap."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.core.board.access import uncovered_piece
from game.core.board.events import Moved
from game.core.board.merging import Merge, can_merge, partners
from game.core.board.state import MAIN, Board
from game.core.board.tools import ToolUse, plan_tool_use, tool_targets
from game.core.world import World


def drop_targets(content: Content, board: Board, cell: Cell) -> list[Cell]:
    """The cells where dropping this cell's piece would do more than move it."""
    return partners(content, board, cell) or tool_targets(content, board, cell)


@record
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


@record
class Move:
    source: Cell
    target: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Merge | ToolUse | Swap:
        board = world.board(self.board)
        if board is None:
            return Refusal(Reason.NO_SUCH_BOARD)
        piece = uncovered_piece(board, self.source)
        if isinstance(piece, Refusal):
            return piece
        if self.target not in board.grid:
            return Refusal(Reason.NO_SUCH_CELL)
        if self.target == self.source:
            return Refusal(Reason.SAME_CELL)
        other = board.pieces.get(self.target)
        if other and can_merge(world.content, piece, other):
            return Merge(board, self.source, self.target)
        if other and other.is_covered:
            return Refusal(Reason.COVERED)
        tools = world.content.tools
        if other and piece.is_free and piece.id in tools and other.id not in tools:
            return plan_tool_use(world.content, board, self.source, self.target)
        return Swap(board, self.source, self.target)
