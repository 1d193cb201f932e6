"""Keeping room on the board."""

from game.base.grid import Cell
from game.core.board.selling import Sell
from game.core.board.state import Piece
from game.core.bonuses.bubbles import PopBubble
from game.core.warehouse.storing import Fetch, Store
from game.lab.bot.outlook import Outlook, Suggestions

_ROOM_FOR_TOOLS = 4


def fetch_twins(outlook: Outlook) -> Suggestions:
    for slot, piece in enumerate(outlook.state.warehouse.pieces, 1):
        works_on_the_board = piece.charge or piece.chest or piece.id in outlook.content.tools
        has_room = outlook.board.room > _ROOM_FOR_TOOLS
        if outlook.would_merge(piece) or (works_on_the_board and has_room):
            yield Fetch(slot)


def make_room(outlook: Outlook) -> Suggestions:
    """Bursts a bubble, else stores the dearest piece, else gives up the cheapest."""
    if outlook.board.room:
        return
    content = outlook.content

    def regret(found: tuple[Cell, Piece]) -> tuple[bool, bool, int]:
        cell, piece = found
        rare = piece.id not in content.products or piece.charge is not None
        return rare, cell in outlook.spoken_for, content.pieces[piece.id].level

    by_regret = sorted(outlook.free, key=regret)
    yield from (PopBubble(cell) for cell, p in outlook.board.occupied() if p.bursts_at is not None)
    for cell, piece in reversed(by_regret):
        if not piece.charge and not outlook.would_merge(piece):
            yield Store(cell)
    yield from (Sell(cell) for cell, _ in by_regret)
