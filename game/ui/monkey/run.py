"""One run: so many events from one start, with the checks between them."""

import traceback
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.engine.digest import digest
from game.ui.bug_report import write_bug_report
from game.ui.monkey import checks
from game.ui.monkey.curiosity import Curiosity
from game.ui.monkey.gestures import Gestures
from game.ui.monkey.paws import Paws
from game.ui.monkey.windfalls import grant_windfalls

CHECKS: dict[Callable[[Paws], None], int] = {
    checks.check_state: 8,
    checks.check_picture: 20,
    checks.check_save: 250,
    checks.check_way_on: 500,
    checks.check_replay: 500,
    checks.check_drawing: 1,
}
"""With the events from one time to the next. All of them also follow the last event."""

_PAUSES = (0, 0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.5, 1, 1, 3)
_PATIENCE = 0.85
"""How often it waits for a screen that has no controls yet."""
_HURRY = 0.7
_EVENTS_IN_ANOTHER_GAME = 30
_EVENTS_A_PAINTING = 2000
_EVENTS_A_FIRST_PAINTING = 250
"""A scene that has never been painted need not wait so long."""
_TRAIL = 8


@dataclass(frozen=True)
class Failure:
    event: int
    message: str
    last_events: list[str]
    bundle: str


@dataclass(frozen=True)
class Outcome:
    events: Counter[str]
    commands: Counter[str]
    scenes: Counter[str]
    checks: Counter[str]
    frames: int
    painted_frames: int
    digest: str
    failure: Failure | None


class Monkey:
    """What it does never depends on how many events are asked for, so any run can be cut short."""

    def __init__(self, paws: Paws, seed: str) -> None:
        self._paws, self._chance = paws, Random(seed)
        self._curiosity = Curiosity(self._chance)
        self._gestures = Gestures(paws, self._chance, self._curiosity)
        self._events, self._checks = Counter[str](), Counter[str]()
        self._number = self._painted_at = self._strayed_for = 0
        self._painted: set[str] = set()
        self._trail = deque[str](maxlen=_TRAIL)

    def run(self, events: int, out: Path) -> Outcome:
        """Stops at the first fault, and writes its bundle into `out`."""
        paws, failure = self._paws, None
        try:
            while self._number < events:
                self._number += 1
                self._act()
                self._check(everything=False)
            self._check(everything=True)
        except Exception as error:
            failure = self._failure(error, out)
        return Outcome(
            self._events,
            paws.commands,
            self._curiosity.scenes,
            self._checks,
            paws.frames,
            paws.painted,
            digest(paws.game.state),
            failure,
        )

    def _act(self) -> None:
        paws, chance = self._paws, self._chance
        grant_windfalls(paws, chance)
        if not paws.buttons and chance.random() < _PATIENCE:
            paws.frame(1)
        self._strayed_for = self._strayed_for + 1 if paws.in_another_game else 0
        must_restart = paws.app.stage.quitting or self._strayed_for > _EVENTS_IN_ANOTHER_GAME
        gesture = self._gestures.upsets.restart if must_restart else self._gestures.pick()
        self._events[gesture.__name__] += 1
        self._curiosity.scenes[paws.scene] += 1
        self._trail.append(f"{gesture.__name__} on {paws.scene}")
        paws.pause = chance.choice(_PAUSES)
        looks_first = gesture in (self._gestures.control, self._gestures.sensible)
        paws.hurries = not looks_first and chance.random() < _HURRY
        gesture()
        paws.hurries = False
        self._paint_if_due()

    def _paint_if_due(self) -> None:
        scene, since = self._paws.scene, self._number - self._painted_at
        is_new = scene not in self._painted and bool(self._paws.buttons)
        if since >= (_EVENTS_A_FIRST_PAINTING if is_new else _EVENTS_A_PAINTING):
            self._painted.add(scene)
            self._painted_at = self._number
            self._paws.paint()

    def _check(self, *, everything: bool) -> None:
        for check, interval in CHECKS.items():
            if everything or self._number % interval == 0:
                self._checks[check.__name__.removeprefix("check_")] += 1
                check(self._paws)

    def _failure(self, error: Exception, out: Path) -> Failure:
        is_crash = not isinstance(error, checks.FaultError)
        message = traceback.format_exc().rstrip() if is_crash else str(error)
        with suppress(Exception):  # Drawing may be what fails, and then half a picture must do.
            self._paws.paint()
        try:
            bundle = str(write_bug_report(self._paws.app, out, error))
        except Exception as second:
            bundle = f"none could be written: {second}"
        return Failure(self._number, message, list(self._trail), bundle)
