"""Makes one spoilt input, hands it to the game's own reader, and plays on if it is accepted."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random

from game.base.errors import InputError
from game.cli.script_lines import lines_of_file
from game.content.checks import cross_check
from game.content.content import Content
from game.content.loader import load_content, load_locale, load_table
from game.content.locale import LANGUAGES, PARTS, locale_file
from game.content.problems import ContentError, Problem
from game.content.rulebook import Rulebook
from game.content.tables import TABLES
from game.core.command import AnyCommand
from game.engine.game import Game
from game.lab.bot import next_command
from game.persistence.folders import UserFolders, shipped
from game.persistence.model_files import ModelFiles
from game.persistence.save_format import Save
from game.persistence.snapshots import Snapshots
from game.persistence.store import SaveStore
from game.persistence.table_source import overlays_in, read_overlay
from game.script.interpreter import Interpreter
from game.session import ManualClock, Session
from tools.stress.mutating import specimens
from tools.stress.mutating.scripts import Scripts
from tools.stress.mutating.spoiling import Documents, Spoilt

BYTES_PERCENT = 20
_MOST_BOT_TURNS = 100


class _EnoughError(Exception):
    """`bot 1000000000` is no hang, but it need not be played out."""


class Cases:
    """A method for each kind of input. It gives a session, or raises the reader's InputError."""

    def __init__(self, scratch: Path, days: int) -> None:
        self._scratch, self._data = scratch, shutil.copytree(shipped("data"), scratch / "data")
        self._content, self._shipped_texts = load_content(self._data), load_locale(self._data)
        self._ids = specimens.ids_of_every_kind(self._content)
        self._sound_saves = list(specimens.saves(self._content, days))
        self._saves = Documents(self._sound_saves, self._ids)
        self._snapshots = Snapshots(UserFolders(scratch, scratch))
        verbs = Interpreter(
            self._any_game(self._content, Random(0)), self._snapshots, next_command
        ).verbs
        usages = {name: verb.usage for name, verb in verbs.items()}
        self._scripts = Scripts(specimens.scripts(), usages, self._ids)
        self._documents = cache(lambda path: Documents([path.read_bytes()], self._ids))
        self.say = self._shipped_texts
        self.spoilt = Spoilt(b"", "")
        self.refused_lines = 0

    def open(self, kind: str, dice: Random) -> Session:
        self.say, self.refused_lines = self._shipped_texts, 0
        return KINDS[kind](self, dice)

    def save(self, dice: Random) -> Session:
        self.spoilt = self._saves.spoil(dice, BYTES_PERCENT)
        folder, sound = self._scratch / "saves", self._sound_save(self.spoilt.specimen)
        shutil.rmtree(folder, ignore_errors=True)  # Or a backup would load in its place.
        with closing(SaveStore(folder, "spoilt")) as store:
            store.path.write_bytes(self.spoilt.data)
            return Session.open(self._content, ManualClock(sound.saved_at), store, 1)

    def table(self, dice: Random) -> Session:
        """As `load_content`, but the other files are not parsed again."""
        (name, table), problems = dice.choice(list(TABLES.items())), list[Problem]()
        with self._spoiling(self._data / table.file.path, dice):
            rows = load_table(self._data, table, problems)
        if not problems:
            content = Content(replace(self._content.tables, **{name: rows}))
            problems = cross_check(content)
        if problems:
            raise ContentError(problems)
        return self._any_game(Rulebook(content, (), ModelFiles(self._data)).for_seed(1), dice)

    def overlay(self, dice: Random) -> Session:
        with self._spoiling(path := dice.choice([*overlays_in(self._data).values()]), dice):
            book = Rulebook(self._content, [read_overlay(path)], ModelFiles(self._data))
        return self._any_game(dice.choice(book.contents), dice)

    def texts(self, dice: Random) -> Session:
        language = dice.choice(LANGUAGES)
        with self._spoiling(self._data / locale_file(language, dice.choice(PARTS)), dice):
            self.say = load_locale(self._data)
        self.say.language = language
        return self._any_game(self._content, dice)

    def script(self, dice: Random) -> Session:
        """It goes on past a bad line, as the prompt does, and counts those."""
        session, path = self._any_game(self._content, dice), self._scratch / "spoilt.txt"
        self.spoilt = self._scripts.spoil(session.game, dice, BYTES_PERCENT)
        path.write_bytes(self.spoilt.data)
        shutil.rmtree(self._snapshots.folder, ignore_errors=True)
        interpreter = Interpreter(session, self._snapshots, partial(_tiring_bot, count()))
        for line in lines_of_file(str(path)):
            try:
                interpreter.run(line)
            except InputError:
                self.refused_lines += 1
            except _EnoughError:
                continue
        return session

    def _sound_save(self, number: int) -> Save:
        return Save.model_validate_json(self._sound_saves[number])

    def _any_game(self, content: Content, dice: Random) -> Session:
        """A new one in a fifth of the cases."""
        save = self._sound_save(dice.randrange(len(self._sound_saves)))
        state = save.state if dice.randrange(5) else None
        return Session.open(content, ManualClock(save.saved_at), None, 1, state)

    @contextmanager
    def _spoiling(self, path: Path, dice: Random) -> Iterator[None]:
        sound, (data, how, _) = path.read_bytes(), self._documents(path).spoil(dice, BYTES_PERCENT)
        self.spoilt = Spoilt(data, f"{path.relative_to(self._data).as_posix()}, {how}")
        path.write_bytes(data)
        try:
            yield
        finally:
            path.write_bytes(sound)


KINDS: dict[str, Callable[[Cases, Random], Session]] = {
    one.__name__: one for one in (Cases.save, Cases.table, Cases.overlay, Cases.texts, Cases.script)
}


def _tiring_bot(turns: Iterator[int], game: Game, spender: bool) -> AnyCommand | None:
    if next(turns) > _MOST_BOT_TURNS:
        raise _EnoughError
    return next_command(game, spender)
