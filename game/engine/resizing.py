"""A player keeps the board that they started on. A designer wants to see its new size."""

from dataclasses import replace

from game.content.board import Cover
from game.core.world import World


def follow_board_size(world: World) -> None:
    """A piece that is left with no cell goes to the gifts, so that nothing is lost."""
    board, size = world.main_board, world.content.tables.board
    pieces = list(board.occupied())
    board.columns, board.rows = size.columns, size.rows
    for cell, piece in pieces:
        if cell not in board.grid:
            del board.pieces[cell]
            if piece.bursts_at is None:  # One in a bubble was never the player's.
                world.state.gifts.append(replace(piece, cover=Cover.NONE))
