"""The bot at the controls of a session, one command at a time."""

from collections.abc import Callable

from game.base.refusal import Refusal
from game.base.units import LAST_MOMENT, Millis
from game.core.command import AnyCommand
from game.core.event import Event
from game.engine.game import Game
from game.session import Session

Bot = Callable[[Game, bool], AnyCommand | None]
"""The flag lets it shop in the sandbox store."""


class Autoplay:
    def __init__(
        self, session: Session, bot: Bot, wait: Callable[[Millis], list[Event]], spender: bool
    ) -> None:
        self.played = 0
        self.refusal: Refusal | None = None
        self.stuck = False
        """There is nothing to do and nothing to wait for, or a command was refused."""
        self.spender = spender
        self._session, self._bot, self._wait = session, bot, wait

    def step(self) -> list[Event]:
        """Plays a command, or else waits for the next change."""
        game = self._session.game
        if command := self._bot(game, self.spender):
            outcome = self._session.run(command)
            if not isinstance(outcome, Refusal):
                self.played += 1
                return outcome
            self.refusal = outcome
        elif (pause := game.time_to_next_change()) and game.state.utc < LAST_MOMENT:
            return self._wait(pause)
        self.stuck = True
        return []
