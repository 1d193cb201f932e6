"""Kills the game in play. The save must always load, with at most 2 s of play lost.

python -m tools.stress.kills [--kills 300] [--seed 1]

The seed fixes the kinds of kill and their delays. What they interrupt is up to the scheduler.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from enum import StrEnum, auto
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.base.errors import InputError
from game.content.content import Content
from game.content.loader import load_content
from game.core.state import GameState
from game.persistence.folders import shipped, user_folders
from game.persistence.store import SaveStore
from game.session import Session, system_clock
from tools.stress.victim import STEPS_OF_A_SAVE, Entry, read_journal

MOST_SECONDS_LOST = 2
_LONGEST_PLAY = 4
_PATIENCE = 120
_GAMES = (None, "mid-chapter", "level-12", "level-35", "last-build")
"""Each is one profile, which every start takes up where the last kill left it."""
_ROOT = Path(__file__).resolve().parents[2]


class Moment(StrEnum):
    START = auto()
    PLAY = auto()
    WRITE = auto()


class Kill(NamedTuple):
    moment: Moment
    commands: int
    seconds_lost: float
    """From the first command that the save lacks, to the kill."""
    left_a_draft: bool
    fault: str

    @property
    def complaint(self) -> str:
        is_too_much = self.seconds_lost > MOST_SECONDS_LOST
        return self.fault or (f"{self.seconds_lost:.2f} s were lost" if is_too_much else "")


class _Home:
    def __init__(self, home: Path, cache: Path, content: Content) -> None:
        self._home, self._content, self._seconds_to_start = home, content, 1.0
        self._journal, self._errors = home / "journal.txt", home / "errors.txt"
        self._saved_to = dict[str, int]()
        cache.mkdir(parents=True, exist_ok=True)
        (home / "cache").symlink_to(cache)

    def kill(self, moment: Moment, preset: str | None, dice: Random) -> Kill:
        profile, saves, share = preset or "new", self._home / "saves", dice.random()
        step = dice.randint(1, STEPS_OF_A_SAVE) if moment is Moment.WRITE else 0
        old_drafts = set(saves.glob("*.tmp"))
        with self._start(profile, preset, step, share * _LONGEST_PLAY) as game:
            self._let_run(game, moment, share)
            game.kill()
            killed_at = time.monotonic()
        journal, fault = read_journal(self._journal), ""
        if game.returncode != -signal.SIGKILL:
            fault = f"it ended by itself: {self._errors.read_text(encoding='utf-8')}"
        try:
            saved = self._load(profile)
        except InputError as error:
            saved, fault = None, str(error)
        seconds = seconds_lost(journal, saved, killed_at)
        return Kill(moment, len(journal), seconds, bool({*saves.glob("*.tmp")} - old_drafts), fault)

    def _start(
        self, profile: str, preset: str | None, step: int, seconds: float
    ) -> "subprocess.Popen[bytes]":
        options = ["--home", str(self._home), "--profile", profile]
        if profile not in self._saved_to:
            options += ["--seed", "1", *(["--from", preset] if preset else [])]
        self._journal.write_bytes(b"")
        victim = ["-m", "tools.stress.victim", str(self._journal), str(step), str(seconds)]
        devices = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with self._errors.open("wb") as errors:
            command, env = [sys.executable, *victim, *options], os.environ | devices
            return subprocess.Popen(command, cwd=_ROOT, env=env, stdout=errors, stderr=errors)

    def _let_run(self, game: "subprocess.Popen[bytes]", moment: Moment, share: float) -> None:
        started = time.monotonic()
        if moment is Moment.START:
            time.sleep(share * self._seconds_to_start)
            return
        while game.poll() is None and not self._journal.stat().st_size:
            if time.monotonic() > started + _PATIENCE:
                game.terminate()
            time.sleep(0.02)
        self._seconds_to_start = time.monotonic() - started
        if moment is Moment.PLAY:
            time.sleep(share * _LONGEST_PLAY)
        else:
            while game.poll() is None and time.monotonic() < started + _PATIENCE:
                time.sleep(0.02)

    def _load(self, profile: str) -> GameState | None:
        """From a copy, so that the next start meets whatever the kill has left."""
        with TemporaryDirectory() as copy:
            for file in (self._home / "saves").glob(f"{profile}.json*"):
                shutil.copy(file, copy)
            with closing(SaveStore(Path(copy), profile)) as store:
                if loaded := store.load():
                    Session.open(self._content, system_clock, store, 1)
        if loaded and loaded.recovered_from:
            raise InputError("only the backup could be loaded")
        if (loaded.save.state.now if loaded else -1) < self._saved_to.get(profile, -1):
            raise InputError("the save is older than it was before this start")
        if loaded:
            self._saved_to[profile] = loaded.save.state.now
        return loaded.save.state if loaded else None


def seconds_lost(journal: list[Entry], saved: GameState | None, killed_at: float) -> float:
    lost = (entry for entry in journal if not (saved and entry.is_in(saved)))
    return next((killed_at - entry.at for entry in lost), 0)


def run(moments: Sequence[Moment], seed: int, cache: Path, content: Content) -> Iterator[Kill]:
    with TemporaryDirectory() as scratch:
        home = _Home(Path(scratch), cache, content)
        for number, moment in enumerate(moments):
            dice = Random(f"{seed}/{number}")
            yield home.kill(moment, dice.choice(_GAMES), dice)


def _print(kills: list[Kill]) -> None:
    print("moment   kills  commands  drafts left  median loss  worst loss  faults")
    groups = {moment.value: [one for one in kills if one.moment is moment] for moment in Moment}
    for name, group in (groups | {"all": kills}).items():
        losses = [one.seconds_lost for one in group if one.commands] or [0]
        print(
            f"{name:7}{len(group):7}{sum(one.commands for one in group):10}"
            f"{sum(one.left_a_draft for one in group):13}{median(losses):11.2f} s"
            f"{max(losses):10.2f} s{sum(bool(one.complaint) for one in group):8}"
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    mix = (Moment.PLAY, Moment.WRITE, Moment.PLAY, Moment.START, Moment.PLAY)
    moments, kills = [mix[number % len(mix)] for number in range(options.kills)], list[Kill]()
    for kill in run(moments, options.seed, user_folders().cache, load_content(shipped("data"))):
        kills.append(kill)
        if kill.complaint:
            print(f"Kill {len(kills)}, during {kill.moment}: {kill.complaint}", flush=True)
    _print(kills)
    return any(kill.complaint for kill in kills)


if __name__ == "__main__":
    sys.exit(main())
