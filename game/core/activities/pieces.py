"""Pieces that a tap hands on: a card pack to the album, and an event's tool to the gifts."""

from game.base.grid import Cell
from game.base.record import record
from game.content.economy import Rewards
from game.core.activities.state import Status
from game.core.board.events import BoardEvent
from game.core.board.state import Board
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.world import World


@record
class PackUnsealed(BoardEvent):
    activity: str


@record
class Exported(BoardEvent):
    becomes: str


def open_album(world: World) -> str | None:
    """The activity that takes card packs now."""
    runs = (world.state.activities.runs.get(name) for name in world.content.liveops.albums)
    return next((run.activity for run in runs if run and run.status is Status.RUNNING), None)


def without_strays(world: World, rewards: Rewards) -> Rewards:
    """A theme's own pieces are recycled if its board has gone, as they are of no use elsewhere."""
    themes = {progress.theme for _, progress in world.state.activities.with_boards()}
    return world.content.liveops.recycled(rewards, but_for=themes)


@record
class PackUnsealing:
    board: Board
    cell: Cell
    activity: str

    def apply(self, world: World) -> None:
        pack = self.board.pieces.pop(self.cell)
        world.emit(PackUnsealed(self.board.id, self.cell, pack.id, self.activity))


@record
class Export:
    board: Board
    cell: Cell
    becomes: str

    def apply(self, world: World) -> None:
        piece = self.board.pieces.pop(self.cell)
        world.emit(Exported(self.board.id, self.cell, piece.id, self.becomes))
        grant(world, {self.becomes: 1}, Cause.SIDE_BOARD)
