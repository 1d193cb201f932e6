"""What a rule may see and touch."""

from typing import Any

from game.content.content import Content
from game.core.activities.progress import BoardsProgress
from game.core.board.state import MAIN, Board
from game.core.event import Event
from game.core.explanations import Explanations
from game.core.state import GameState


class World:
    __slots__ = ("content", "derived", "events", "explanations", "state")

    def __init__(self, content: Content, state: GameState) -> None:
        self.content = content
        self.state = state
        self.events: list[Event] = []
        self.explanations: Explanations | None = None
        self.derived: dict[type, Any] = {}
        """What a later package works out from the state and keeps at hand, by its type."""

    @property
    def main_board(self) -> Board:
        return self.state.boards[MAIN]

    def board(self, name: str) -> Board | None:
        """An event keeps its boards in its run, so that they come and go with it."""
        if board := self.state.boards.get(name):
            return board
        run = self.state.activities.runs.get(name.partition("/")[0])
        boards = run.progress.boards if run and isinstance(run.progress, BoardsProgress) else ()
        return next((board for board in boards if board.id == name), None)

    def emit(self, event: Event) -> None:
        self.events.append(event)
