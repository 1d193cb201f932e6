"""What a player can do with an event's boards, beyond the moves and taps of any board."""

from game.base.grid import Cell
from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.core.board.access import free_piece
from game.core.board.state import Board, new_piece
from game.core.world import World
from game.liveops.events import PiecePlaced, SceneSeen, Transferred
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season
from game.liveops.roster import running


def _open_board(world: World, name: str) -> Refusal | tuple[Boards, Board]:
    live = running(world, name.partition("/")[0], Boards)
    if isinstance(live, Refusal):
        return live
    board = world.board(name)
    return (live, board) if board else Refusal(Reason.NO_SUCH_BOARD)


@record
class Placing:
    live: Boards
    board: Board
    cell: Cell
    index: int

    def apply(self, world: World) -> None:
        piece = self.live.progress.queue.pop(self.index)
        self.board.pieces[self.cell] = new_piece(world.content, piece)
        world.emit(PiecePlaced(self.board.id, self.cell, piece))
        self.live.discover(piece)


@record
class PlacePiece:
    board: str
    number: int = 1
    """Its place in the queue, from the oldest."""

    def check(self, world: World) -> Refusal | Placing:
        found = _open_board(world, self.board)
        if isinstance(found, Refusal):
            return found
        live, board = found
        if not 1 <= self.number <= len(live.progress.queue):
            return Refusal(Reason.QUEUE_EMPTY)
        cell = board.first_empty()
        return Placing(live, board, cell, self.number - 1) if cell else Refusal(Reason.BOARD_FULL)


@record
class Transferring:
    source_board: Board
    source: Cell
    board: Board
    cell: Cell

    def apply(self, world: World) -> None:
        piece = self.board.pieces[self.cell] = self.source_board.pieces.pop(self.source)
        world.emit(
            Transferred(self.board.id, self.cell, piece.id, self.source_board.id, self.source)
        )


@record
class Transfer:
    """Through a portal, to another board of the same event."""

    board: str
    cell: Cell
    to: int

    def check(self, world: World) -> Refusal | Transferring:
        found = _open_board(world, self.board)
        if isinstance(found, Refusal):
            return found
        live, source = found
        if isinstance(piece := free_piece(source, self.cell), Refusal):
            return piece
        if (target := live.board(self.to)) is None:
            return Refusal(Reason.NO_SUCH_BOARD)
        if target is source:
            return Refusal(Reason.SAME_BOARD)
        cell = target.first_empty()
        return Transferring(source, self.cell, target, cell) if cell else Refusal(Reason.BOARD_FULL)


@record
class SceneViewing:
    live: Season

    def apply(self, world: World) -> None:
        self.live.enter()
        self.live.progress.scenes_seen += 1
        world.emit(SceneSeen(self.live.id, self.live.progress.scenes_seen))


@record
class SeeScene:
    """Notes that the player has seen a season's next scene."""

    activity: str

    def check(self, world: World) -> Refusal | SceneViewing:
        live = running(world, self.activity, Season)
        if isinstance(live, Refusal):
            return live
        return SceneViewing(live) if live.scene_due else Refusal(Reason.NOTHING_NEW)
