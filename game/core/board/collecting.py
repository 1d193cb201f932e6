"""Pieces that turn into currency: coins, gems, sparks and card packs."""

from typing import NamedTuple

from game.base.grid import Cell
from game.base.record import record
from game.content.content import Content
from game.content.economy import Currency
from game.core.board.events import Collected
from game.core.board.state import MAIN, Board
from game.core.economy.events import Cause
from game.core.economy.wallet import earn
from game.core.world import World


class Worth(NamedTuple):
    currency: Currency
    amount: int


def worth_of(content: Content, piece: str) -> Worth | None:
    if resource := content.resources.get(piece):
        return Worth(resource.currency, resource.amount)
    pack = content.card_packs.get(piece)
    return Worth(Currency.ENERGY, pack.energy) if pack and pack.energy else None


@record
class Collection:
    board: Board
    cell: Cell
    worth: Worth

    def apply(self, world: World) -> None:
        piece = self.board.pieces.pop(self.cell)
        world.emit(Collected(self.board.id, self.cell, piece.id, *self.worth))
        earn(world, *self.worth, Cause.COLLECT if self.board.id == MAIN else Cause.SIDE_BOARD)
