"""The first question of every board command: is there a piece here that the player may touch?"""

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.core.board.state import Board, Piece


def free_piece(board: Board, cell: Cell) -> Refusal | Piece:
    piece = board.pieces.get(cell)
    if piece is None:
        return Refusal(Reason.EMPTY_CELL if cell in board.grid else Reason.NO_SUCH_CELL)
    return piece if piece.is_free else Refusal(Reason.COVERED)
