"""The small board that a build under way may ask to have solved first."""

from game.base.grid import Cell
from game.content.minigame_solver import first_merge
from game.content.minigames import MinigameRow
from game.content.story import BuildPointRow
from game.core.board.events import Merged
from game.core.board.state import MINIGAME, Board, new_piece
from game.core.story.events import MinigameSolved
from game.core.world import World


def point_under_way(world: World) -> BuildPointRow | None:
    return world.content.story.points.get(world.state.story.under_way or "")


def minigame_under_way(world: World) -> MinigameRow | None:
    point = point_under_way(world)
    return world.content.story.minigame_at(point) if point else None


def lay_out_minigame(world: World) -> None:
    """Sets up the board of the point under way afresh. With none, it clears the board away."""
    world.state.boards.pop(MINIGAME, None)
    if row := minigame_under_way(world):
        board = world.state.boards[MINIGAME] = Board(MINIGAME, row.columns, row.rows)
        for cell in world.content.story.minigame_cells[row.id, row.form]:
            board.pieces[cell.cell] = new_piece(world.content, cell.piece)
            board.pieces[cell.cell].cover = cell.cover


def is_solved(world: World) -> bool:
    """True once the goal is on the minigame's board, and if there is no minigame."""
    row = minigame_under_way(world)
    if row is None:
        return True
    return (
        not world.state.boards[MINIGAME].stock().keys().isdisjoint(world.content.ladders[row.goal])
    )


def next_move(world: World) -> tuple[Cell, Cell] | None:
    """Source and target of a move towards the goal. None if it is solved, or spoilt."""
    row = minigame_under_way(world)
    if row is None or is_solved(world):
        return None
    board = world.state.boards[MINIGAME]
    cells = {cell: (piece.id, piece.cover) for cell, piece in board.pieces.items()}
    merger = first_merge(world.content, board.grid, cells, row.goal)
    if merger is None:
        return None
    twins = [c for c, piece in board.free_pieces() if piece.id == merger.piece and c != merger.cell]
    return twins[0], merger.cell or twins[1]


def note_solving(world: World, event: Merged) -> None:
    if event.board == MINIGAME and (row := minigame_under_way(world)) and event.piece == row.goal:
        world.emit(MinigameSolved(row.id))
