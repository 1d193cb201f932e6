"""The clock, the autosave, the recording and the playtest log around one Game."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol, Self

from game.base.errors import InputError
from game.base.refusal import Refusal
from game.base.units import LAST_MOMENT, Millis
from game.content.content import Content
from game.content.rulebook import TablesBySeed
from game.content.tweaks import Tweaks
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.explanations import DropExplanation, Explanations, OrderExplanation
from game.core.state import GameState
from game.core.world import World
from game.engine.game import Game, Outcome
from game.engine.new_game import new_game
from game.engine.reconcile import Notice, NoticeKind, reconcile
from game.engine.refit_story import follow_prices
from game.engine.resizing import follow_board_size
from game.persistence.analytics.lines import CRASH, SUFFIX, Aid, Origin
from game.persistence.analytics.tracker import Tracker
from game.persistence.autosave import Autosave
from game.persistence.folders import UserFolders
from game.persistence.mailbox import Mailbox
from game.persistence.replays.recording import Recording
from game.persistence.replays.reel import Reel
from game.persistence.save_format import to_bytes
from game.persistence.store import SaveFailedError, SaveStore
from game.session.clocks import Clock

LOG_LENGTH = 200


class Witness(Protocol):
    """Sees all that happens in a session."""

    def before(self, command: AnyCommand) -> None: ...

    def after(self, events: list[Event]) -> None: ...


class Session:
    """Game time takes only forward steps of the wall clock, so setting that back harms nothing."""

    def __init__(self, game: Game, clock: Clock, store: SaveStore | None = None) -> None:
        self.game = game
        self.tables: TablesBySeed = game.content
        """Without the tweaks."""
        self.tweaks = Tweaks()
        self.witness: Witness | None = None
        self.notices: list[Notice] = []
        self.missed: list[Event] = []
        """What fell due while the game was shut."""
        self.log: deque[tuple[Millis, AnyCommand]] = deque(maxlen=LOG_LENGTH)
        self.recording = Recording()
        self._reel: Reel | None = None
        self.mailbox: Mailbox | None = None
        self._clock = clock
        self._wall = self.left_at = clock()
        """The wall clock when the loaded save was written."""
        self._saver = Autosave(store, lambda: to_bytes(self.game.state, self._wall), clock)
        self._first_reasons = Explanations()
        self._origin = Origin.NEW
        self.analytics = Tracker(lambda: self.game.world, lambda: self._wall)

    @classmethod
    def open(
        cls,
        tables: TablesBySeed,
        clock: Clock,
        store: SaveStore | None,
        seed: int,
        preset: GameState | None = None,
    ) -> Self:
        """Starts from the preset, else from the store's save, else afresh."""
        loaded = store.load() if store and not preset else None
        state = loaded.save.state if loaded else preset
        if state is None:
            reasons = Explanations()
            session = cls(new_game(tables.for_seed(seed), seed, clock(), reasons), clock, store)
            session.tables, session._first_reasons = tables, reasons
            return session
        if preset:
            state.move_to(clock())
        content = tables.for_seed(state.chance.seed)
        notices = reconcile(content, state)
        session = cls(Game(content, state), clock, store)
        session.tables = tables
        session.notices = notices
        session._origin = Origin.SAVE if loaded else Origin.PRESET
        if loaded:
            session._wall = session.left_at = loaded.save.saved_at
            if loaded.recovered_from:
                notices.insert(0, Notice(NoticeKind.RECOVERED, str(loaded.recovered_from)))
        session.missed = session.tick(away=True)
        return session

    @property
    def save_path(self) -> Path | None:
        return self._saver.store.path if self._saver.store else None

    @property
    def profile(self) -> str | None:
        return self.save_path.stem if self.save_path else None

    @property
    def save_failure(self) -> SaveFailedError | None:
        return self._saver.failure

    @property
    def has_crashed(self) -> bool:
        return self._saver.halted

    def keep_logs(self, folders: UserFolders, *, in_window: bool) -> None:
        """The playtest log and the replay. A game that is thrown away leaves neither on disk."""
        if self.profile:
            path = folders.analytics / f"{self.profile}{SUFFIX}"
            self.analytics.open(path, self._origin, in_window=in_window)
            self._reel = Reel(folders.replays, self.profile, self.recording)

    def hand_over(self, store: SaveStore, seed: int) -> Self:
        """Closes this game for that store's, or raises and goes on as it was."""
        try:
            self.save()
            other = self.open(self.tweaks.over(self.tables, seed), self._clock, store, seed)
        except InputError:
            store.close()
            raise
        other.tables, other.tweaks = self.tables, self.tweaks
        self._saver.halted = True  # It has just been saved, and a second save could fail.
        self.close()
        return other

    def rebase(self, *, save_pace: Clock) -> None:
        """For a wall clock moved by hand: takes its reading afresh, and autosaves by another."""
        self._wall = self._clock()
        self._saver.pace_by(save_pace)

    def tick(self, *, away: bool = False) -> list[Event]:
        """Runs whatever has fallen due."""
        now = self._clock()
        self.analytics.before_clock_moves(now, away=away)
        previous, self._wall = self._wall, now
        self._saver.unsaved |= self._wall < previous
        return self._advance(max(0, self._wall - previous), away)

    def skip(self, duration: Millis, *, away: bool = False) -> list[Event]:
        """Moves game time on, ahead of the wall clock."""
        self.analytics.aided(Aid.CLOCK)
        self._saver.unsaved = True
        return self._advance(duration, away)

    def run(self, command: AnyCommand) -> Outcome:
        """Runs at the time of the last tick, which is the time that the player saw."""
        self.log.append((self.game.state.now, command))
        if self.witness:
            self.witness.before(command)
        self.analytics.before(command)
        self.recording.follow(self.game)
        try:
            outcome = self.game.run(command)
        except BaseException as error:
            self.recording.ran(command, error)
            self._halt()
            raise
        self.recording.ran(command, outcome)
        if isinstance(outcome, Refusal):
            self.analytics.refused(outcome)
        else:
            self._saver.unsaved = True
            self.analytics.after(command, outcome)
            if self.witness:
                self.witness.after(outcome)
        return outcome

    def explain(self) -> Explanations:
        """From now on, the rules keep their reasons for each drop and order."""
        world = self.game.world
        if world.explanations is None:
            world.explanations = self._first_reasons
        return world.explanations

    def recall(
        self, drops: Iterable[DropExplanation] = (), orders: Iterable[OrderExplanation] = ()
    ) -> None:
        """Replaces the reasons that are kept with those of another state."""
        kept = self.explain()
        kept.drops.clear()
        kept.orders.clear()
        kept.drops += drops
        kept.orders += orders

    def tweak(self, tweaks: Tweaks) -> list[Event]:
        """Raises ContentError, and changes nothing, if the tables cannot take them."""
        state = self.game.state
        self._adopt(self._content_for(state, tweaks), state)
        self.tweaks = tweaks
        self.analytics.aided(Aid.TABLES)
        return self._advance(0)

    def change_tables(self, tables: TablesBySeed, tweaked: Content) -> list[Event]:
        """`tweaked` is this player's tables under the tweaks, which take a while to lay over."""
        self.tables = tables
        self.notices += self._adopt(tweaked, self.game.state)
        self.analytics.aided(Aid.TABLES)
        return self._advance(0)

    def restore(self, state: GameState, kept_under: Content | None = None) -> list[Event]:
        """The game goes on from that state at its own time, as if none had passed since.

        Given the tables that it was kept under, it follows their changed prices.
        """
        same_player = state.chance.seed == self.game.state.chance.seed
        content = self.game.content if same_player else self._content_for(state, self.tweaks)
        self.notices += self._adopt(content, state, kept_under)
        self.analytics.aided(Aid.REWIND)
        return self._advance(0)

    def autosave(self) -> None:
        """Call it often. The disk is left to another thread."""
        self._saver.save_if_due()
        self._write_logs_soon()

    def save(self) -> None:
        """Saves now, and raises SaveFailedError if the disk refuses."""
        self._write_logs_soon()
        self._saver.save()

    def flush(self) -> None:
        """Waits for the write in progress, and notes how it went."""
        self._saver.flush()

    def close(self) -> None:
        try:
            self.analytics.close()  # First, while the profile's lock is held.
            if reel := self._reel:
                self.recording.catch_up()
                self._reel = None
                reel.close()
        finally:
            self._saver.close()

    def _write_logs_soon(self) -> None:
        self.analytics.write_soon()
        if self._reel:
            self._reel.write_soon()

    def _advance(self, duration: Millis, away: bool = False) -> list[Event]:
        duration = min(duration, LAST_MOMENT - self.game.state.utc)
        self.recording.follow(self.game)
        try:
            events = self.game.advance(duration, away=away)
        except BaseException as error:
            self.recording.waited(duration, error, away=away)
            self._halt()
            raise
        self.recording.waited(duration, events, away=away)
        self._saver.unsaved |= bool(events)
        self.analytics.saw(events)
        if events and self.witness:
            self.witness.after(events)
        return events

    def _content_for(self, state: GameState, tweaks: Tweaks) -> Content:
        seed = state.chance.seed
        return tweaks.over(self.tables, seed).for_seed(seed)

    def _adopt(
        self, content: Content, state: GameState, kept_under: Content | None = None
    ) -> list[Notice]:
        """`game` is another object afterwards."""
        explanations = self.game.world.explanations
        before, after = World(kept_under or self.game.content, state), World(content, state)
        self.recording.catch_up()
        try:
            follow_board_size(after)
            notices = reconcile(content, state)
            follow_prices(before, after)
            self.game = Game(content, state)
        except BaseException:
            self._halt()
            raise
        self.game.world.explanations = explanations
        if self.mailbox:
            self.mailbox = Mailbox(self.mailbox.folder, content)
        self._saver.unsaved = True
        return notices

    def _halt(self) -> None:
        """A rule that stops half way leaves a state that must not replace the last good save."""
        self._saver.halted = True
        self.analytics.end(CRASH)
