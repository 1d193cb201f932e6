"""Tapping a piece: a generator produces, and a coin, gem or energy piece is collected."""

from dataclasses import dataclass

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.pieces import GeneratorRow, ResourceRow
from game.core.board.access import free_piece
from game.core.board.events import Collected, Produced
from game.core.board.recharging import use_tap
from game.core.board.state import MAIN, Board, Charge, new_piece
from game.core.economy.events import Cause
from game.core.economy.wallet import earn, shortfall, spend
from game.core.world import World


@dataclass(frozen=True, slots=True)
class Production:
    board: Board
    cell: Cell
    generator: GeneratorRow
    charge: Charge
    landing: Cell

    def apply(self, world: World) -> None:
        generator = self.generator
        spend(world, Currency.ENERGY, generator.energy, Cause.PRODUCE)
        drop = world.state.chance.weighted("drops", generator.odds)
        self.board.pieces[self.landing] = new_piece(world.content, drop, generator.energy)
        world.emit(Produced(self.board.id, self.landing, drop, self.cell, generator.id))
        use_tap(world, self.board, self.cell, self.charge)


@dataclass(frozen=True, slots=True)
class Collection:
    board: Board
    cell: Cell
    resource: ResourceRow

    def apply(self, world: World) -> None:
        del self.board.pieces[self.cell]
        world.emit(Collected(self.board.id, self.cell, self.resource.id))
        earn(world, self.resource.currency, self.resource.amount, Cause.COLLECT)


@dataclass(frozen=True, slots=True)
class Tap:
    cell: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Production | Collection:
        board = world.state.boards[self.board]
        piece = free_piece(board, self.cell)
        if isinstance(piece, Refusal):
            return piece
        if resource := world.content.resources.get(piece.id):
            return Collection(board, self.cell, resource)
        if piece.charge is None:
            return Refusal(Reason.NO_ACTION)
        if piece.charge.ready_at is not None:
            return Refusal(Reason.RECHARGING, piece.charge.ready_at - world.state.now)
        landing = board.first_empty(board.grid.nearest[self.cell])
        if landing is None:
            return Refusal(Reason.BOARD_FULL)
        generator = world.content.generators[piece.id]
        production = Production(board, self.cell, generator, piece.charge, landing)
        return shortfall(world, Currency.ENERGY, generator.energy) or production
