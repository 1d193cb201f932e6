"""One set of tables, the diaries played under it, and the command that repeats them."""

import pickle
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from game.content.content import Content
from game.content.lab import WarningSettings
from game.content.rulebook import Rulebook
from game.content.tables import TABLES
from game.lab.report.maths import Spread, ratio, spread_of
from game.lab.simulation.diary import Day, Diary

_FINGERPRINT_DIGITS = 12


class Kind(StrEnum):
    EVERYONE = auto()
    PERSONA = auto()
    GROUP = auto()


class Cohort(NamedTuple):
    kind: Kind
    name: str
    """`everyone`, a persona's id, or TEST/GROUP."""
    diaries: Sequence[Diary]

    @property
    def player_days(self) -> int:
        return sum(len(diary.days) for diary in self.diaries)

    def total(self, field: str) -> int:
        return sum(total(diary, field) for diary in self.diaries)

    @property
    def coins_per_energy(self) -> float | None:
        return ratio(self.total("coins_earned"), self.total("energy_spent"))

    def at_the_end(self, field: str) -> Spread:
        spread = spread_of(Counter(getattr(diary.days[-1], field) for diary in self.diaries))
        assert spread
        return spread

    def by_day(self, read: Callable[[Day], float | None]) -> list[Spread | None]:
        days = zip(*(diary.days for diary in self.diaries), strict=True)
        values = ([one for one in map(read, day) if one is not None] for day in days)
        return [spread_of(Counter(day)) for day in values]

    @property
    def stuck_seeds(self) -> list[int]:
        return [diary.seed for diary in self.diaries if diary.stuck_at_s is not None]


@dataclass(frozen=True)
class Study:
    rulebook: Rulebook
    diaries: Sequence[Diary]
    command: tuple[str, ...]
    """The arguments that repeat it, except for those that choose the players."""

    @property
    def content(self) -> Content:
        """For what does not depend on the player: names and thresholds."""
        return self.rulebook.contents[0]

    @property
    def limits(self) -> WarningSettings:
        return self.content.tables.warnings

    @property
    def days(self) -> int:
        return len(self.diaries[0].days)

    @cached_property
    def everyone(self) -> Cohort:
        return Cohort(Kind.EVERYONE, Kind.EVERYONE.value, self.diaries)

    @cached_property
    def personas(self) -> list[Cohort]:
        """In the order of their table."""
        rows = (row for content in self.rulebook.contents for row in content.tables.personas)
        members = {row.id: list[Diary]() for row in rows}
        for diary in self.diaries:
            members[diary.persona].append(diary)
        return [Cohort(Kind.PERSONA, name, some) for name, some in members.items() if some]

    @cached_property
    def groups(self) -> list[Cohort]:
        members: dict[str, list[Diary]] = {}
        for diary in self.diaries:
            for name in groups_of(diary):
                members.setdefault(name, []).append(diary)
        return [Cohort(Kind.GROUP, name, members[name]) for name in sorted(members)]

    @property
    def cohorts(self) -> list[Cohort]:
        """A lone persona is left out, as it is everyone."""
        return [self.everyone, *(self.personas if len(self.personas) > 1 else ()), *self.groups]

    def replay(self, diary: Diary) -> str:
        player = ("--players", "1", "--seed", str(diary.seed), "--persona", diary.persona)
        return command_line((*self.command, *player, "--out", f"seed-{diary.seed}-report"))

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(self.rulebook)


def fingerprint_of(rulebook: Rulebook) -> str:
    """A hash of the values that were played, however their files were laid out."""
    digest = sha256()
    for content in rulebook.contents:
        for name, table in TABLES.items():
            rows = getattr(content.tables, name)
            for row in rows if table.file.key else [rows]:
                digest.update(f"{name}{row.model_dump_json()}".encode())
        if content.predictor:
            digest.update(pickle.dumps(content.predictor))
    return digest.hexdigest()[:_FINGERPRINT_DIGITS]


def total(diary: Diary, field: str) -> int:
    return sum(getattr(day, field) for day in diary.days)


def groups_of(diary: Diary) -> list[str]:
    return [f"{test}/{group}" for test, group in sorted(diary.groups.items())]


def command_line(arguments: Sequence[str]) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["hearthvale", *arguments])
