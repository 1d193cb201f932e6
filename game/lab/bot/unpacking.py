"""Gifts, chests, resources and tools."""

from game.core.board.collecting import worth_of
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.state import Piece
from game.core.board.tapping import Tap
from game.core.board.tools import ToolUse
from game.core.chests.choosing import Choose
from game.lab.bot.outlook import Outlook, Suggestions

_GIFTS_IN_SIGHT = 4
_ROOM_TO_WORK = 6
_CHESTS_AT_ONCE = 3


def _is_to_collect(outlook: Outlook, piece: Piece) -> bool:
    return bool(worth_of(outlook.content, piece.id)) or piece.id in outlook.content.liveops.tokens


def place_gifts(outlook: Outlook) -> Suggestions:
    """On a crowded board, only those that earn their cell."""
    chests = sum(piece.chest is not None for _, piece in outlook.free)
    for number, gift in enumerate(outlook.state.gifts[:_GIFTS_IN_SIGHT], 1):
        welcome = gift.charge or _is_to_collect(outlook, gift) or outlook.would_merge(gift)
        fits = outlook.board.room > _ROOM_TO_WORK and not (gift.chest and chests >= _CHESTS_AT_ONCE)
        if welcome or fits:
            yield PlaceGift(number)


def open_things(outlook: Outlook) -> Suggestions:
    rows = outlook.content.pieces
    for cell, piece in outlook.free:
        if piece.chest and (choices := piece.chest.choices):
            best = max(choices, key=lambda one: (one in outlook.lacking, rows[one].price))
            yield Choose(cell, choices.index(best) + 1)
        elif piece.chest or _is_to_collect(outlook, piece):
            yield Tap(cell)


def use_tools(outlook: Outlook) -> Suggestions:
    """When one makes a piece that an order lacks."""
    tools = [cell for cell, piece in outlook.free if piece.id in outlook.content.tools]
    for tool in tools:
        for cell, _ in outlook.free:
            plan = Move(tool, cell).check(outlook.world)
            helps = isinstance(plan, ToolUse) and plan.result in outlook.lacking
            if helps and cell not in outlook.spoken_for:
                yield Move(tool, cell)
