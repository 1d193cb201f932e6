"""The clock, the autosave and the command log around one Game."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from game.base.errors import InputError
from game.base.refusal import Refusal
from game.base.units import LAST_MOMENT, MINUTE, SECOND, Millis
from game.content.rulebook import TablesBySeed
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.player.inbox import Receive, reuses_an_id
from game.core.state import GameState
from game.engine.game import Game, Outcome
from game.engine.new_game import new_game
from game.engine.reconcile import Notice, NoticeKind, reconcile
from game.persistence.mailbox import Mailbox
from game.persistence.save_format import to_bytes
from game.persistence.store import SaveFailedError, SaveStore

Clock = Callable[[], Millis]

AUTOSAVE_INTERVAL = SECOND // 2
IDLE_SAVE_INTERVAL = MINUTE
LOG_LENGTH = 200
MAIL_PROBLEMS_SHOWN = 4


def system_clock() -> Millis:
    return time.time_ns() // 1_000_000


def random_seed() -> int:
    return int.from_bytes(os.urandom(6))


class ManualClock:
    """A wall clock that moves only when told to."""

    def __init__(self, now: Millis) -> None:
        self.now = now

    def __call__(self) -> Millis:
        return self.now


class Session:
    """Game time takes only forward steps of the wall clock, so setting that back harms nothing."""

    def __init__(self, game: Game, clock: Clock, store: SaveStore | None = None) -> None:
        self.game = game
        self.tables: TablesBySeed = game.content
        self.notices: list[Notice] = []
        self.log: deque[tuple[Millis, AnyCommand]] = deque(maxlen=LOG_LENGTH)
        self.mailbox: Mailbox | None = None
        self.save_failure: SaveFailedError | None = None
        self._clock, self._store = clock, store
        self._wall = self.left_at = clock()
        """The wall clock when the loaded save was written."""
        self._save_pace, self._saved_at = clock, clock()
        self._unsaved = True
        self._trusted = True
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._writing: Future[None] | None = None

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
            session = cls(new_game(tables.for_seed(seed), seed, clock()), clock, store)
            session.tables = tables
            return session
        if preset:
            state.move_to(clock())
        content = tables.for_seed(state.chance.seed)
        notices = reconcile(content, state)
        session = cls(Game(content, state), clock, store)
        session.tables = tables
        session.notices = notices
        if loaded:
            session._wall = session.left_at = loaded.save.saved_at
            if loaded.recovered_from:
                notices.insert(0, Notice(NoticeKind.RECOVERED, str(loaded.recovered_from)))
        session.tick(away=True)
        return session

    @property
    def save_path(self) -> Path | None:
        return self._store.path if self._store else None

    @property
    def profile(self) -> str | None:
        return self._store.path.stem if self._store else None

    def hand_over(self, store: SaveStore, seed: int) -> Self:
        """Closes this game for that store's, or raises and goes on as it was."""
        try:
            self.save()
            other = self.open(self.tables, self._clock, store, seed)
        except InputError:
            store.close()
            raise
        self._trusted = False  # It has just been saved, and a second save could fail.
        self.close()
        return other

    def rebase(self, *, save_pace: Clock) -> None:
        """For a wall clock moved by hand: takes its reading afresh, and autosaves by another."""
        self._wall = self._clock()
        self._save_pace, self._saved_at = save_pace, save_pace()

    def tick(self, *, away: bool = False) -> list[Event]:
        """Runs whatever has fallen due."""
        previous, self._wall = self._wall, self._clock()
        elapsed = min(max(0, self._wall - previous), LAST_MOMENT - self.game.state.utc)
        with self._guarded():
            events = self.game.advance(elapsed, away=away)
        self._unsaved |= bool(events) or self._wall < previous
        return events

    def run(self, command: AnyCommand) -> Outcome:
        """Runs at the time of the last tick, which is the time that the player saw."""
        self.log.append((self.game.state.now, command))
        with self._guarded():
            outcome = self.game.run(command)
        self._unsaved |= not isinstance(outcome, Refusal)
        return outcome

    def fetch_mail(self) -> list[Event]:
        """A file that cannot be used becomes a notice, and is tried again once it has changed."""
        mails, problems = self.mailbox.empty() if self.mailbox else ([], [])
        events, faults = list[Event](), list(map(str, problems))
        for mail in mails:
            if reuses_an_id(self.game.world, mail):
                faults.append(
                    f"{mail.id}: another letter has come under this id; give it a new one"
                )
            elif self.game.allows(Receive(mail)) and isinstance(
                outcome := self.run(Receive(mail)), list
            ):
                events += outcome
        if faults:
            more = [f"… +{len(faults) - MAIL_PROBLEMS_SHOWN}"] * (len(faults) > MAIL_PROBLEMS_SHOWN)
            self.notices.append(
                Notice(NoticeKind.BAD_MAIL, "\n".join(faults[:MAIL_PROBLEMS_SHOWN] + more))
            )
        return events

    def autosave(self) -> None:
        """Call it often. The disk is left to another thread."""
        if self._writing and self._writing.done():
            self.flush()
        interval = AUTOSAVE_INTERVAL if self._unsaved else IDLE_SAVE_INTERVAL
        if not self._writing and abs(self._save_pace() - self._saved_at) >= interval:
            self._start_writing()

    def save(self) -> None:
        """Saves now, and raises SaveFailedError if the disk refuses."""
        self.flush()
        self._start_writing()
        self.flush()
        if self.save_failure:
            raise self.save_failure

    def flush(self) -> None:
        """Waits for the write in progress, and notes how it went."""
        writing, self._writing = self._writing, None
        if writing is None:
            return
        try:
            writing.result()
            self.save_failure = None
        except SaveFailedError as failure:
            self.save_failure, self._unsaved = failure, True

    def close(self) -> None:
        try:
            if self._store:
                self.save()
        finally:
            self._writer.shutdown()
            if self._store:
                self._store.close()
                self._store = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A rule that stops half way leaves a state that must not replace the last good save."""
        try:
            yield
        except BaseException:
            self._trusted = False
            raise

    def _start_writing(self) -> None:
        if self._store and self._trusted:
            data = to_bytes(self.game.state, self._wall)
            self._writing = self._writer.submit(self._store.write, data)
            self._saved_at, self._unsaved = self._save_pace(), False
