"""The motion and sound of what happens only on the boards of events."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2
from pygame.typing import Point

from game.core.activities.pieces import Exported
from game.core.board.events import BoardEvent, Discovered, Merged
from game.liveops.events import PiecePlaced, Sprayed, Transferred
from game.ui.events.screens.boards.layout import BoardsLayout
from game.ui.events.screens.boards.queue_card import front_of_queue, way_back
from game.ui.kit.effects import SPARKLES
from game.ui.pictures import piece_picture
from game.ui.scenes.board.tabletop import Tabletop
from game.ui.stage import Stage

_SPRAY_STAGGER = 0.045


class FloorShows:
    def __init__(self, stage: Stage, table: Tabletop, layout: Callable[[], BoardsLayout]) -> None:
        self._stage, self._kit, self._layout = stage, stage.kit, layout
        self._table, self._board = table, table.board
        self._latest: BoardEvent | None = None
        self._next_spray = 0.0

    def show(self, event: BoardEvent) -> None:
        if isinstance(event, Transferred):
            self._show_transfer(event)
        elif event.board == self._board.id and not isinstance(event, Discovered):
            self._latest = event
            self._table.show(event)
            self._show_own(event)

    def celebrate(self, piece: str) -> Vector2 | None:
        """Returns where it lies. What a merge sprays is too much to name piece by piece."""
        latest = self._latest
        cell = next((at for at, one in self._board.free_pieces() if one.id == piece), None)
        if latest and latest.piece == piece:
            cell = None if isinstance(latest, Sprayed) else latest.cell
        if cell:
            self._table.shows.celebrate(cell, piece)
        return self._layout().cells.centres[cell] if cell else None

    def _show_own(self, event: BoardEvent) -> None:
        kit, animation = self._kit, self._table.animation
        match event:
            case Merged():
                self._next_spray = animation.delay
            case Sprayed():
                animation.arc(event.cell, animation.centre(event.source), self._next_spray)
                kit.motion.after(self._next_spray, partial(kit.sound.play, "spray"))
                self._next_spray += _SPRAY_STAGGER
            case PiecePlaced():
                animation.arc(event.cell, front_of_queue(self._layout().queue).center)
                kit.sound.play("produce")
            case Exported():
                gifts = way_back(self._layout().queue)
                self._fly_off(event.becomes, animation.centre(event.cell), gifts.center, "gift")
                words = kit.say("side.export.sent", name=self._stage.name_of(event.becomes))
                kit.toasts.show(words, "icons/gift", gifts.move(0, 110).midbottom)

    def _show_transfer(self, event: Transferred) -> None:
        if event.source_board == self._board.id:
            portal = self._layout().portals[int(event.board.rpartition("/")[2]) - 1]
            start = self._table.animation.departure(event.source)
            self._fly_off(event.piece, start, portal.center, "portal", seconds=0.25)

    def _fly_off(
        self, piece: str, start: Point, end: Point, sound: str, seconds: float = 0.6
    ) -> None:
        effects = self._kit.effects
        land = partial(effects.spray, SPARKLES, end)
        effects.fly(piece_picture(piece), start, end, 66, seconds=seconds, on_landing=land)
        self._kit.sound.play(sound)
