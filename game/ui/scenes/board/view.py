"""Draws a board: its frame, tiles, pieces and marks."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from pygame import FRect, Vector2

from game.base.grid import Cell
from game.content.board import Cover
from game.core.board.moving import drop_targets
from game.core.board.state import MAIN, Board, Piece
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.layout import centred
from game.ui.kit.motion import hump
from game.ui.kit.widgets import rays
from game.ui.pictures import BUBBLE, CURSOR, PRIZE_COVER, piece_picture, snow_picture
from game.ui.scenes.board.animation import BoardAnimation, Joining, Pose
from game.ui.scenes.board.hand import Hand
from game.ui.scenes.board.layout import CellMap
from game.ui.scenes.board.marks import draw_marks, draw_prize
from game.ui.scenes.board.skin import PLAIN, Skin, paint_board
from game.ui.stage import Stage

_PIECE_SHARE = 0.93
_LIFT_ZOOM = 1.22
_HINT_PERIOD = 1.5


class BoardView:
    def __init__(
        self,
        stage: Stage,
        board: Board,
        hand: Hand,
        animation: BoardAnimation,
        find_hint: Callable[[World], tuple[Cell, Cell] | None],
        cover: str | None,
    ) -> None:
        self._kit, self._canvas, self._game = stage.kit, stage.kit.canvas, stage.game
        self._board, self._hand, self._animation = board, hand, animation
        self._stage, self._find_hint, self._cover = stage, find_hint, cover

    def paint_frame(self, cells: CellMap, skin: Skin = PLAIN) -> None:
        """The part that never changes, for baking."""
        paint_board(self._canvas, cells, skin._replace(trim=None) if self._cover else skin)

    def hinted(self) -> tuple[Cell, Cell] | None:
        idle = self._kit.motion.now - self._hand.idle_since >= theme.HINT_DELAY
        wished = idle and self._kit.settings.hints and not self._hand.lifted
        return self._stage.ask(self._find_hint) if wished else None

    def draw(self, cells: CellMap, wanted: Collection[Cell]) -> None:
        hand, animation, size = self._hand, self._animation, cells.pitch * _PIECE_SHARE
        glowing = drop_targets(self._game.content, self._board, hand.lifted) if hand.lifted else ()
        hidden = {hand.lifted, *animation.joinings}
        poses = self._nudges(cells) | animation.poses()
        pieces = animation.as_seen(self._board.pieces)
        lively = {*poses, *hidden, *glowing, *animation.disguised}
        lively.update(self._stage.recall((self._board.id, "restless"), self._restless))

        def draw_cells(chosen: Iterable[Cell]) -> None:
            for cell in chosen:
                if cell not in hidden:
                    self._draw_cell(cells, cell, pieces[cell], poses.get(cell), wanted, glowing)

        at_rest = self._board.id, frozenset(lively), self._kit.settings.level_numbers
        resting = (cell for cell in pieces if cell not in lively)
        self._stage.draw_still(at_rest, cells.rect, partial(draw_cells, resting))
        moving = sorted(pieces.keys() & lively)
        draw_cells(moving)
        for cell in glowing:
            ring = cells.tiles[cell].inflate(5, 5)
            self._canvas.plate(ring, theme.PARTNER_RING, 0.85 + 0.15 * self._kit.motion.wave(0.7))
        self._draw_passing(cells, size, {*poses, *hidden})
        self._draw_cursor(cells)
        for cell in moving:
            pose, piece = poses.get(cell), pieces[cell]
            if pose and pose.airborne and cell not in hidden and not piece.is_hidden:
                self._draw_piece(piece, pose, size)

    def draw_lifted(self, cells: CellMap) -> None:
        """Drawn last, as it may be carried over the side panels."""
        if piece := self._board.pieces.get(self._hand.lifted or ""):
            self._draw_piece(
                piece, Pose(self._hand.at, _LIFT_ZOOM, airborne=True), cells.pitch * _PIECE_SHARE
            )

    def _restless(self) -> list[Cell]:
        """Those that twinkle or bob by themselves."""
        return [
            cell
            for cell, piece in self._board.pieces.items()
            if piece.cover is Cover.REWARD
            or (not piece.is_covered and (piece.charge or piece.chest or piece.bursts_at))
        ]

    def _draw_cell(
        self,
        cells: CellMap,
        cell: Cell,
        piece: Piece,
        pose: Pose | None,
        wanted: Collection[Cell],
        glowing: Collection[Cell],
    ) -> None:
        pose, tile = pose or Pose(cells.centres[cell]), cells.tiles[cell]
        if piece.cover is Cover.FULL:
            self._canvas.icon(self._snow(cell), pose.at, cells.pitch + 2)
        elif piece.cover is Cover.REWARD:
            draw_prize(self._stage, cell, pose.at, cells.pitch + 2)
        else:
            self._draw_backing(tile, piece, cell in glowing, cell in wanted)
            if not pose.airborne:
                self._draw_piece(piece, pose, cells.pitch * _PIECE_SHARE)
                draw_marks(self._stage, piece, tile, cell in wanted)

    def _nudges(self, cells: CellMap) -> dict[Cell, Pose]:
        pair = self.hinted()
        if pair is None:
            return {}
        since = self._kit.motion.now - self._hand.idle_since - theme.HINT_DELAY
        lean = 1 if self._kit.motion.reduced else abs(hump(min(2, since % _HINT_PERIOD / 0.4)))
        first, second = (cells.centres[cell] for cell in pair)
        towards = (second - first).normalize() * 8 * lean
        zoom = 1 + 0.1 * lean
        return {pair[0]: Pose(first + towards, zoom), pair[1]: Pose(second - towards, zoom)}

    def _snow(self, cell: Cell) -> str:
        content = self._game.content
        has_prize = self._board.id == MAIN and content.prize_at(cell)
        return PRIZE_COVER if has_prize else self._cover or snow_picture(content.snow_at(cell))

    def _draw_backing(self, tile: FRect, piece: Piece, glowing: bool, wanted: bool) -> None:
        if piece.is_covered:
            self._canvas.plate(tile, theme.COLD_TILE)
        elif wanted:
            self._canvas.plate(tile, theme.WANTED_TILE)
        if glowing:
            self._canvas.plate(tile, theme.PARTNER_TILE)

    def _draw_piece(self, piece: Piece, pose: Pose, size: float) -> None:
        picture = piece_picture(piece.id)
        if piece.is_covered:
            self._canvas.icon(picture, pose.at, size, 0.86 * pose.zoom, tint=theme.FROZEN)
        elif piece.bursts_at is not None:
            bob = Vector2(0, 2 * self._kit.motion.wave(2.2, pose.at.x / 200) - 3)
            self._canvas.icon(picture, pose.at + bob, size, 0.72 * pose.zoom)
            if pose.airborne:
                self._canvas.icon(BUBBLE, pose.at, size, 1.05 * pose.zoom)
        elif pose.stretch:
            # Rounded, so that a few cached sprites serve the whole squash.
            across, down = (
                round(size * pose.zoom * (1 + s * pose.stretch) / 3) * 3 for s in (1, -1)
            )
            self._canvas.picture(picture, centred(pose.at, across, down), size)
        else:
            resting = piece.charge and piece.charge.ready_at is not None
            self._canvas.icon(
                picture, pose.at, size, pose.zoom, tint=theme.RESTING if resting else None
            )

    def _draw_passing(self, cells: CellMap, size: float, away: Collection[Cell | None]) -> None:
        """What is no longer in the state, and is on its way out of the picture."""
        for cell, tween in self._animation.melting.items():
            gone = tween.value
            at = cells.centres[cell]
            self._canvas.icon(self._snow(cell), at, cells.pitch + 2, 1 + 0.25 * gone, 1 - gone)
        for cell, joining in self._animation.joinings.items():
            self._draw_joining(joining, cells.centres[cell], size)
        for cell, tween in self._animation.discoveries.items():
            if piece := self._board.pieces.get(cell):
                rays(self._kit, cells.centres[cell], 2.4 * cells.pitch, tween.value)
                if cell not in away:
                    self._draw_piece(piece, Pose(cells.centres[cell]), size)

    def _draw_joining(self, joining: Joining, home: Vector2, size: float) -> None:
        picture = piece_picture(joining.parent)
        self._canvas.icon(picture, home, size, tint=theme.FROZEN if joining.frozen else None)
        self._canvas.icon(
            piece_picture(joining.mover), joining.start.lerp(home, joining.tween.value), size
        )

    def _draw_cursor(self, cells: CellMap) -> None:
        hand = self._hand
        if hand.lifted and not hand.by_keyboard:
            if target := cells.cell_at(hand.at):
                self._canvas.plate(cells.tiles[target], theme.TARGET_TILE)
        elif hand.selected and (hand.by_keyboard or hand.selected in self._board.pieces):
            zoom = 1.06 + 0.03 * self._kit.motion.wave(1.1)
            self._canvas.icon(CURSOR, cells.centres[hand.selected], cells.pitch, zoom)
