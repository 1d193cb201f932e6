"""Reads what has been saved on another thread, and takes it in between two frames."""

import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from game.base.errors import InputError
from game.content.content import Content
from game.content.loader import load_locale
from game.content.locale import Locale, check_locale
from game.content.rulebook import Rulebook
from game.content.tweaks import Tweaks
from game.persistence.table_source import OVERLAYS, TableSource
from game.persistence.watcher import Watcher
from game.ui.art_check import missing_art
from game.ui.dev.desk import Desk
from game.ui.dev.live_art import LiveDrawings
from game.ui.kit.canvas import Canvas

_PAUSE_SECONDS = 0.07
_NAMES_IN_A_TOAST = 2
_REMEMBERED = 8

_Player = tuple[Tweaks, int]
"""The tweaks and the seed, which make one Content of a Rulebook."""


@dataclass
class _Findings:
    """What was not read is None, and what could not be read is its error."""

    player: _Player
    names: dict[str, list[str]] = field(default_factory=dict)
    """Of the files, by their kind."""
    pictures: list[Path] = field(default_factory=list)
    tables: tuple[Rulebook, Content] | InputError | None = None
    texts: Locale | InputError | None = None
    gaps: list[str] | None = None


class Reloader:
    def __init__(self, desk: Desk, source: TableSource, panel_canvas: Canvas) -> None:
        self.source = source
        self.gaps: list[str] = []
        """Texts and drawings that the tables call for in vain. They hold nothing up."""
        self.recent: deque[tuple[str, str]] = deque(maxlen=_REMEMBERED)
        """The time of day, and what was reloaded."""
        self._desk, self._kit, self._panel_canvas = desk, desk.kit, panel_canvas
        self._drawings = self._kit.art.drawings = LiveDrawings(self._kit.art.drawings.folder)
        self._watcher = Watcher([source.folder, *source.overlays, self._drawings.folder])
        self._errors: dict[str, InputError] = {}
        self._refused_for: _Player | None = None
        self._tables_due, self._gaps_due = False, True
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="reload")
        self._job: Future[_Findings] | None = None
        self._next_look = 0.0

    @property
    def faults(self) -> list[str]:
        lines = [line for error in self._errors.values() for line in str(error).splitlines()]
        return [*lines, *self._drawings.faults.values()]

    def update(self) -> None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            self._take(job.result())
            self._next_look = time.monotonic() + _PAUSE_SECONDS
        if self._job is None and time.monotonic() >= self._next_look:
            player = self._player()
            # The fault may have lain in a tweak, which has been taken back since.
            again = self._tables_due or self._refused_for not in (None, player)
            to_check = self._desk.game.content if self._gaps_due else None
            self._tables_due = self._gaps_due = False
            self._job = self._worker.submit(self._look, player, again, to_check)

    def close(self) -> None:
        self._worker.shutdown()

    def _player(self) -> _Player:
        return self._desk.session.tweaks, self._desk.game.state.chance.seed

    def _look(self, player: _Player, tables_again: bool, to_check: Content | None) -> _Findings:
        """On the worker's thread. It changes nothing that the game can see."""
        found = _Findings(player)
        for path in self._watcher.poll(time.monotonic()):
            if kind := self._kind_of(path):
                found.names.setdefault(kind, []).append(self._name_of(path))
                found.pictures += [path] * (kind == "pictures")
        if "tables" in found.names or tables_again:
            found.tables = self._read_tables(*player)
        if "texts" in found.names:
            found.texts = self._read_texts()
        if to_check:
            gaps = (*check_locale(self._kit.say, to_check), *missing_art(self._drawings, to_check))
            found.gaps = list(map(str, gaps))
        return found

    def _kind_of(self, path: Path) -> str | None:
        if path.is_relative_to(self._drawings.folder):
            return "pictures" if path.suffix in (".svg", ".png") else None
        if path.parent == self.source.folder / OVERLAYS:
            in_use = path.resolve() in [one.resolve() for one in self.source.overlays]
            return "tables" if in_use else None
        return "texts" if path.is_relative_to(self.source.folder / "locale") else "tables"

    def _name_of(self, path: Path) -> str:
        """With its folder, as many tables are called settings.json."""
        is_table = path.is_relative_to(self.source.folder)
        return path.relative_to(self.source.folder).as_posix() if is_table else path.name

    def _read_tables(self, tweaks: Tweaks, seed: int) -> tuple[Rulebook, Content] | InputError:
        try:
            book = self.source.load()
            return book, tweaks.over(book, seed).for_seed(seed)
        except InputError as error:
            return error

    def _read_texts(self) -> Locale | InputError:
        try:
            return load_locale(self.source.folder)
        except InputError as error:
            return error

    def _take(self, found: _Findings) -> None:
        if found.gaps is not None:
            self.gaps = found.gaps
        taken = {
            "tables": self._take_tables(found),
            "texts": self._take_texts(found.texts),
            "pictures": self._take_pictures(found.pictures),
        }
        if any(taken.values()):
            self._gaps_due = True
            self._desk.redraw()
            self._announce(
                [name for kind in taken if taken[kind] for name in found.names.get(kind, ())]
            )

    def _take_tables(self, found: _Findings) -> bool:
        if found.tables is None:
            return False
        if found.player != self._player():
            self._tables_due = True
            return False
        if isinstance(found.tables, InputError):
            self._errors["tables"], self._refused_for = found.tables, found.player
            return False
        self._errors.pop("tables", None)
        self._refused_for = None
        self._desk.catch_up(self._desk.session.change_tables(*found.tables))
        return True

    def _take_texts(self, texts: Locale | InputError | None) -> bool:
        if isinstance(texts, InputError):
            self._errors["texts"] = texts
        elif texts:
            self._errors.pop("texts", None)
            self._kit.say.texts = texts.texts
        return isinstance(texts, Locale)

    def _take_pictures(self, paths: list[Path]) -> bool:
        if not paths:
            return False
        self._drawings.refresh(paths)
        for keeper in (self._kit.art, self._kit.canvas, self._panel_canvas):
            keeper.forget()
        return any(path not in self._drawings.faults for path in paths)

    def _announce(self, names: list[str]) -> None:
        say = self._kit.say
        files = say.listed(names[:_NAMES_IN_A_TOAST]) or say("panel.tab.tables")
        if len(names) > _NAMES_IN_A_TOAST:
            files = say("panel.and_more", files=files, count=len(names) - _NAMES_IN_A_TOAST)
        self.recent.appendleft((time.strftime("%H:%M:%S"), files))
        self._kit.toasts.show(say("panel.reloaded", files=files), "icons/refresh")
