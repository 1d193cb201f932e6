"""What a rule may see and touch."""

from typing import Any

from game.content.content import Content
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

    def emit(self, event: Event) -> None:
        self.events.append(event)
