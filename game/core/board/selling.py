"""Selling a piece to make room, and taking the sale back."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.content.content import Content, for_level
from game.content.economy import Currency
from game.core.board.access import free_piece
from game.core.board.events import SaleUndone, Sold
from game.core.board.state import MAIN, Board, PlacedPiece, Sale
from game.core.economy.events import Cause
from game.core.economy.wallet import earn, spend
from game.core.orders.demand import makeable_with, wanted
from game.core.world import World


class Caution(StrEnum):
    """A reason to ask before selling."""

    GENERATOR = auto()
    ORDERED = auto()
    HARD = auto()


@dataclass(frozen=True, slots=True)
class Selling:
    board: Board
    cell: Cell
    coins: int
    caution: Caution | None

    def apply(self, world: World) -> None:
        piece = self.board.pieces.pop(self.cell)
        world.state.last_sale = Sale(PlacedPiece(self.board.id, self.cell, piece), self.coins)
        world.emit(Sold(self.board.id, self.cell, piece.id, self.coins))
        earn(world, Currency.COIN, self.coins, Cause.SELL)


@dataclass(frozen=True, slots=True)
class Sell:
    cell: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Selling:
        content, board = world.content, world.state.boards[self.board]
        piece = free_piece(board, self.cell)
        if isinstance(piece, Refusal):
            return piece
        if piece.id in content.resources:
            return Refusal(Reason.NOT_FOR_SALE)
        if content.is_generator_part(piece.id):
            if not content.tables.selling.generators_sellable:
                return Refusal(Reason.NOT_FOR_SALE)
            if _is_irreplaceable(content, board, self.cell):
                return Refusal(Reason.LAST_GENERATOR)
        coins = content.pieces[piece.id].sell_price
        return Selling(board, self.cell, coins, _caution(world, piece.id))


def _is_irreplaceable(content: Content, board: Board, cell: Cell) -> bool:
    """True of a family's fragments until it has a generator, and of a chain's only source."""
    piece = board.pieces[cell].id
    others = {other.id for at, other in board.free_pieces() if at != cell}
    if piece in content.generators:
        return not content.makes[piece] <= makeable_with(content, others)
    family = {row.id for row in content.chain_of(piece)}
    return not family & others & content.generators.keys()


def _caution(world: World, piece: str) -> Caution | None:
    content, settings = world.content, world.content.tables.selling
    hard = for_level(content.tables.hard_pieces, world.state.story.level)
    if settings.confirm_generator and content.is_generator_part(piece):
        return Caution.GENERATOR
    if settings.confirm_ordered and wanted(world)[piece]:
        return Caution.ORDERED
    if settings.confirm_hard and hard and content.pieces[piece].equiv_energy >= hard.equiv_energy:
        return Caution.HARD
    return None


@dataclass(frozen=True, slots=True)
class Refund:
    sale: Sale

    def apply(self, world: World) -> None:
        # A sale is forgotten at the next command, so its cell is still empty and its coins unspent.
        sold = self.sale.sold
        world.state.boards[sold.board].pieces[sold.cell] = sold.piece
        spend(world, Currency.COIN, self.sale.coins, Cause.UNDO)
        world.emit(SaleUndone(sold.board, sold.cell, sold.piece.id))


@dataclass(frozen=True, slots=True)
class Undo:
    def check(self, world: World) -> Refusal | Refund:
        sale = world.state.last_sale
        return Refund(sale) if sale else Refusal(Reason.NOTHING_TO_UNDO)
