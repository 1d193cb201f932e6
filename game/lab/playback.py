"""Plays a replay's steps again, and compares each with what was recorded."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from enum import Enum, StrEnum, auto
from inspect import signature
from typing import NamedTuple

from game.base.errors import InputError
from game.base.refusal import Refusal
from game.base.units import LAST_MOMENT, SECOND
from game.content.content import Content
from game.content.economy import CURRENCIES, MAX_PIECES_IN_A_REWARD
from game.content.overlays import overlay_from
from game.content.rulebook import Rulebook
from game.core.cheats import Give
from game.core.command import AnyCommand
from game.core.event import Event
from game.engine.game import Game
from game.engine.reconcile import reconcile
from game.liveops.cheats import Score
from game.persistence.replays.reading import Leg, Replay, Step
from game.persistence.save_format import checksum, from_bytes
from game.script.arguments import MOST_POINTS


class Verdict(StrEnum):
    SAME = auto()
    DIFFERS = auto()
    CRASHES_AGAIN = auto()
    CRASHES_NO_MORE = auto()


class Played(NamedTuple):
    step: Step
    events: list[Event]
    verdict: Verdict = Verdict.SAME
    how: str = ""
    error: Exception | None = None


class Playback:
    """Overlays that `tables` has take the place of those that were recorded."""

    def __init__(self, replay: Replay, tables: Rulebook | Content) -> None:
        self._tables = tables
        self._under: dict[str, Rulebook] = {}
        at_hand, self._own_overlays = tables.for_seed(0).provenance
        fitting = [leg for leg in replay.legs if leg.table_hash in (at_hand, "")]
        self.has_other_tables = not fitting
        self.legs = fitting or replay.legs
        """Without those from before or after an edit of the tables, if some need none."""
        self.total = commands_in(self.legs)
        self.commands = 0
        """So far, with the last one."""
        self.last: Played | None = None
        self.game = self._start(self.legs[0])
        self._steps = self._all_steps()
        self.next = next(self._steps, None)

    @property
    def verdict(self) -> Verdict:
        return self.last.verdict if self.last else Verdict.SAME

    def step(self) -> Played:
        """Plays `next`. It is None afterwards at the end, or at the first difference."""
        assert self.next
        leg, step = self.next
        if step is leg.steps[0] and self.last:
            self.game = self._start(leg)
        if step.command:
            _refuse_excess(step, self.game.content)
            self.commands += 1
        self.last = self._play(step)
        self.next = next(self._steps, None) if self.verdict is Verdict.SAME else None
        return self.last

    def _all_steps(self) -> Iterator[tuple[Leg, Step]]:
        return ((leg, step) for leg in self.legs for step in leg.steps)

    def _start(self, leg: Leg) -> Game:
        state = from_bytes(leg.save).state
        content = self._tables_for(leg).for_seed(state.chance.seed)
        reconcile(content, state)
        return Game(content, state)

    def _tables_for(self, leg: Leg) -> Rulebook | Content:
        if self._own_overlays or not leg.overlays:
            return self._tables
        if (key := repr(leg.overlays)) not in self._under:
            book = self._tables if isinstance(self._tables, Rulebook) else Rulebook(self._tables)
            self._under = {key: book.under(*(overlay_from(*one) for one in leg.overlays))}
        return self._under[key]

    def _play(self, step: Step) -> Played:
        game, events, refused = self.game, list[Event](), None
        try:
            for duration, away in ((step.wait, False), (step.away, True)):
                if duration is not None:
                    events += game.advance(min(duration, LAST_MOMENT - game.state.utc), away=away)
            if step.command:
                outcome = game.run(step.command)
                refused = outcome.reason if isinstance(outcome, Refusal) else None
                events += [] if isinstance(outcome, Refusal) else outcome
            found = checksum(game.state)
        except Exception as error:
            verdict = Verdict.CRASHES_AGAIN if step.crash else Verdict.DIFFERS
            return Played(step, [], verdict, f"it raises {error!r}", error)
        if step.crash:
            return Played(step, events, Verdict.CRASHES_NO_MORE, f"it raised {step.crash}")
        if refused != step.refused:
            how = f"it was {_outcome(step.refused)}, and now is {_outcome(refused)}"
            return Played(step, events, Verdict.DIFFERS, how)
        if found != step.checksum:
            how = f"the state's checksum was {step.checksum}, and now is {found}"
            return Played(step, events, Verdict.DIFFERS, how)
        return Played(step, events)


def commands_in(legs: list[Leg]) -> int:
    return sum(bool(step.command) for leg in legs for step in leg.steps)


def describe(step: Step) -> str:
    if step.command:
        return _in_words(step.command)
    verb, duration = ("wait", step.wait) if step.away is None else ("away", step.away)
    return f"{verb} {(duration or 0) / SECOND:g}s"


def _in_words(value: object) -> str:
    """As `repr`, less the fields that are at their defaults and the classes of enums."""
    if not is_dataclass(value):
        return repr(value.value if isinstance(value, Enum) else value)
    fields = signature(type(value)).parameters
    given = (name for name, field in fields.items() if getattr(value, name) != field.default)
    parts = (f"{name}={_in_words(getattr(value, name))}" for name in given)
    return f"{type(value).__name__}({', '.join(parts)})"


def _outcome(refused: str | None) -> str:
    return f"refused for {refused}" if refused else "accepted"


def _refuse_excess(step: Step, content: Content) -> None:
    """What no script or panel allows, and would take hours."""
    command: AnyCommand | None = step.command
    match command:
        case Give(item, amount) if item not in CURRENCIES and item not in content.meta.supplies:
            most = MAX_PIECES_IN_A_REWARD
        case Score(points=amount):
            most = MOST_POINTS
        case _:
            return
    if amount > most:
        raise InputError(f"line {step.line}: {amount} is over the limit of {most}")
