"""A track whose points arrive as pieces on the main board, to be merged and then tapped."""

from functools import cached_property
from typing import Any

from game.content.liveops.tracks import TokenRow
from game.core.activities.tokens import Redeemed
from game.core.board.gifts import award
from game.core.board.state import Piece
from game.core.economy.events import Cause
from game.liveops.events import TokenCashed
from game.liveops.mechanics.tracks.track import Track
from game.liveops.sweeping import sweep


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
            if (token := next(affordable, None)) is None:
                return
            self.progress.tickets -= token.tickets
            award(self.world, token.id, self.world.main_board.first_empty(), Cause.ACTIVITY)

    def notice(self, event: Redeemed) -> None:
        if event.activity == self.id:
            super().earn(event.points)

    def clear_away(self) -> None:
        sweep(self.world, self.tokens, self._cash)

    def _cash(self, piece: Piece, place: str) -> None:
        self.enter()
        self.world.emit(TokenCashed(self.id, piece.id, place))
        self.score(self.tokens[piece.id].points if piece.is_free else 0)
