"""Pieces that belong to an activity, and turn into its points when tapped."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.liveops.tracks import TokenRow
from game.core.activities.state import Status
from game.core.board.events import BoardEvent
from game.core.board.state import Board
from game.core.world import World


@record
class Redeemed(BoardEvent):
    activity: str
    points: int


@record
class Redemption:
    board: Board
    cell: Cell
    token: TokenRow

    def apply(self, world: World) -> None:
        token = self.token
        del self.board.pieces[self.cell]
        world.emit(Redeemed(self.board.id, self.cell, token.id, token.activity, token.points))


def plan_redemption(
    world: World, board: Board, cell: Cell, token: TokenRow
) -> Refusal | Redemption:
    run = world.state.activities.runs.get(token.activity)
    if run is None or run.status is not Status.RUNNING:
        return Refusal(Reason.NOT_RUNNING)
    return Redemption(board, cell, token)
