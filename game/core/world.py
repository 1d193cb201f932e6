"""What a rule may see and touch."""

from game.content.content import Content
from game.core.board.state import MAIN, Board
from game.core.event import Event
from game.core.state import GameState


class World:
    __slots__ = ("content", "events", "state")

    def __init__(self, content: Content, state: GameState) -> None:
        self.content = content
        self.state = state
        self.events: list[Event] = []

    @property
    def main_board(self) -> Board:
        return self.state.boards[MAIN]

    def emit(self, event: Event) -> None:
        self.events.append(event)
