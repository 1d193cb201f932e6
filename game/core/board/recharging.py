"""A round of taps refills out of storage. Once storage is empty, a longer wait refills both."""

from typing import NamedTuple

from game.base.grid import Cell
from game.base.units import SECOND, Millis
from game.content.pieces import GeneratorKind, GeneratorRow
from game.core.board.events import GeneratorDrained, GeneratorRecharged, UsedUp
from game.core.board.state import Board, Charge
from game.core.world import World


class Cooldown(NamedTuple):
    length: Millis
    gems: int


def cooldown(generator: GeneratorRow, charge: Charge) -> Cooldown:
    if charge.storage:
        return Cooldown(generator.round_cooldown_s * SECOND, generator.round_skip_gems)
    return Cooldown(generator.storage_cooldown_s * SECOND, generator.storage_skip_gems)


def use_taps(world: World, board: Board, cell: Cell, charge: Charge, count: int) -> None:
    charge.taps -= count
    if charge.taps:
        return
    generator = world.content.generators[board.pieces[cell].id]
    if generator.kind is GeneratorKind.CONVERTER:
        del board.pieces[cell]
        world.emit(UsedUp(board.id, cell, generator.id))
        return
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
                recharge(world, board, cell, charge)


def recharge(world: World, board: Board, cell: Cell, charge: Charge) -> None:
    generator = world.content.generators[board.pieces[cell].id]
    if charge.storage:
        charge.taps = min(generator.taps, charge.storage)
        charge.storage -= charge.taps
    else:
        charge.taps, charge.storage = generator.taps, generator.storage
    charge.ready_at = None
    world.emit(GeneratorRecharged(board.id, cell, generator.id))
