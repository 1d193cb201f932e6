"""The boards of events: each theme has every piece, and all that is buried can be freed."""

from game.base.grid import grid_of
from game.content.board import Cover
from game.content.checks.report import Report
from game.content.checks.roles import require_roles
from game.content.content import Content
from game.content.dialogue import Cue
from game.content.liveops.side_boards import SideBoardRow, SideCellRow, SidePieceRow

MOST_SPRAYED = 100


def check_side_boards(content: Content, report: Report) -> None:
    tables, index = content.tables, content.liveops
    for boards in index.side_boards.values():
        report.require_numbered(boards, "board")
        for board in boards:
            _check_board(content, report, board)
    for rows in index.side_pieces.values():
        _check_pieces(content, report, rows)
    for cell in tables.side_cells:
        _check_cell(content, report, cell)
    for activity in index.side_boards:
        _check_digging(content, report, activity)
    for export in tables.exports:
        report.require_pieces(export, "becomes")
    for trophy in tables.trophies:
        require_roles(content, report, trophy, "pieces", trophy.pieces, trophy.activity)
        report.require_rewards(trophy, trophy.rewards)
    _check_scenes(content, report)


def _check_board(content: Content, report: Report, row: SideBoardRow) -> None:
    if bool(row.opens_with) == (row.board == 1):
        report.add(row, "opens_with", "belongs to every board but the first")
    require_roles(content, report, row, "opens_with", filter(None, [row.opens_with]), row.activity)
    cells = content.liveops.side_cells.get((row.activity, row.board), ())
    if row.columns * row.rows - sum(cell.cover is not Cover.NONE for cell in cells) < 2:
        report.add(row, "board", "needs two cells with no cover, for a first merge")


def _check_pieces(content: Content, report: Report, rows: list[SidePieceRow]) -> None:
    if sum(row.goal for row in rows) != 1:
        report.add(rows[-1], "goal", f"{rows[0].activity} needs exactly one piece as its goal")
    if not any(row.tickets for row in rows):
        report.add(rows[0], "tickets", f"{rows[0].activity} needs a piece that tickets buy")
    for row in rows:
        _require_guests(content, report, row, "piece", [row.piece])
        _require_guests(content, report, row, "sprays", list(row.sprays))
        report.require_rewards(row, row.recycle, "recycle")
        if sum(row.sprays.values()) > MOST_SPRAYED:
            report.add(row, "sprays", f"has over {MOST_SPRAYED} pieces")


def _require_guests(
    content: Content, report: Report, row: SidePieceRow | SideCellRow, field: str, roles: list[str]
) -> None:
    """The pieces must work on an event's board, which has no clock, orders, tools or choices."""
    index = content.liveops
    require_roles(content, report, row, field, roles, row.activity)
    themes = index.themes_of(row.activity)
    named = {index.piece_for(theme, role) for theme in themes for role in roles}
    chests = [content.chests[piece] for piece in named if piece in content.chests]
    for piece in sorted(named.union(*(chest.fixed | chest.pool for chest in chests))):
        is_locked = piece in content.chests and content.chests[piece].unlock_s
        is_anothers = piece in index.tokens and index.tokens[piece].activity in index.token_tracks
        kinds = (content.generators, content.choice_chests, content.card_packs, content.tools)
        if is_locked or is_anothers or any(piece in kind for kind in kinds):
            report.add(row, field, f"{piece} works on the main board only")


def _check_cell(content: Content, report: Report, row: SideCellRow) -> None:
    index = content.liveops
    _require_guests(content, report, row, "piece", [row.piece])
    boards = {board.board: board for board in index.side_boards.get(row.activity, ())}
    if row.board not in boards:
        report.add(row, "board", f"{row.activity} has no board {row.board}")
    else:
        board = boards[row.board]
        report.require_cell(row, row.cell, grid_of(board.columns, board.rows))
    if row.cover is Cover.REWARD:
        report.add(row, "cover", "a reward cover belongs to the main board")
    pieces = {index.piece_for(theme, row.piece) for theme in index.themes_of(row.activity)}
    tops = (pieces & content.pieces.keys()) - content.merges_into.keys()
    if tops and row.cover is not Cover.NONE:
        report.add(row, "piece", "is the top of its chain, so no merge can free it")


def _check_digging(content: Content, report: Report, activity: str) -> None:
    """A buried piece needs a twin, so its chain must reach the board at its level or below."""
    index, pieces = content.liveops, content.pieces
    cells = [row for row in content.tables.side_cells if row.activity == activity]
    rows = index.side_pieces.get(activity, [])
    roles = [row.piece for row in rows if row.tickets] + [one for row in rows for one in row.sprays]
    roles += [row.piece for row in cells if row.cover is Cover.NONE]
    for theme in index.themes_of(activity)[:1]:
        coming = {index.piece_for(theme, role) for role in roles}
        for chest in filter(None, map(content.chests.get, list(coming))):
            coming |= {*chest.fixed, *chest.pool}
        supply = list(filter(None, map(pieces.get, coming)))
        for cell in cells:
            buried = pieces.get(index.piece_for(theme, cell.piece))
            if buried and not any(
                p.chain == buried.chain and p.level <= buried.level for p in supply
            ):
                report.add(cell, "piece", "cannot be freed, as nothing brings its twin")


def _check_scenes(content: Content, report: Report) -> None:
    index = content.liveops
    dialogues = [row.id for row in content.tables.dialogues if row.cue is Cue.EVENT]
    for theme, scenes in index.scenes.items():
        report.require_numbered(scenes, "scene")
        for row in scenes:
            report.require_field(row, "theme", index.themes, "theme")
            report.require_field(row, "dialogue", dialogues, "dialogue with the cue event, called")
            gate = [index.piece_for(theme, row.opens_with)] if row.opens_with else []
            report.require(row, "opens_with", gate, content.pieces, "piece")
