"""The real `play` command, with a bot's hands on it and a journal of what they did.

python -m tools.stress.victim JOURNAL STEP SECONDS [OPTIONS OF PLAY]

With a STEP from 1, it kills itself at that step of the first save that begins after SECONDS of
play. No other process could aim so well.
"""

import os
import signal
import sys
import threading
import time
from pathlib import Path
from typing import Any, NamedTuple, TextIO
from unittest.mock import patch

from game.cli import main
from game.content.economy import Currency
from game.core.cheats import Give
from game.core.state import GameState

STEPS_OF_A_SAVE = 4
"""The save and its backup are each written as a draft, and then renamed."""

_SECONDS_BETWEEN_COMMANDS = 0.15
_INTO_THE_DRAFT = 0.0002


class Entry(NamedTuple):
    """One command."""

    at: float
    """By the monotonic clock, which all processes share."""
    now: int
    deeds: int

    def is_in(self, saved: GameState) -> bool:
        """A save of the same millisecond may have come first, so it does not count."""
        return saved.now > self.now and _deeds_of(saved) >= self.deeds


def read_journal(path: Path) -> list[Entry]:
    lines = (line.split() for line in path.read_text(encoding="utf-8").split("\n")[:-1])
    return [Entry(float(at), int(now), int(deeds)) for at, now, deeds in lines]


def _deeds_of(state: GameState) -> int:
    return sum(state.meta.tally.values())


class _Hands:
    def __init__(self, journal: TextIO) -> None:
        self._journal, self._played_at = journal, 0.0
        self.began_at = float("inf")

    def play(self, app: Any) -> None:
        from game.lab.bot import next_command
        from game.ui.scene import Place

        stage, at = app.stage, time.monotonic()
        if app.loading or at < self._played_at + _SECONDS_BETWEEN_COMMANDS:
            return
        if not self._played_at:
            self.began_at, stage.holds_popups = at, True
            stage.go(Place.BOARD)
        stage.run(next_command(stage.game) or Give(Currency.ENERGY, 50))
        self._played_at, state = at, stage.game.state
        print(at, state.now, _deeds_of(state), file=self._journal, flush=True)


class _Aim:
    def __init__(self, hands: _Hands, step: int, seconds: float) -> None:
        self._hands, self._step, self._seconds, self._steps_seen = hands, step, seconds, 0

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.rename") or not Path(str(arguments[0])).match("saves/*.tmp"):
            return
        self._steps_seen += 1
        is_due = time.monotonic() > self._hands.began_at + self._seconds
        if is_due and self._steps_seen % STEPS_OF_A_SAVE == self._step % STEPS_OF_A_SAVE:
            kill = threading.Timer(_INTO_THE_DRAFT, os.kill, (os.getpid(), signal.SIGKILL))
            (kill.start if event == "open" else kill.run)()


def _play(journal: str, step: str, seconds: str, *options: str) -> int:
    from game.ui.app import App

    frame = App.frame

    def frame_and_play(app: App, *arguments: Any) -> None:
        frame(app, *arguments)
        hands.play(app)  # Just after the autosave has had its turn, which is the worst moment.

    with Path(journal).open("a", encoding="utf-8") as file:
        hands = _Hands(file)
        if int(step):
            sys.addaudithook(_Aim(hands, int(step), float(seconds)).hear)
        with patch.object(App, "frame", frame_and_play):
            return main(["play", *options])


if __name__ == "__main__":
    sys.exit(_play(*sys.argv[1:]))
