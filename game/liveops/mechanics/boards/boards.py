"""Tickets bring pieces to a queue, merges spray resources, and what is left is recycled."""

from functools import cached_property
from itertools import starmap
from typing import Any, ClassVar, NamedTuple

from game.base.grid import Cell
from game.content.economy import Rewards
from game.content.liveops.index import Deeds
from game.content.liveops.side_boards import SideBoardRow, SidePieceRow
from game.content.pieces import PieceRow
from game.core.activities.progress import BoardsProgress
from game.core.activities.state import Edition, side_board_id
from game.core.board.events import Merged
from game.core.board.state import Board, new_piece
from game.core.chests.events import Unpacked
from game.core.economy.events import PieceQueued
from game.core.economy.rewards import total_of
from game.core.event import Event
from game.core.orders.state import Order
from game.liveops.deeds import deeds_of_serving
from game.liveops.events import BoardOpened, PieceFound, Sprayed
from game.liveops.live import Live
from game.liveops.roles import change_theme, forget_sale_on, is_found, row_for
from game.liveops.terms import Gauge

RECYCLED = "recycled"


class Prospect(NamedTuple):
    order: Order
    tickets: int
    piece: str | None


class Boards(Live[BoardsProgress]):
    watches: ClassVar[tuple[type[Event], ...]] = (Merged, Unpacked)

    @staticmethod
    def begin(edition: Edition) -> BoardsProgress:
        return BoardsProgress(edition.theme)

    @cached_property
    def rows(self) -> dict[str, SidePieceRow]:
        """By the piece of this theme."""
        return {self.piece_for(row.piece): row for row in self.index.side_pieces[self.id]}

    @cached_property
    def prices(self) -> dict[str, int]:
        """In tickets, from the cheapest."""
        prices = ((piece, row.tickets) for piece, row in self.rows.items() if row.tickets)
        return dict(sorted(prices, key=lambda one: one[1]))

    @cached_property
    def goal(self) -> PieceRow:
        role = next(row.piece for row in self.rows.values() if row.goal)
        return row_for(self.world.content, self.run.edition.theme, role)

    @property
    def floors(self) -> list[SideBoardRow]:
        """The rows of its boards, whether they are open or not."""
        return self.index.side_boards[self.id]

    @property
    def completion(self) -> Gauge:
        return Gauge.capped(self.highest_of(self.goal.chain), self.goal.level)

    @property
    def gauge(self) -> Gauge | None:
        return None if self.complete else self.completion

    @property
    def complete(self) -> bool:
        return self.highest_of(self.goal.chain) >= self.goal.level

    @property
    def turns_waiting(self) -> int:
        return len(self.progress.queue)

    @property
    def salvage(self) -> Rewards:
        """What its free and queued pieces would turn into. Buried ones do not count."""
        laid = (piece for board in self.progress.boards for piece in board.pieces.values())
        held = [(one.id, one.chest.taken if one.chest else 0) for one in laid if one.is_free]
        held += [(piece, 0) for piece in self.progress.queue]
        return total_of(starmap(self.worth_of, sorted(held))) if self.run.entered else {}

    def piece_for(self, role: str) -> str:
        return self.index.piece_for(self.run.edition.theme, role)

    def highest_of(self, chain: str) -> int:
        return self.progress.found.get(chain.removeprefix(self.run.edition.theme), 0)

    def has_found(self, role: str | None) -> bool:
        content, theme = self.world.content, self.run.edition.theme
        return role is None or is_found(content, theme, self.progress.found, role)

    def board(self, number: int) -> Board | None:
        """None until it is open."""
        name = side_board_id(self.id, number)
        return next((board for board in self.progress.boards if board.id == name), None)

    def worth_of(self, piece: str, taken: int = 0) -> Rewards:
        """What a piece pays at the end. A chest with some pieces `taken` pays the share left."""
        if (row := self.rows.get(piece)) and row.recycle:
            taps = self.world.content.chests[piece].taps if taken else 1
            return {item: amount * (taps - taken) // taps for item, amount in row.recycle.items()}
        if resource := self.world.content.resources.get(piece):
            return {resource.currency.value: resource.amount}
        export = self.index.exports.get(piece)
        return {export.becomes: 1} if export else {}

    def summary(self) -> dict[str, Any]:
        progress = self.progress
        return {
            "tickets": progress.tickets,
            "queue": list(progress.queue),
            "found": dict(progress.found),
            "recycle": self.salvage,
        }

    def prospects(self) -> list[Prospect]:
        """What each open order would bring, if it were served next. The best come first."""
        prospects = [
            Prospect(order, tickets, self._dearest_for(tickets))
            for order in self.state.orders.open
            if (tickets := self._tickets_in(deeds_of_serving(self.world, order.pieces)))
        ]
        return sorted(prospects, key=lambda one: -one.tickets)

    def hear(self, deeds: Deeds) -> None:
        """Tickets count even past the goal, as the pieces still spray and recycle."""
        if tickets := self._tickets_in(deeds):
            self.earn(tickets)

    def score(self, points: int) -> None:
        piece = self._dearest_for(points)
        self.progress.tickets += points
        if piece:
            self.progress.tickets -= self.prices[piece]
            self._queue(piece)

    def notice(self, event: Any) -> None:
        board = next((one for one in self.progress.boards if one.id == event.board), None)
        if board is None:
            return
        self.discover(event.piece)
        if isinstance(event, Merged) and (row := self.rows.get(event.piece)):
            for role, count in row.sprays.items():
                for _ in range(count):
                    self._spray(board, event.cell, self.piece_for(role))

    def discover(self, piece: str) -> None:
        self.enter()
        row = self.world.content.pieces[piece]
        if row.level > self.highest_of(row.chain):
            self.progress.found[row.chain.removeprefix(self.run.edition.theme)] = row.level
            self.world.emit(PieceFound(self.id, piece))
            self.follow_discoveries()

    def follow_discoveries(self) -> None:
        for floor in self.floors:
            if self.has_found(floor.opens_with) and not self.board(floor.board):
                self._lay_out(floor)
        if self.complete:
            self.award_grand_prize()

    def set_up(self) -> None:
        change_theme(self.world, self.run, self.run.edition.theme)
        self.follow_discoveries()

    def close(self) -> None:
        self.award(RECYCLED, self.salvage)
        forget_sale_on(self.world, self.progress)
        self.progress.boards, self.progress.queue = [], []

    def _tickets_in(self, deeds: Deeds) -> int:
        return sum(deeds.get(source, 0) for source in self.row.sources)

    def _dearest_for(self, more_tickets: int) -> str | None:
        purse = self.progress.tickets + more_tickets
        return next((one for one in reversed(self.prices) if self.prices[one] <= purse), None)

    def _queue(self, piece: str) -> None:
        self.progress.queue.append(piece)
        self.world.emit(PieceQueued(self.id, piece))

    def _spray(self, board: Board, source: Cell, piece: str) -> None:
        if (cell := board.nearest_empty(source)) is None:
            self._queue(piece)
            return
        board.pieces[cell] = new_piece(self.world.content, piece)
        self.world.emit(Sprayed(board.id, cell, piece, source))
        self.discover(piece)

    def _lay_out(self, floor: SideBoardRow) -> None:
        board = Board(side_board_id(self.id, floor.board), floor.columns, floor.rows)
        for row in self.index.side_cells.get((self.id, floor.board), ()):
            piece = board.pieces[row.cell] = new_piece(
                self.world.content, self.piece_for(row.piece)
            )
            piece.cover = row.cover
        self.progress.boards.append(board)
        if floor.opens_with:
            self.world.emit(BoardOpened(self.id, floor.board))
