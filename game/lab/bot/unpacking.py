"""Gifts, chests, resources and tools."""

from game.base.grid import Cell
from game.content.pieces import ToolEffect
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.board.tools import ToolUse
from game.core.chests.choosing import Choose
from game.lab.bot.outlook import Outlook, Suggestions

_GIFTS_IN_SIGHT = 4
_ROOM_TO_WORK = 6
_CHESTS_AT_ONCE = 3


def place_gifts(outlook: Outlook) -> Suggestions:
    """On a crowded board, only those that earn their cell."""
    if not outlook.state.gifts:
        return
    roomy = outlook.board.room > _ROOM_TO_WORK
    for number, gift in enumerate(outlook.state.gifts[:_GIFTS_IN_SIGHT], 1):
        welcome = (
            gift.charge or gift.id in outlook.knowledge.to_collect or outlook.would_merge(gift)
        )
        if welcome or (roomy and not (gift.chest and _chests(outlook) >= _CHESTS_AT_ONCE)):
            yield PlaceGift(number)


def _chests(outlook: Outlook) -> int:
    return len([piece for piece in outlook.board.pieces.values() if piece.chest and piece.is_free])


def open_things(outlook: Outlook) -> Suggestions:
    rows = outlook.content.pieces
    for piece in sorted(outlook.knowledge.to_open.intersection(outlook.free)):
        for cell in outlook.free[piece]:
            chest = outlook.board.pieces[cell].chest
            if chest and (choices := chest.choices):
                best = max(choices, key=lambda one: (one in outlook.lacking, rows[one].price))
                yield Choose(cell, choices.index(best) + 1)
            elif not (chest and chest.opens_at):
                yield Tap(cell)


def use_tools(outlook: Outlook) -> Suggestions:
    """When one makes a piece that an order lacks."""
    for tool, row in outlook.content.tools.items():
        if tool in outlook.free:
            source = outlook.free[tool][0]
            for cell in _a_level_from_a_goal(outlook, row.effect):
                plan = Move(source, cell).check(outlook.world)
                if isinstance(plan, ToolUse) and plan.result in outlook.lacking:
                    yield Move(source, cell)


def _a_level_from_a_goal(outlook: Outlook, effect: ToolEffect) -> list[Cell]:
    after = (
        outlook.content.merges_into if effect is ToolEffect.LEVEL_UP else outlook.knowledge.halves
    )
    useful = [piece for piece in outlook.free if after.get(piece) in outlook.lacking]
    return [cell for piece in sorted(useful) for cell in outlook.spares(piece)[:1]]
