"""A track whose points arrive as pieces on the main board, to be merged and then tapped."""

from functools import cached_property
from typing import Any

from game.content.liveops.tracks import TokenRow
from game.core.activities.tokens import Redeemed
from game.core.board.gifts import award
from game.core.board.state import Piece
from game.core.economy.events import Cause
from game.core.warehouse.state import WAREHOUSE
from game.liveops.events import TokenCashed
from game.liveops.mechanics.tracks.track import Track

GIFTS = "gifts"


class TokenTrack(Track):
    watches = (Redeemed,)

    @cached_property
    def tokens(self) -> dict[str, TokenRow]:
        """The dearest first."""
        own = (row for row in self.index.tokens.values() if row.activity == self.id)
        return {row.id: row for row in sorted(own, key=lambda row: -row.tickets)}

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"tickets": self.progress.tickets}

    def earn(self, points: int) -> None:
        """What its sources score is tickets, which buy tokens."""
        self.enter()
        self.progress.tickets += points
        for _ in range(self.index.token_tracks[self.id].most_at_once):
            tickets = self.progress.tickets
            affordable = (row for row in self.tokens.values() if row.tickets <= tickets)
            if token := next(affordable, None):
                self.progress.tickets -= token.tickets
                award(self.world, token.id, self.world.main_board.first_empty(), Cause.ACTIVITY)

    def notice(self, event: Redeemed) -> None:
        if event.activity == self.id:
            super().earn(event.points)

    def clear_away(self) -> None:
        state, board = self.state, self.world.main_board
        for cell, piece in list(board.occupied()):
            if not piece.is_covered and self._cash(piece, cell):
                del board.pieces[cell]
        stored = state.warehouse.pieces
        stored[:] = [piece for piece in stored if not self._cash(piece, WAREHOUSE)]
        state.gifts = [piece for piece in state.gifts if not self._cash(piece, GIFTS)]
        if state.last_sale and state.last_sale.sold.piece.id in self.tokens:
            state.last_sale = None

    def _cash(self, piece: Piece, place: str) -> bool:
        if token := self.tokens.get(piece.id):
            self.enter()
            self.world.emit(TokenCashed(self.id, piece.id, place))
            self.score(token.points if piece.is_free else 0)
        return token is not None
