"""Which empty cell a drop takes."""

from collections.abc import Container

from game.base.grid import Cell
from game.content.pieces import Landing
from game.core.production.turn import Turn


def landing_cell(turn: Turn, source: Cell, piece: str) -> Cell:
    board, rule, content = turn.board, turn.generator.landing, turn.world.content
    if rule is Landing.GENERATOR:
        anchor = source
    elif rule is Landing.RANDOM:
        empty = [cell for cell in board.grid.cells if cell not in board.pieces]
        return turn.world.state.chance.choice("landing", empty)
    else:
        twin = _nearest_of(turn, source, (piece,)) if rule is Landing.SAME_PIECE else None
        chain = content.units[content.pieces[piece].chain]
        anchor = twin or _nearest_of(turn, source, chain) or source
    cell = board.nearest_empty(anchor)
    assert cell, "a tap on a full board is refused"
    return cell


def _nearest_of(turn: Turn, source: Cell, kinds: Container[str]) -> Cell | None:
    pieces = turn.board.pieces
    for cell in turn.board.grid.nearest[source]:
        if (piece := pieces.get(cell)) and piece.id in kinds and piece.is_free:
            return cell
    return None
