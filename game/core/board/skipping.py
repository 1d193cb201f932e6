"""Ending a wait with gems: a generator's rest, or a chest's lock."""

from typing import NamedTuple

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND, Millis, ceil_div
from game.content.economy import Currency
from game.core.board.access import free_piece_on
from game.core.board.recharging import cooldown, recharge
from game.core.board.state import MAIN, Board, Piece
from game.core.chests.locks import unlock
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.world import World


class Wait(NamedTuple):
    remaining: Millis
    length: Millis
    full_price: int

    @property
    def gems(self) -> int:
        """The remaining share of the full price, rounded up."""
        return ceil_div(self.full_price * self.remaining, max(1, self.length, self.remaining))


def wait_of(world: World, piece: Piece) -> Wait | None:
    """What the piece waits for, if anything. A locked chest has all of it ahead until tapped."""
    now, charge, chest = world.state.now, piece.charge, piece.chest
    if charge and charge.ready_at is not None:
        return Wait(charge.ready_at - now, *cooldown(world.content.generators[piece.id], charge))
    if chest and chest.locked:
        row = world.content.chests[piece.id]
        length = row.unlock_s * SECOND
        return Wait(
            length if chest.opens_at is None else chest.opens_at - now, length, row.skip_gems
        )
    return None


@record
class Skipping:
    board: Board
    cell: Cell
    gems: int

    def apply(self, world: World) -> None:
        spend(world, Currency.GEM, self.gems, Cause.SKIP)
        piece = self.board.pieces[self.cell]
        if piece.charge:
            recharge(world, self.board, self.cell, piece.charge)
        elif piece.chest:
            unlock(world, self.board, self.cell, piece.chest)


@record
class Skip:
    cell: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Skipping:
        found = free_piece_on(world, self.board, self.cell)
        if isinstance(found, Refusal):
            return found
        board, piece = found
        wait = wait_of(world, piece)
        if wait is None:
            return Refusal(Reason.NOT_RECHARGING)
        return shortfall(world, Currency.GEM, wait.gems) or Skipping(board, self.cell, wait.gems)
