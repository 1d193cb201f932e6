"""Selling a piece to make room, and taking the sale back."""

from collections import Counter
from enum import StrEnum, auto

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.rows import for_level
from game.content.content import Content
from game.content.economy import Currency
from game.core.board.access import free_piece_on
from game.core.board.collecting import worth_of
from game.core.board.events import SaleUndone, Sold
from game.core.board.state import MAIN, Board, Piece, PlacedPiece, Sale
from game.core.economy.events import Cause
from game.core.economy.wallet import earn, spend
from game.core.orders.demand import held, makeable_with, wanted
from game.core.world import World


class Caution(StrEnum):
    """A reason to ask before selling."""

    GENERATOR = auto()
    ORDERED = auto()
    HARD = auto()
    UNUSED = auto()
    """A chest, a tool, a card pack or a token."""


@record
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


@record
class Sell:
    cell: Cell
    board: str = MAIN

    def check(self, world: World) -> Refusal | Selling:
        found = free_piece_on(world, self.board, self.cell)
        if isinstance(found, Refusal):
            return found
        board, piece = found
        content = world.content
        if worth_of(content, piece.id):
            return Refusal(Reason.NOT_FOR_SALE)
        if content.is_generator_part(piece.id):
            if not content.tables.selling.generators_sellable:
                return Refusal(Reason.NOT_FOR_SALE)
            if _is_irreplaceable(world, piece.id):
                return Refusal(Reason.LAST_GENERATOR)
        return Selling(board, self.cell, sell_price(content, piece.id), _caution(world, piece))


def sell_price(content: Content, piece: str) -> int:
    row, settings = content.pieces[piece], content.tables.selling
    if settings.price_by_level:
        return max(0, row.level - settings.worthless_levels)
    return row.sell_price


def _is_irreplaceable(world: World, piece: str) -> bool:
    """True of a family's fragments until it has a generator, and of a chain's only source."""
    content, others = world.content, (held(world) - Counter([piece])).keys()
    if piece in content.generators:
        return not content.makes[piece] <= makeable_with(content, others)
    family = {row.id for row in content.chain_of(piece)}
    return not family & others & content.generators.keys()


def _caution(world: World, piece: Piece) -> Caution | None:
    content, settings = world.content, world.content.tables.selling
    if settings.confirm_generator and (piece.charge or content.is_generator_part(piece.id)):
        return Caution.GENERATOR
    if settings.confirm_ordered and wanted(world)[piece.id]:
        return Caution.ORDERED
    if settings.confirm_hard and is_hard(world, piece.id):
        return Caution.HARD
    usable = (content.tools, content.card_packs, content.liveops.tokens, content.liveops.exports)
    unused = piece.chest or any(piece.id in kind for kind in usable)
    return Caution.UNUSED if unused else None


def is_hard(world: World, piece: str) -> bool:
    """True of a piece that is hard to replace at the player's level."""
    hard = for_level(world.content.tables.hard_pieces, world.state.story.level)
    return hard is not None and world.content.pieces[piece].equiv_energy >= hard.equiv_energy


@record
class Refund:
    sale: Sale
    board: Board
    cell: Cell

    def apply(self, world: World) -> None:
        # A sale is forgotten at the next command, so its coins are unspent.
        sold = self.sale.sold
        self.board.pieces[self.cell] = sold.piece
        spend(world, Currency.COIN, self.sale.coins, Cause.UNDO)
        world.emit(SaleUndone(sold.board, self.cell, sold.piece.id))


@record
class Undo:
    def check(self, world: World) -> Refusal | Refund:
        sale = world.state.last_sale
        board = world.board(sale.sold.board) if sale else None
        if sale is None or board is None:
            return Refusal(Reason.NOTHING_TO_UNDO)
        # A flower may have grown in its cell since.
        home = sale.sold.cell
        cell = board.nearest_empty(home) if home in board.pieces else home
        return Refund(sale, board, cell) if cell else Refusal(Reason.BOARD_FULL)
