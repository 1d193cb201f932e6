"""A round of taps refills out of storage. Once storage is empty, a longer wait refills both."""

from dataclasses import dataclass
from typing import NamedTuple

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.base.units import SECOND, Millis, ceil_div
from game.content.economy import Currency
from game.content.pieces import GeneratorRow
from game.core.board.access import free_piece
from game.core.board.events import GeneratorDrained, GeneratorRecharged
from game.core.board.state import MAIN, Board, Charge
from game.core.economy.events import Cause
from game.core.economy.wallet import shortfall, spend
from game.core.world import World


class Cooldown(NamedTuple):
    length: Millis
    gems: int


def cooldown(generator: GeneratorRow, charge: Charge) -> Cooldown:
    if charge.storage:
        return Cooldown(generator.round_cooldown_s * SECOND, generator.round_skip_gems)
    return Cooldown(generator.storage_cooldown_s * SECOND, generator.storage_skip_gems)


def skip_price(generator: GeneratorRow, charge: Charge, remaining: Millis) -> int:
    """The remaining share of the full price, rounded up."""
    length, gems = cooldown(generator, charge)
    return ceil_div(gems * remaining, max(length, remaining))


def use_tap(world: World, board: Board, cell: Cell, charge: Charge) -> None:
    charge.taps -= 1
    if not charge.taps:
        generator = world.content.generators[board.pieces[cell].id]
        length = cooldown(generator, charge).length
        charge.ready_at = world.state.now + length
        world.emit(GeneratorDrained(board.id, cell, generator.id, length // SECOND))


def next_recharge(world: World) -> Millis | None:
    deadlines = (
        piece.charge.ready_at
        for board in world.state.boards.values()
        for piece in board.pieces.values()
        if piece.charge and piece.charge.ready_at is not None
    )
    return min(deadlines, default=None)


def recharge_due(world: World) -> None:
    for board in world.state.boards.values():
        for cell, piece in board.occupied():
            charge = piece.charge
            if charge and charge.ready_at is not None and charge.ready_at <= world.state.now:
                _recharge(world, board, cell, charge)


def _recharge(world: World, board: Board, cell: Cell, charge: Charge) -> None:
    generator = world.content.generators[board.pieces[cell].id]
    if charge.storage:
        charge.taps = min(generator.taps, charge.storage)
        charge.storage -= charge.taps
    else:
        charge.taps, charge.storage = generator.taps, generator.storage
    charge.ready_at = None
    world.emit(GeneratorRecharged(board.id, cell, generator.id))


@dataclass(frozen=True, slots=True)
class PaidRecharge:
    board: Board
    cell: Cell
    charge: Charge
    gems: int

    def apply(self, world: World) -> None:
        spend(world, Currency.GEM, self.gems, Cause.SKIP)
        _recharge(world, self.board, self.cell, self.charge)


@dataclass(frozen=True, slots=True)
class Skip:
    cell: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | PaidRecharge:
        board = world.state.boards[self.board]
        piece = free_piece(board, self.cell)
        if isinstance(piece, Refusal):
            return piece
        charge = piece.charge
        if charge is None or charge.ready_at is None:
            return Refusal(Reason.NOT_RECHARGING)
        generator = world.content.generators[piece.id]
        gems = skip_price(generator, charge, charge.ready_at - world.state.now)
        return shortfall(world, Currency.GEM, gems) or PaidRecharge(board, self.cell, charge, gems)
