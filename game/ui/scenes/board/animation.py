"""The ways in which a piece can move.

Pieces are always drawn from the state. A cell's animation only displaces its piece for a moment,
and a newer one simply replaces it, so the picture can never disagree with the state for long.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.base.grid import Cell
from game.core.board.state import Piece
from game.ui.kit import theme
from game.ui.kit.effects import GLINTS
from game.ui.kit.motion import Tween, ease_in, ease_out, hump, linear, wobble
from game.ui.scenes.board.layout import CellMap
from game.ui.stage import Stage

_DISCOVERY_SECONDS = 1.3
_MELT_SECONDS = 0.3


class Pose(NamedTuple):
    at: Vector2
    zoom: float = 1
    stretch: float = 0
    """Wider and flatter above zero."""
    airborne: bool = False


@dataclass(frozen=True, slots=True)
class Joining:
    """Two parents on their way to becoming the piece that the state already holds."""

    parent: str
    mover: str
    start: Vector2
    frozen: bool
    tween: Tween


class _Disguise(NamedTuple):
    piece: Piece
    looks: Piece
    tween: Tween


class BoardAnimation:
    def __init__(self, stage: Stage, cells: Callable[[], CellMap]) -> None:
        self.joinings: dict[Cell, Joining] = {}
        self.melting: dict[Cell, Tween] = {}
        self.discoveries: dict[Cell, Tween] = {}
        self.released: tuple[Cell, Vector2] | None = None
        """Where the hand let go of a piece, for its move to start from."""
        self._kit, self._cells = stage.kit, cells
        self._moves: dict[Cell, tuple[Tween, Callable[[Vector2, float], Pose]]] = {}
        self._disguises: dict[Cell, _Disguise] = {}
        self.delay = 0.0
        """Until the latest move lands, for whatever follows from it."""

    @property
    def disguised(self) -> Iterable[Cell]:
        return self._disguises.keys()

    def poses(self) -> dict[Cell, Pose]:
        """Of the pieces that are not at rest."""
        return {
            cell: pose(self.centre(cell), tween.value)
            for cell, (tween, pose) in self._moves.items()
            if tween.started
        }

    def as_seen(self, pieces: dict[Cell, Piece]) -> dict[Cell, Piece]:
        """A disguise is dropped as soon as its piece has left the cell."""
        worn = {c: one.looks for c, one in self._disguises.items() if pieces.get(c) is one.piece}
        return pieces | worn if worn else pieces

    def disguise(self, cell: Cell, piece: Piece, looks: Piece, seconds: float) -> None:
        """The piece keeps its old looks until what has changed it gets there."""
        self._disguises[cell] = _Disguise(piece, looks, self._kit.motion.tween(seconds))
        self.delay = seconds

    def disguised_for(self, cell: Cell) -> float:
        """In seconds from now."""
        disguise = self._disguises.get(cell)
        return disguise.tween.seconds * (1 - disguise.tween.progress) if disguise else 0

    def update(self) -> None:
        self._disguises = {c: one for c, one in self._disguises.items() if not one.tween.done}
        self._moves = {cell: move for cell, move in self._moves.items() if not move[0].done}
        self.joinings = {cell: j for cell, j in self.joinings.items() if not j.tween.done}
        self.melting = {cell: tween for cell, tween in self.melting.items() if not tween.done}
        self.discoveries = {cell: t for cell, t in self.discoveries.items() if not t.done}

    def shake(self, cell: Cell) -> None:
        self._play(cell, theme.SHAKE, lambda home, t: Pose(home + Vector2(7 * wobble(t), 0)))

    def bounce(self, cell: Cell) -> None:
        self._play(cell, theme.POP, lambda home, t: Pose(home, stretch=0.16 * wobble(t)))

    def slide(self, cell: Cell, start: Point) -> None:
        def pose(home: Vector2, t: float) -> Pose:
            return Pose(Vector2(start).lerp(home, ease_out(t)), airborne=True)

        self._play(cell, theme.SLIDE, pose)

    def arc(self, cell: Cell, start: Point, wait: float = 0, seconds: float = theme.ARC) -> None:
        """The piece is out of sight while it waits, and then `seconds` in the air."""
        whole = seconds / 0.65

        def pose(home: Vector2, progress: float) -> Pose:
            if (t := progress + (progress - 1) * wait / whole) < 0:
                return Pose(home, 0, airborne=True)
            flight, landing = min(1, t / 0.65), max(0, (t - 0.65) / 0.35)
            at = Vector2(start).lerp(home, flight) - Vector2(0, 46 * hump(flight))
            return Pose(at, 0.5 + 0.5 * flight + 0.25 * hump(flight), 0.2 * hump(landing), True)

        self._play(cell, wait + whole, pose)
        self.delay = wait + seconds
        self._kit.motion.after(
            self.delay, partial(self._kit.effects.spray, GLINTS, self.centre(cell))
        )

    def centre(self, cell: Cell) -> Vector2:
        return self._cells().centres[cell]

    def departure(self, cell: Cell) -> Vector2:
        self.joinings.pop(cell, None)
        return self.released[1] if self.released and self.released[0] == cell else self.centre(cell)

    def _play(
        self, cell: Cell, seconds: float, pose: Callable[[Vector2, float], Pose], delay: float = 0
    ) -> None:
        self.joinings.pop(cell, None)
        self._moves[cell] = self._kit.motion.tween(seconds, linear, delay), pose

    def pop(self, cell: Cell, delay: float = 0, start_zoom: float = 0.5) -> None:
        def pose(home: Vector2, t: float) -> Pose:
            swell = hump(min(1, t * 1.6))
            return Pose(home, min(1, start_zoom + 3 * t) + 0.3 * swell, 0.14 * wobble(t), True)

        self._play(cell, theme.POP, pose, delay)

    def join(self, cell: Cell, source: Cell, parent: str, mover: str, frozen: bool) -> None:
        """`mover` slides from `source` onto `parent`, and the piece that they make pops up."""
        start = self.departure(source)
        cells_away = start.distance_to(self.centre(cell)) / self._cells().pitch
        self.delay = min(0.2, 0.03 + 0.05 * cells_away)
        self.pop(cell, self.delay)
        self.joinings[cell] = Joining(
            parent, mover, start, frozen, self._kit.motion.tween(self.delay)
        )

    def melt(self, cell: Cell) -> None:
        self.melting[cell] = self._kit.motion.tween(_MELT_SECONDS, ease_in, self.delay)

    def shine(self, cell: Cell) -> None:
        self.discoveries[cell] = self._kit.motion.tween(_DISCOVERY_SECONDS, hump)
