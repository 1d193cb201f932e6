"""Notes all that moves a game on: its commands and its time, each with the state's checksum.

A recording is a row of legs. Each starts from a whole save, as it must after a rewind or a reload
of the tables, and so the oldest can be dropped.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from game import __version__
from game.base.refusal import Refusal
from game.base.units import Millis
from game.core.command import AnyCommand
from game.engine.game import Game, Outcome
from game.persistence.save_format import checksum, to_bytes

FORMAT = 1
HEADER = to_json({"replay": FORMAT, "game_version": __version__}) + b"\n"
STEPS_A_LEG = 2500
LEGS_KEPT = 12


class Recording:
    def __init__(self) -> None:
        self.on_line: Callable[[bytes, bool], None] = lambda line, starts_a_leg: None
        self._legs: deque[list[bytes]] = deque(maxlen=LEGS_KEPT)
        self._game: Game | None = None
        self._waited: Millis | None = None
        """Since the last step. None if the clock has not been touched, even by 0."""
        self._crashed = False

    def lines(self) -> list[bytes]:
        return [line for leg in self._legs for line in leg]

    def follow(self, game: Game) -> None:
        """Call it before each change. Another game, or a long leg, starts a new leg."""
        if game is self._game and len(self._legs[-1]) < STEPS_A_LEG:
            return
        if game is self._game:
            self.catch_up()
        self._game, self._waited = game, None
        table_hash, overlays = game.content.provenance
        facts = to_json({"tables": table_hash, "overlays": overlays})
        save = to_bytes(game.state, game.state.utc).rstrip()
        self._legs.append([])
        self._add(b'%s,"start":%s}\n' % (facts[:-1], save))

    def ran(self, command: AnyCommand, outcome: Outcome | BaseException) -> None:
        refused = {"refused": outcome.reason} if isinstance(outcome, Refusal) else {}
        self._step({"do": type(command).__name__, "with": command, **refused}, outcome)

    def waited(self, duration: Millis, outcome: Outcome | BaseException, *, away: bool) -> None:
        """Frames in which nothing happens are summed up."""
        if away:
            self._step({"away": duration}, outcome)
            return
        self._waited = (self._waited or 0) + duration
        if outcome:
            self._step({}, outcome)

    def catch_up(self) -> None:
        """Notes the time since the last step, so that a replay ends on the present state."""
        if self._waited is not None:
            self._step({}, [])

    def _step(self, facts: dict[str, Any], outcome: Outcome | BaseException) -> None:
        if self._game is None or self._crashed:
            return
        waited, self._waited = {} if self._waited is None else {"wait": self._waited}, None
        self._crashed = isinstance(outcome, BaseException)
        end = {"crash": repr(outcome)} if self._crashed else {"sum": checksum(self._game.state)}
        self._add(to_json(waited | facts | end, fallback=repr) + b"\n")

    def _add(self, line: bytes) -> None:
        self.on_line(line, not self._legs[-1])
        self._legs[-1].append(line)
