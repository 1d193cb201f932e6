"""Every minigame fits its board, and can be won."""

from game.base.grid import grid_of
from game.content.board import Cover
from game.content.checks.report import Report
from game.content.content import Content
from game.content.minigame_solver import first_merge
from game.content.minigames import SIZES, MinigameCellRow, MinigameRow


def check_minigames(content: Content, report: Report) -> None:
    forms = {(row.id, row.form) for row in content.tables.minigames}
    for cell in content.tables.minigame_cells:
        if (cell.minigame, cell.form) not in forms:
            report.add(cell, "minigame", f"there is no minigame {cell.minigame} as a {cell.form}")
    for row in content.tables.minigames:
        problems = len(report.problems)
        cells = content.story.minigame_cells.get((row.id, row.form), [])
        report.require_pieces(row, "goal")
        if (row.columns, row.rows) in SIZES:
            _check_cells(report, row, cells)
        else:
            sizes = ", ".join(f"{columns} by {rows}" for columns, rows in SIZES)
            report.add(row, "columns", f"the board must be one of {sizes}")
        if len(report.problems) == problems and not _can_be_won(content, row, cells):
            report.add(row, "goal", "cannot be merged from the pieces on its board")


def _check_cells(report: Report, row: MinigameRow, cells: list[MinigameCellRow]) -> None:
    grid = grid_of(row.columns, row.rows)
    for cell in cells:
        report.require_pieces(cell, "piece")
        report.require_cell(cell, cell.cell, grid)
        if cell.cover is Cover.REWARD:
            report.add(cell, "cover", "a minigame has no prizes; use none, half or full")


def _can_be_won(content: Content, row: MinigameRow, cells: list[MinigameCellRow]) -> bool:
    board = {cell.cell: (cell.piece, cell.cover) for cell in cells}
    return first_merge(content, grid_of(row.columns, row.rows), board, row.goal) is not None
