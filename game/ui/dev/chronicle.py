"""What has happened lately: the events, and which tap each piece on the board came from."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from game.base.units import Millis
from game.core.board.state import Piece
from game.core.event import Event
from game.core.explanations import DropExplanation
from game.core.production.events import Produced
from game.core.world import World
from game.script.replies import describe

_LENGTH = 500


@dataclass
class Entry:
    utc: Millis
    event: Event

    @cached_property
    def text(self) -> str:
        return describe(self.event)


class Chronicle:
    def __init__(self) -> None:
        self.entries: deque[Entry] = deque(maxlen=_LENGTH)
        self._origins: list[tuple[Piece, DropExplanation]] = []

    def add(self, world: World, events: list[Event]) -> None:
        self.entries += (Entry(world.state.utc, event) for event in events[-_LENGTH:])
        drops = [event for event in events if isinstance(event, Produced)]
        if not (drops and world.explanations):
            return
        pieces = world.main_board.pieces
        present = set(map(id, pieces.values()))
        self._origins = [origin for origin in self._origins if id(origin[0]) in present]
        for drop, why in zip(reversed(drops), reversed(world.explanations.drops), strict=False):
            if (piece := pieces.get(drop.cell)) and piece.id == why.piece:
                self._origins.append((piece, why))

    def origin_of(self, piece: Piece) -> DropExplanation | None:
        """It goes by the object, which stays the same wherever the piece is moved."""
        return next(
            (why for one, why in self._origins if one is piece and one.id == why.piece), None
        )
