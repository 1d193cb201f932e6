"""What the bot sees when it looks at the game."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.board.merging import can_merge, loses_its_buyers
from game.core.board.state import Piece
from game.core.command import AnyCommand
from game.core.orders.demand import energy_in, held, spoken_for, wanted
from game.core.orders.state import Order
from game.engine.game import Game

Suggestions = Iterator[AnyCommand]


class Outlook:
    def __init__(self, game: Game) -> None:
        self.world, self.content, self.state = game.world, game.content, game.state
        self.board = game.world.main_board
        self.free = list(self.board.free_pieces())
        self.wanted, self.held = wanted(game.world), held(game.world)
        self.spoken_for = spoken_for(game.world)
        self.energy = game.state.wallet[Currency.ENERGY]
        self.gems = game.state.wallet[Currency.GEM]

    @cached_property
    def lacking(self) -> Counter[str]:
        return self.wanted - self.held

    def missing(self, order: Order) -> list[str]:
        return list((Counter(order.pieces) - self.held).elements())

    def energy_to_finish(self, order: Order) -> int:
        return energy_in(self.content, self.missing(order))

    def would_merge(self, piece: Piece) -> bool:
        """True if the board has a twin for it, and no order has a claim on either."""
        if self.wanted[piece.id] or loses_its_buyers(self.content, piece.id):
            return False
        others = (other for other in self.board.pieces.values() if other is not piece)
        return any(can_merge(self.content, piece, other) for other in others)

    @cached_property
    def useful_generators(self) -> list[tuple[Cell, str]]:
        """Each with the piece that it would be tapped for, from the best bargain down."""
        rows = self.content.pieces
        generators = [(cell, piece.id) for cell, piece in self.free if piece.charge]
        # Converters first: they are the nearer step, and using one up frees its cell.
        generators.sort(key=lambda one: (one[1] in self.content.makes, -rows[one[1]].level))
        orders = sorted(
            self.state.orders.open, key=lambda one: self.energy_to_finish(one) / (one.coins + 1)
        )
        return [
            (cell, goal)
            for order in orders
            for goal in self.missing(order)
            for cell, generator in generators
            if goal in self.content.makes.get(generator, ())
            or rows[goal].chain == self.content.lanes[generator].main.chain
        ]
