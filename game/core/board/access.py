"""The first question of every board command: is there a piece here that the player may touch?"""

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.core.board.state import Board, Piece
from game.core.world import World


def uncovered_piece(board: Board, cell: Cell) -> Refusal | Piece:
    """The piece in this cell, unless snow or ice covers it. It may be in a bubble."""
    piece = board.pieces.get(cell)
    if piece is None:
        return Refusal(Reason.EMPTY_CELL if cell in board.grid else Reason.NO_SUCH_CELL)
    return Refusal(Reason.COVERED) if piece.is_covered else piece


def free_piece(board: Board, cell: Cell) -> Refusal | Piece:
    """The piece in this cell, unless it is covered or in a bubble."""
    piece = uncovered_piece(board, cell)
    if isinstance(piece, Piece) and piece.bursts_at is not None:
        return Refusal(Reason.IN_BUBBLE)
    return piece


def free_piece_on(world: World, name: str, cell: Cell) -> Refusal | tuple[Board, Piece]:
    """As `free_piece`, for a command that names its board, which may have gone."""
    board = world.board(name)
    if board is None:
        return Refusal(Reason.NO_SUCH_BOARD)
    piece = free_piece(board, cell)
    return piece if isinstance(piece, Refusal) else (board, piece)
