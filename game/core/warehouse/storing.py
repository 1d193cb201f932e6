"""Putting pieces away and taking them out. A piece keeps its charge and its timer."""

from typing import Self

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.core.board.access import free_piece
from game.core.board.state import MAIN
from game.core.unlocks import lock_on
from game.core.warehouse import generator_space
from game.core.warehouse.events import Fetched, Stored, WarehouseSorted
from game.core.world import World


@record
class Store:
    cell: Cell

    def check(self, world: World) -> Refusal | generator_space.Banking | Self:
        piece = lock_on(world, Feature.WAREHOUSE) or free_piece(world.main_board, self.cell)
        if isinstance(piece, Refusal):
            return piece
        if generator_space.takes(world, piece.id):
            return generator_space.Banking(self.cell)
        warehouse = world.state.warehouse
        return self if len(warehouse.pieces) < warehouse.slots else Refusal(Reason.WAREHOUSE_FULL)

    def apply(self, world: World) -> None:
        stored, piece = world.state.warehouse.pieces, world.main_board.pieces.pop(self.cell)
        stored.append(piece)
        world.emit(Stored(MAIN, self.cell, piece.id, len(stored)))


@record
class Fetching:
    slot: int
    cell: Cell

    def apply(self, world: World) -> None:
        piece = world.main_board.pieces[self.cell] = world.state.warehouse.pieces.pop(self.slot - 1)
        world.emit(Fetched(MAIN, self.cell, piece.id, self.slot))


@record
class Fetch:
    slot: int
    """From 1. The pieces after it move up."""

    def check(self, world: World) -> Refusal | Fetching:
        if not 1 <= self.slot <= len(world.state.warehouse.pieces):
            return Refusal(Reason.EMPTY_SLOT)
        cell = world.main_board.first_empty()
        return Fetching(self.slot, cell) if cell else Refusal(Reason.BOARD_FULL)


@record
class SortWarehouse:
    def check(self, world: World) -> Refusal | Self:
        return lock_on(world, Feature.WAREHOUSE) or self

    def apply(self, world: World) -> None:
        rows, chains = world.content.pieces, list(world.content.chains)
        world.state.warehouse.pieces.sort(
            key=lambda piece: (chains.index(rows[piece.id].chain), rows[piece.id].level)
        )
        world.emit(WarehouseSorted())
