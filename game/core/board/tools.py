"""Tools are dropped on a product, to raise it by a level or to split it in two."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.content import Content
from game.content.pieces import ToolEffect
from game.core.board.events import LevelledUp, Split
from game.core.board.state import Board, Piece, new_piece
from game.core.world import World


@record
class ToolUse:
    board: Board
    source: Cell
    target: Cell
    effect: ToolEffect
    result: str

    def apply(self, world: World) -> None:
        pieces, content = self.board.pieces, world.content
        tool, parent = pieces.pop(self.source), pieces[self.target]
        if self.effect is ToolEffect.LEVEL_UP:
            pieces[self.target] = new_piece(content, self.result, parent.energy_spent)
        else:
            # The second half takes the tool's cell, so a split never needs room.
            half = parent.energy_spent // 2
            pieces[self.source] = new_piece(content, self.result, half)
            pieces[self.target] = new_piece(content, self.result, parent.energy_spent - half)
        event = LevelledUp if self.effect is ToolEffect.LEVEL_UP else Split
        world.emit(event(self.board.id, self.target, self.result, self.source, parent.id, tool.id))


def plan_tool_use(content: Content, board: Board, source: Cell, target: Cell) -> Refusal | ToolUse:
    effect = content.tools[board.pieces[source].id].effect
    result = _result(content, effect, board.pieces[target])
    return ToolUse(board, source, target, effect, result) if result else Refusal(Reason.TOOL_UNFIT)


def tool_targets(content: Content, board: Board, cell: Cell) -> list[Cell]:
    """The cells that this cell's piece could work on. None at all unless it is a tool."""
    tool = content.tools.get(board.pieces[cell].id) if cell in board.pieces else None
    if tool is None:
        return []
    return [at for at, piece in board.occupied() if _result(content, tool.effect, piece)]


def _result(content: Content, effect: ToolEffect, piece: Piece) -> str | None:
    # A converter is left alone, as splitting it and merging it again would refill it.
    if not piece.is_free or piece.id not in content.products or piece.charge:
        return None
    if effect is ToolEffect.LEVEL_UP:
        return content.merges_into.get(piece.id)
    level = content.pieces[piece.id].level
    return content.chain_of(piece.id)[level - 2].id if level > 1 else None
