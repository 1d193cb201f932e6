"""Watches a session, and decides what is worth a line of its log."""

import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from game import __version__
from game.base.refusal import Reason, Refusal
from game.base.units import Millis
from game.content.economy import Currency
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.guide.steps import GuideStepDone, SkipGuide, current_step
from game.core.orders.events import OrderServed
from game.core.store.purchasing import PurchaseChanged
from game.core.story.events import Built, LevelReached
from game.core.story.route import builds_made
from game.core.world import World
from game.persistence.analytics.lines import CRASH, IDLE, PULSE, Aid, Kind, Origin, encode
from game.persistence.analytics.log_file import LogFile, set_aside

NOTED_COMMANDS = frozenset(
    {"Sell", "Store", "Expand", "Skip", "Reroll", "SetBoost", "BuyEnergy", "BuyBubble", "BuyOffer"}
    | {"Join", "Claim", "CollectLetter"}
)
"""Those that a player may never discover. Each gets one line a sitting."""
_SYSTEMS = "game.meta."
"""Each module here is a system, and is noted in the same way under its own name."""

_NO_OBSTACLES = (Reason.NO_ACTION, Reason.SAME_CELL, Reason.NO_POPUP, Reason.NOTHING_NEW)
"""A stray click, or a screen tidying up after itself."""


def _is_cheat(command: AnyCommand) -> bool:
    return type(command).__module__.endswith(".cheats")


class Tracker:
    """It does nothing until it is opened, or while the tables switch it off."""

    def __init__(self, world: Callable[[], World], wall: Callable[[], Millis]) -> None:
        self._world, self._wall = world, wall
        self._file: LogFile | None = None
        self._in_window = self._sitting = self._had_room = False
        self._noted: set[tuple[Kind, str]] = set()
        self._refusals = Counter[str]()
        self._last_refusal: Refusal | None = None
        self._screen = ""
        self._acted_at = self._pulsed_at = self._energy = 0
        self._last_sign = 0, 0
        """The wall and game time of the latest action or line."""

    @property
    def _is_on(self) -> bool:
        return self._file is not None and self._world().content.tables.switches.analytics

    def open(self, path: Path, origin: Origin, *, in_window: bool) -> None:
        """In a window, the player is present by `attend` alone, as screens send commands too."""
        if origin is not Origin.SAVE:
            set_aside(path)
        world, self._in_window = self._world(), in_window
        facts = {"id": os.urandom(4).hex(), "origin": origin, "seed": world.state.chance.seed}
        progress = {"level": world.state.story.level, "builds": builds_made(world)}
        self._file = LogFile(path, encode(Kind.START, *self._now(), **facts, **progress))
        if in_window:
            self.attend()

    def attend(self) -> None:
        """The player is there."""
        if not self._is_on:
            return
        self._last_sign, self._acted_at = self._now(), self._wall()
        self._energy = self._world().state.wallet[Currency.ENERGY]
        if not self._sitting:
            self._sitting = True
            self._noted.clear()
            self._write(Kind.BEGIN, version=__version__, **self._status())
        elif abs(self._acted_at - self._pulsed_at) >= PULSE:
            self._write(Kind.PULSE, **self._status())

    def before_clock_moves(self, to: Millis, *, away: bool) -> None:
        if self._sitting and away:
            self.end("away")
        elif self._sitting and to - self._acted_at > IDLE:
            self.end("idle", self._last_sign)

    def before(self, command: AnyCommand) -> None:
        if not self._in_window:
            self.attend()
        if _is_cheat(command):
            self.aided(Aid.CHEAT)

    def after(self, command: AnyCommand, events: list[Event]) -> None:
        if not self._is_on:
            return
        kind, world = type(command), self._world()
        if kind is SkipGuide:
            self._write(Kind.GUIDE_SKIPPED)
        elif kind.__module__.startswith(_SYSTEMS) and not _is_cheat(command):
            self._once(Kind.USED, kind.__module__.removeprefix(_SYSTEMS))
        elif kind.__name__ in NOTED_COMMANDS:
            self._once(Kind.USED, kind.__name__)
        self.saw(events)
        self._energy = world.state.wallet[Currency.ENERGY]
        if not self._energy:
            self._once(Kind.BLOCKED, Reason.NO_ENERGY)
        if self._had_room and not world.main_board.room:  # A new game has none, and is not stuck.
            self._once(Kind.BLOCKED, Reason.BOARD_FULL)
        self._had_room = bool(world.main_board.room)

    def saw(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case GuideStepDone():
                    self._write(Kind.GUIDE, id=event.step)
                case LevelReached():
                    self._write(Kind.LEVEL, id=str(event.level))
                case Built(paid=True):
                    self._write(Kind.BUILD, id=event.point)
                case OrderServed():
                    self._write(Kind.ORDER)
                case PurchaseChanged():
                    self._write_purchase(event)

    def refused(self, refusal: Refusal) -> None:
        """The same one may come twice: from the rules, and as a screen explains it."""
        if refusal is self._last_refusal or refusal.reason in _NO_OBSTACLES or not self._sitting:
            return
        self._last_refusal = refusal
        self._refusals[refusal.reason] += 1
        if refusal.reason in (Reason.NO_ENERGY, Reason.BOARD_FULL):
            self._once(Kind.BLOCKED, refusal.reason)

    def on_screen(self, name: str) -> None:
        self._screen = name
        self._once(Kind.SCREEN, name)

    def shown(self, product: str) -> None:
        self._once(Kind.SHOWN, product)

    def aided(self, aid: Aid) -> None:
        self.attend()
        self._once(Kind.AID, aid)

    def end(self, why: str, at: tuple[Millis, Millis] | None = None) -> None:
        """A game that has crashed may be in no state to be asked how it stands."""
        if self._sitting:
            self._sitting = False
            self._write(Kind.END, at, id=why, **({} if why == CRASH else self._status()))

    def write_soon(self) -> None:
        if self._file:
            self._file.write_soon()

    def close(self) -> None:
        self.end("quit")
        if self._file and (self._is_on or self._acted_at):
            self._file.close()
        self._file = None

    def _now(self) -> tuple[Millis, Millis]:
        return self._wall(), self._world().state.now

    def _status(self) -> dict[str, object]:
        """With the refusals since the last one."""
        world, refusals = self._world(), self._refusals
        self._refusals, self._pulsed_at = Counter(), self._wall()
        step = current_step(world)
        if_any = {"lesson": step and step.row.id, "screen": self._screen, "refused": refusals}
        return {
            "level": world.state.story.level,
            "builds": builds_made(world),
            "energy": self._energy,
            "room": world.main_board.room,
            **{name: value for name, value in if_any.items() if value},
        }

    def _write_purchase(self, event: PurchaseChanged) -> None:
        row = self._world().content.catalogue.get(event.product)
        facts = {"number": event.purchase, "step": event.step, "cents": row.cents if row else 0}
        self._write(Kind.PURCHASE, id=event.product, **facts)

    def _once(self, kind: Kind, subject: str) -> None:
        """In each sitting."""
        if self._sitting and (kind, subject) not in self._noted:
            self._noted.add((kind, subject))
            self._write(kind, id=subject)

    def _write(
        self, kind: Kind, at: tuple[Millis, Millis] | None = None, /, **facts: object
    ) -> None:
        if self._file and self._is_on:
            self._last_sign = at or self._now()
            self._file.add(encode(kind, *self._last_sign, **facts))
