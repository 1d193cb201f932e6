"""What `compare` and `sweep` share: the same players under each of several sets of tables."""

import time
from argparse import Namespace
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.base.errors import InputError
from game.cli import bots
from game.cli.simulate import study_json
from game.content.rulebook import Rulebook
from game.lab.report.alerts import alerts_of
from game.lab.report.comparison import COMPARISON_SHEETS, Comparison, Side
from game.lab.report.folder import Folder
from game.lab.report.page import Page, render
from game.lab.report.study import Study
from game.lab.simulation.batches import Batch
from game.lab.simulation.player import Job, persona_of
from game.persistence.folders import user_path

_DECIMALS = 6


class Entry(NamedTuple):
    """A side before it is played."""

    name: str
    rulebook: Rulebook
    command: tuple[str, ...]
    """The arguments that play these tables alone."""


class Experiment:
    """Making one checks all that can be checked, and then plays."""

    def __init__(self, options: Namespace, entries: Sequence[Entry], baseline: int) -> None:
        self.say = bots.words_for(options, entries[-1].rulebook)
        jobs = _same_players(options, entries, entries[baseline])
        self.folder = Folder(user_path(options.out), COMPARISON_SHEETS)

        started = time.perf_counter()
        played = bots.play_all(options, [Batch(entry.rulebook, jobs) for entry in entries])
        self._seconds = time.perf_counter() - started

        sides = []
        for entry, diaries in zip(entries, played, strict=True):
            study = Study(entry.rulebook, diaries, (*entry.command, *bots.game_options(options)))
            sides.append(Side(entry.name, study, alerts_of(study, self.say)))
        self.comparison = Comparison(sides, sides[baseline])

    def write(self, page: Page) -> None:
        self.folder.write(render(page, self.say), self.comparison.sheets())

    def as_json(self) -> dict[str, Any]:
        sides = self.comparison.sides
        return {
            "commands": sum(side.study.everyone.total("commands") for side in sides),
            "seconds": round(self._seconds, 3),
            "report": str(self.folder.page),
            "baseline": self.comparison.baseline.name,
            "sides": [{"name": one.name, **study_json(one.study, one.alerts)} for one in sides],
        }

    def differences_json(self, side: Side) -> dict[str, Any]:
        return {
            measure: {name: _rounded(value) for name, value in found.figures().items()}
            for measure, found in self.comparison.differences(side).items()
        }

    def print_ending(self, notes: Sequence[str]) -> None:
        for side in self.comparison.sides:
            if side.alerts:
                print(f"! [{side.name}] {'; '.join(alert.title for alert in side.alerts)}")
        print(*notes, self.say("written", path=self.folder.page), sep="\n")


def _same_players(options: Namespace, entries: Sequence[Entry], baseline: Entry) -> list[Job]:
    """Each keeps the persona that the baseline deals it, whatever the other sides' weights are."""
    jobs = []
    for job in bots.jobs_for(options, [baseline.rulebook]):
        persona = persona_of(baseline.rulebook.for_seed(job.seed), job).id
        for entry in entries:
            if all(row.id != persona for row in entry.rulebook.for_seed(job.seed).tables.personas):
                raise InputError(
                    f"{entry.name}: these tables lack the persona {persona}. "
                    "Choose one that every side has, with --persona"
                )
        jobs.append(job._replace(persona=persona))
    return jobs


def _rounded(value: object) -> object:
    return round(value, _DECIMALS) if isinstance(value, float) else value
