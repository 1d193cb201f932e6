"""Reads the mouse on the board: tap, hold, drag, near miss and flick."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Vector2

from game.base.grid import Cell
from game.core.board.merging import partners
from game.ui.kit import theme
from game.ui.kit.controls import Repeater
from game.ui.scenes.board.actions import BoardActions
from game.ui.scenes.board.layout import CellMap
from game.ui.stage import Stage

_DRAG_THRESHOLD = 9
_FLICK_WINDOW = 0.1
_FLICK_CELLS_PER_SECOND = 7.5
_FLICK_CONE_DEGREES = 28
_FLICK_SAMPLES = 3
_SAMPLE_SECONDS = 1 / 60
_REST_SECONDS = 0.036
_THROW_SECONDS = 0.2
_THROW_CELLS = 2.5
"""A fast drag that went on longer or further was aimed at a cell, and is dropped there."""


class Outlet(NamedTuple):
    """A place off the board that takes a piece which is dropped on it."""

    rect: FRect
    take: Callable[[Cell], bool]


@dataclass(slots=True)
class _Touch:
    cell: Cell
    start: Vector2
    taps_on_release: bool
    lifted_at: float = 0
    trail: deque[tuple[float, Vector2]] = field(default_factory=lambda: deque(maxlen=256))
    last_partner: tuple[Cell, float] | None = None


class Gestures:
    def __init__(
        self,
        stage: Stage,
        actions: BoardActions,
        cells: Callable[[], CellMap],
        outlets: Callable[[], Sequence[Outlet]],
    ) -> None:
        self._motion, self._content = stage.kit.motion, stage.game.content
        self._actions, self._hand = actions, actions.hand
        self._cells, self._outlets = cells, outlets
        self._touch: _Touch | None = None
        self._repeater = Repeater(self._motion)

    @property
    def active(self) -> bool:
        return self._touch is not None

    def press(self, at: Vector2) -> None:
        cell = self._cells().cell_at(at)
        again = cell == self._hand.selected
        self._hand.by_keyboard = False
        self._actions.select(cell)
        if cell and (piece := self._actions.board.pieces.get(cell)):
            self._touch = _Touch(cell, Vector2(at), again)
            self._touch.trail.append((self._motion.now, Vector2(at)))
            unlocked_chest = (
                piece.id in self._content.chests and piece.chest and not piece.chest.locked
            )
            if piece.is_free and (piece.charge or unlocked_chest):
                # A first press may be the start of a slow drag, so it waits longer.
                self._repeater.start(theme.HOLD_DELAY * (1 if again else 2))

    def drag(self, at: Vector2) -> None:
        touch = self._touch
        if touch is None:
            return
        if not self._hand.lifted:
            if at.distance_to(touch.start) < _DRAG_THRESHOLD:
                return
            self._repeater.stop()
            if not self._actions.lift(touch.cell):
                self._touch = None
                return
            touch.lifted_at = self._motion.now
        self._note_partner(touch)
        self._hand.at = Vector2(at)
        touch.trail.append((self._motion.now, Vector2(at)))
        self._note_partner(touch)

    def release(self, at: Vector2) -> None:
        touch, self._touch = self._touch, None
        self._repeater.stop()
        if touch and self._hand.lifted:
            self._hand.at = Vector2(at)
            if outlet := next((one for one in self._outlets() if one.rect.collidepoint(at)), None):
                self._actions.drop_into(outlet.take)
            else:
                self._actions.drop(self._target(touch, at))
        elif touch and touch.taps_on_release:
            self._actions.tap(touch.cell)

    def cancel(self) -> None:
        touch, self._touch = self._touch, None
        self._repeater.stop()
        if touch:
            self._actions.drop(None)

    def update(self) -> None:
        if (touch := self._touch) and self._repeater.fires():
            touch.taps_on_release = False
            if not self._actions.tap(touch.cell) or touch.cell not in self._actions.board.pieces:
                self._repeater.stop()

    def _partners(self, touch: _Touch) -> list[Cell]:
        return partners(self._content, self._actions.board, touch.cell)

    def _note_partner(self, touch: _Touch) -> None:
        under = self._cells().cell_at(self._hand.at)
        if len(touch.trail) > 1 and under and under in self._partners(touch):
            touch.last_partner = under, self._motion.now

    def _target(self, touch: _Touch, at: Vector2) -> Cell | None:
        under, matches = self._cells().cell_at(at), self._partners(touch)
        if under in matches:
            return under
        if missed := self._near_miss(touch, at):
            return missed
        if throw := self._throw(touch, at):
            aimed_at = self._in_line(matches, at, throw)
            carried = at.distance_to(touch.start) > _THROW_CELLS * self._cells().pitch
            # A brisk carry looks much like a flick, and must not cost the player a ready order.
            if aimed_at and not (carried and {touch.cell, aimed_at} & self._actions.ordered):
                return aimed_at
            if not carried and self._motion.now - touch.lifted_at <= _THROW_SECONDS:
                return None
        return under

    def _near_miss(self, touch: _Touch, at: Vector2) -> Cell | None:
        if touch.last_partner is None:
            return None
        (cell, when), cells = touch.last_partner, self._cells()
        within_a_cell = cells.tiles[cell].inflate(2 * cells.pitch, 2 * cells.pitch).collidepoint(at)
        return cell if within_a_cell and self._motion.now - when <= theme.NEAR_MISS else None

    def _throw(self, touch: _Touch, at: Vector2) -> Vector2 | None:
        """The direction of a flick, or None if the pointer was not moving fast when let go."""
        now, trail = self._motion.now, list(touch.trail)
        # A single jump of the pointer, as a tablet makes, has no speed to read.
        if len(trail) < _FLICK_SAMPLES or now - trail[-1][0] > _REST_SECONDS:
            return None
        first = next(n for n in range(1, len(trail)) if now - trail[n][0] <= _FLICK_WINDOW)
        travel, seconds = at - trail[first - 1][1], now - trail[first][0] + _SAMPLE_SECONDS
        speed = travel.length() / self._cells().pitch / seconds
        return travel if speed >= _FLICK_CELLS_PER_SECOND else None

    def _in_line(self, matches: Sequence[Cell], at: Vector2, throw: Vector2) -> Cell | None:
        """The partner that lies most nearly along the throw; of two in line, the nearer."""

        def off_course(cell: Cell) -> float:
            turn = throw.angle_to(self._cells().centres[cell] - at)
            return abs((turn + 180) % 360 - 180)

        ahead = [cell for cell in matches if off_course(cell) <= _FLICK_CONE_DEGREES]
        return min(ahead, key=lambda cell: off_course(cell) // 10, default=None)
