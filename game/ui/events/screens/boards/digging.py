"""Shows where an event's treasure is buried, and which covers a merge would lift."""

from collections.abc import Collection
from typing import Any

from pygame import Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.base.grid import Cell
from game.content.board import Cover
from game.core.board.merging import partners
from game.core.board.state import Board
from game.liveops.mechanics.boards.boards import Boards
from game.ui.events.screens.boards import look
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.motion import ease_in_out
from game.ui.pictures import piece_picture
from game.ui.scenes.board.layout import CellMap
from game.ui.scenes.board.view import BoardView

_HAND = 68
_FINGERTIP = Vector2(42, 50) * _HAND / 128
_DRAG_SECONDS = 1.5


def _buried_at_first(live: Boards, number: int) -> dict[Cell, str]:
    rows = live.index.side_cells.get((live.id, number), ())
    return {row.cell: live.piece_for(row.piece) for row in rows if row.cover is Cover.FULL}


def treasure_of(live: Boards, number: int) -> set[Cell]:
    """The finest piece of each chain on a floor, and any that is over half way to the goal."""
    pieces, goal = live.world.content.pieces, live.goal
    buried = {cell: pieces[piece] for cell, piece in _buried_at_first(live, number).items()}
    finest = {row.chain: row.level for row in sorted(buried.values(), key=lambda row: row.level)}
    return {
        cell
        for cell, row in buried.items()
        if row.level == finest[row.chain]
        or (row.chain == goal.chain and 2 * row.level > goal.level)
    }


def covers_beside(board: Board, cell: Cell) -> list[Cell]:
    return [near for near in board.grid.neighbours[cell] if is_buried(board, near)]


def is_buried(board: Board, cell: Cell) -> bool:
    return cell in board.pieces and board.pieces[cell].is_hidden


def draw_glimpse(kit: Kit, piece: str, centre: Point, size: float) -> None:
    """It goes over a cover of any theme."""
    x, y = centre[0], centre[1]
    kit.canvas.icon(look.CRACK, centre, size)
    kit.canvas.icon(piece_picture(piece), centre, size * 0.93, 0.58, alpha=0.85)
    twinkle = 0.8 if kit.motion.reduced else kit.motion.wave(2.4, (x + y) / 300)
    kit.canvas.icon("icons/sparkle", (x + size * 0.24, y - size * 0.24), 26, twinkle)


class DiggingView(BoardView):
    def __init__(self, live: Boards, number: int, *parts: Any) -> None:
        super().__init__(*parts)
        self._treasure = treasure_of(live, number)
        self._covers = _buried_at_first(live, number)

    @property
    def lesson(self) -> tuple[Cell, Cell] | None:
        """The hinted merge, which a hand acts out until the floor's first cover has come off."""
        pair = self.hinted()
        if pair is None or not all(is_buried(self._board, cell) for cell in self._covers):
            return None
        frees = self._board.pieces[pair[1]].is_covered
        return pair if frees or covers_beside(self._board, pair[1]) else None

    def loosened(self, cells: CellMap) -> list[Cell]:
        """The covers that the merge in the hand, or that of the lesson, would lift."""
        hand, board = self._hand, self._board
        if hand.lifted:
            target = cells.cell_at(hand.at)
            if target and target in partners(self._game.content, board, hand.lifted):
                return covers_beside(board, target)
        return covers_beside(board, pair[1]) if (pair := self.lesson) else []

    def draw(self, cells: CellMap, wanted: Collection[Cell]) -> None:
        super().draw(cells, wanted)
        if pair := self.lesson:
            self._draw_hand(*(cells.centres[cell] for cell in pair))

    def _draw_passing(self, cells: CellMap, size: float, away: Collection[Cell | None]) -> None:
        """Over the covers, and under whatever flies."""
        for cell in self._treasure:
            if is_buried(self._board, cell):
                piece = self._board.pieces[cell].id
                draw_glimpse(self._kit, piece, cells.centres[cell], cells.pitch)
        for cell in self.loosened(cells):
            self._canvas.plate(cells.tiles[cell], look.LOOSENED)
            bob = Vector2(0, 3 * self._kit.motion.wave(0.7))
            self._canvas.icon(look.SPADE, cells.centres[cell] + bob, 56)
        super()._draw_passing(cells, size, away)

    def _draw_hand(self, start: Vector2, end: Vector2) -> None:
        motion = self._kit.motion
        since = motion.now - self._hand.idle_since - theme.HINT_DELAY
        beat = 0.5 if motion.reduced else since / _DRAG_SECONDS % 1
        at = start.lerp(end, ease_in_out(clamp((beat - 0.2) / 0.55, 0, 1))) + _FINGERTIP
        self._canvas.icon("icons/hand", at, _HAND, alpha=min(1, 10 * beat, 8 * (1 - beat)))
