"""A player keeps the board that they started on. A designer wants to see its new size."""

from dataclasses import replace

from game.content.board import Cover
from game.core.board.state import MAIN
from game.core.world import World


def follow_board_size(before: World, after: World) -> None:
    """A piece that is left with no cell goes to the gifts, so that nothing is lost."""
    old, new = before.content.tables.board, after.content.tables.board
    if (old.columns, old.rows) == (new.columns, new.rows):
        return
    board = after.state.boards[MAIN]
    pieces = list(board.occupied())
    board.columns, board.rows = new.columns, new.rows
    for cell, piece in pieces:
        if cell not in board.grid:
            del board.pieces[cell]
            if piece.bursts_at is None:  # One in a bubble was never the player's.
                after.state.gifts.append(replace(piece, cover=Cover.NONE))
