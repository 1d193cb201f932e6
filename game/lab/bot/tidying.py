"""Keeping room on the board."""

from game.base.grid import Cell
from game.core.board.selling import Sell
from game.core.board.state import Piece
from game.core.bonuses.bubbles import PopBubble
from game.core.warehouse.storing import Fetch, Store
from game.lab.bot.outlook import Outlook, Suggestions

_ROOM_FOR_TOOLS = 4


def fetch_twins(outlook: Outlook) -> Suggestions:
    has_room = outlook.board.room > _ROOM_FOR_TOOLS
    for slot, piece in enumerate(outlook.state.warehouse.pieces, 1):
        on_board = piece.id in outlook.free or piece.id in outlook.iced
        works_on_the_board = piece.charge or piece.chest or piece.id in outlook.content.tools
        if (on_board and outlook.would_merge(piece)) or (works_on_the_board and has_room):
            yield Fetch(slot)


def make_room(outlook: Outlook) -> Suggestions:
    """Thins a glut, else bursts a bubble, else stores the dearest, else sells the cheapest."""
    if (room := outlook.board.room) < _ROOM_FOR_TOOLS:
        for glut in sorted(outlook.twins & outlook.knowledge.dead_ends):
            yield from map(Sell, outlook.spares(glut)[1:])
    if room:
        return
    content = outlook.content

    def regret(found: tuple[Cell, Piece]) -> tuple[bool, bool, int]:
        cell, piece = found
        rare = piece.id not in content.products or piece.charge is not None
        return rare, outlook.is_spoken_for(cell), content.pieces[piece.id].level

    by_regret = sorted(outlook.board.free_pieces(), key=regret)
    yield from (PopBubble(cell) for cell, _ in outlook.bubbles)
    for cell, piece in reversed(by_regret):
        if not piece.charge and not outlook.would_merge(piece):
            yield Store(cell)
    yield from (Sell(cell) for cell, _ in by_regret)
