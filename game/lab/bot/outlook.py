"""What the bot sees when it looks at the game."""

from bisect import insort
from collections.abc import Iterator
from operator import itemgetter

from game.base.chance import scatter
from game.base.grid import Cell
from game.content.board import Cover
from game.content.economy import Currency
from game.core.activities.tokens import Redeemed
from game.core.board.events import Awarded, BoardEvent, Collected, GiftPlaced, Merged, UsedUp
from game.core.board.merging import can_merge
from game.core.board.state import MAIN, Piece
from game.core.chests.events import Unpacked
from game.core.command import AnyCommand
from game.core.economy.events import CurrencyChanged, GiftQueued, PieceQueued
from game.core.event import Event
from game.core.orders.state import Order
from game.core.production.events import BoostChanged, Produced
from game.core.world import World
from game.lab.bot.knowledge import knowledge_of
from game.lab.bot.style import GEMS_KEPT_BACK, Style
from game.liveops.events import PointsScored, PrizesPaid, PrizeWon

Suggestions = Iterator[AnyCommand]

_UNCOVERED, _ICED = Cover.NONE, Cover.HALF
_ENERGY, _GEM = Currency.ENERGY, Currency.GEM
_ARRIVALS = frozenset((Produced, GiftPlaced, Unpacked, Awarded))
_DEPARTURES = frozenset((Collected, UsedUp, Redeemed))
_IRRELEVANT = frozenset(
    (CurrencyChanged, PointsScored, PrizeWon, PrizesPaid, GiftQueued, PieceQueued, BoostChanged)
)


class Outlook:
    """The board and the orders, indexed. It goes by name, so a kept one plays as a fresh one."""

    def __init__(self, world: World, style: Style) -> None:
        self.world, self.content, self.state = world, world.content, world.state
        self.style, self.knowledge, self.board = style, knowledge_of(world), world.main_board
        self.free: dict[str, list[Cell]] = {}
        self.twins: set[str] = set()
        """The pieces of which more than one is free."""
        self.iced: dict[str, Cell] = {}
        self.bubbles: list[tuple[Cell, Piece]] = []
        self._scan_board()
        self._scan_orders()

    @property
    def energy(self) -> int:
        return self.state.wallet.balances.get(_ENERGY, 0)

    @property
    def spare_gems(self) -> int:
        return self.state.wallet.balances.get(_GEM, 0) - GEMS_KEPT_BACK

    def follow(self, events: list[Event]) -> bool:
        """Keeps up with the commonest events. After any other it is False, and no longer of use."""
        touched = []
        for event in events:
            kind = type(event)
            if kind in _IRRELEVANT:
                continue
            if not isinstance(event, BoardEvent):
                return False
            if event.board != MAIN:
                continue
            if kind in _ARRIVALS:
                self._add(event.piece, event.cell)
            elif kind in _DEPARTURES:
                self._remove(event.piece, event.cell)
            elif isinstance(event, Merged) and not event.thawed:
                self._remove(event.parent, event.source)
                self._remove(event.parent, event.cell)
                self._add(event.piece, event.cell)
                touched.append(event.parent)
            else:
                return False
            touched.append(event.piece)
        if not self.wanted.keys().isdisjoint(touched):
            self._scan_orders()
        return True

    def _add(self, piece: str, cell: Cell) -> None:
        if piece in self.free:
            insort(self.free[piece], cell)
            self.twins.add(piece)
        else:
            self.free[piece] = [cell]

    def _remove(self, piece: str, cell: Cell) -> None:
        cells = self.free[piece]
        cells.remove(cell)
        if len(cells) == 1:
            self.twins.remove(piece)
        elif not cells:
            del self.free[piece]

    def _scan_board(self) -> None:
        free, pieces = self.free, self.board.pieces
        for cell in sorted(pieces):
            piece = pieces[cell]
            if piece.bursts_at is not None:
                self.bubbles.append((cell, piece))
            elif piece.cover is not _UNCOVERED:
                if piece.cover is _ICED:
                    self.iced.setdefault(piece.id, cell)
            elif piece.id in free:
                free[piece.id].append(cell)
                self.twins.add(piece.id)
            else:
                free[piece.id] = [cell]

    def _scan_orders(self) -> None:
        self.wanted: dict[str, int] = {}
        self.lacking: set[str] = set()
        self.plans: list[tuple[Order, list[str], int]] = []
        """Each order, with the pieces that it lacks and the energy in them."""
        self._goals: list[str] = []
        free, wanted, energy_of = self.free, self.wanted, self.knowledge.energy
        stored = [piece.id for piece in self.state.warehouse.pieces]
        for order in self.state.orders.open:
            missing, energy, seen = [], 0, []
            for piece in order.pieces:
                seen.append(piece)
                count = wanted[piece] = wanted.get(piece, 0) + 1
                held = stored.count(piece) + (len(free[piece]) if piece in free else 0)
                if count > held:
                    self.lacking.add(piece)
                    if not held or seen.count(piece) > held:
                        missing.append(piece)
                        energy += energy_of[piece]
            self.plans.append((order, missing, energy))

    def spares(self, piece: str) -> list[Cell]:
        """The copies that no order is counting on."""
        return self.free[piece][self.wanted.get(piece, 0) :]

    def is_spoken_for(self, cell: Cell) -> bool:
        return cell not in self.spares(self.board.pieces[cell].id)

    def would_merge(self, piece: Piece) -> bool:
        """True if the board has a twin for it, and no order has a claim on either."""
        if piece.id in self.wanted or piece.id not in self.knowledge.mergeable:
            return False
        if piece.id in self.iced:
            return True
        pieces = self.board.pieces
        for cell in self.free.get(piece.id, ()):
            if pieces[cell] is not piece and can_merge(self.content, piece, pieces[cell]):
                return True
        return False

    def useful_generators(self) -> Iterator[tuple[Cell, str]]:
        """Each with the piece that it would be tapped for, the chosen order's first."""
        self._goals = self._goals or self._choose_goals()
        for goal in self._goals:
            for generator in self.knowledge.makers[goal]:
                for cell in self.free.get(generator, ()):
                    yield cell, goal

    def _choose_goals(self) -> list[str]:
        """From the best bargain down, or by whim. It thinks again when a guest arrives."""
        whim = self.state.chance.seed + (self.state.orders.last_id << 20)
        skill = self.style.skill_percent
        if skill == 100 or scatter(whim, 100) < skill:
            ranked = [
                (energy / (order.coins + 1), missing) for order, missing, energy in self.plans
            ]
        else:
            ranked = [(scatter(whim + order.id, 1000), missing) for order, missing, _ in self.plans]
        return [goal for _, missing in sorted(ranked, key=itemgetter(0)) for goal in missing]
