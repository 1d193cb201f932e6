"""A bot that plays by the same commands as a person, and never cheats."""

from collections import Counter

from game.base.grid import Cell
from game.base.refusal import Refusal
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.hints import possible_merges
from game.core.board.moving import Move
from game.core.board.recharging import Skip
from game.core.board.selling import Sell
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.demand import spoken_for
from game.core.orders.serving import Deliver
from game.core.orders.state import Order
from game.core.popups import Dismiss
from game.core.story.building import Build
from game.engine.game import Game

_ALWAYS_GOOD: tuple[AnyCommand, ...] = (Dismiss(), Build(), Deliver(), PlaceGift())

# It pays gems to end a cooldown only when the price is small change.
_MOST_GEMS_FOR_A_SKIP = 2


def next_command(game: Game) -> AnyCommand | None:
    """What a sensible player would do now, or None if that is to wait."""
    for command in _ALWAYS_GOOD:
        if game.allows(command):
            return command
    return _Turn(game).choose()


class _Turn:
    def __init__(self, game: Game) -> None:
        self.game, self.content, self.board = game, game.content, game.world.main_board
        self.stock = self.board.stock()
        self.spoken_for = spoken_for(game.world)

    def choose(self) -> AnyCommand | None:
        if command := self._merge() or self._collect():
            return command
        if self.board.first_empty() is None:
            return self._make_room()
        return self._produce()

    def _merge(self) -> Move | None:
        """Only with pieces that no order is counting on, and into ice before anything else."""
        pieces = self.board.pieces
        best: Move | None = None
        for source, target in possible_merges(self.content, self.board, leave=self.spoken_for):
            if not pieces[target].is_free:
                return Move(source, target)
            if best is None:
                best = Move(*sorted((source, target), key=self._covered_neighbours))
        return best

    def _covered_neighbours(self, cell: Cell) -> int:
        pieces = self.board.pieces
        around = self.board.grid.neighbours[cell]
        return sum(other in pieces and not pieces[other].is_free for other in around)

    def _collect(self) -> Tap | None:
        free = self.board.free_pieces()
        return next((Tap(cell) for cell, piece in free if piece.id in self.content.resources), None)

    def _energy(self) -> int:
        return self.game.state.wallet[Currency.ENERGY]

    def _produce(self) -> Tap | Skip | None:
        generators = [(cell, piece.id) for cell, piece in self.board.free_pieces() if piece.charge]
        generators.sort(key=lambda found: -self.content.pieces[found[1]].level)
        useful = [
            cell
            for order in sorted(self.game.state.orders.open, key=self._energy_per_coin)
            for missing in Counter(order.pieces) - self.stock
            for cell, generator in generators
            if missing in self.content.makes[generator]
        ]
        for cell in useful:
            if self.game.allows(Tap(cell)):
                return Tap(cell)
        for cell in useful:
            plan = self.game.check(Skip(cell))
            if self._energy() and not isinstance(plan, Refusal):
                return Skip(cell) if plan.gems <= _MOST_GEMS_FOR_A_SKIP else None
        return None

    def _energy_per_coin(self, order: Order) -> float:
        missing = (Counter(order.pieces) - self.stock).elements()
        return sum(self.content.pieces[piece].equiv_energy for piece in missing) / (order.coins + 1)

    def _make_room(self) -> Sell | None:
        """Gives up the lowest piece that no order wants, and a generator part only at the last."""

        def regret(found: tuple[Cell, str]) -> tuple[bool, bool, int]:
            cell, piece = found
            level = self.content.pieces[piece].level
            return self.content.is_generator_part(piece), cell in self.spoken_for, level

        held = [(cell, piece.id) for cell, piece in self.board.free_pieces()]
        sales = (Sell(cell) for cell, _ in sorted(held, key=regret))
        return next((sale for sale in sales if self.game.allows(sale)), None)
