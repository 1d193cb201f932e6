"""What `simulate`, `compare` and `sweep` share: who plays, where, and under which options."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from tqdm import tqdm

from game.base.errors import InputError, suggestion
from game.base.numerals import narrow
from game.base.units import DAY, LAST_MOMENT, iso
from game.cli.console import warn
from game.cli.opening import locale_for, repeatable_start
from game.cli.status import Status
from game.content.rulebook import Rulebook
from game.lab.report.study import command_line
from game.lab.report.words import Words
from game.lab.simulation.batches import Batch, PlayerCrashError
from game.lab.simulation.diary import Diary
from game.lab.simulation.player import Job
from game.lab.simulation.runner import run_batches
from game.persistence.presets import load_preset

_PLAIN_LINES = 5


def jobs_for(options: Namespace, rulebooks: Sequence[Rulebook]) -> list[Job]:
    """Player i has the seed --seed + i, so that a seed alone brings a player back."""
    seed, start = repeatable_start(options)
    if start + options.days * DAY >= LAST_MOMENT:
        raise InputError("--now and --days: the last day must be before the year 9000")
    persona = _persona(options.persona, rulebooks)
    preset = load_preset(options.preset) if options.preset is not None else None
    seeds = range(seed, seed + options.players)
    return [Job(one, options.days, start, persona, preset) for one in seeds]


def reporting_crashes(run: Callable[[Namespace], Status]) -> Callable[[Namespace], Status]:
    def guarded(options: Namespace) -> Status:
        try:
            return run(options)
        except PlayerCrashError as error:
            job = error.ticket.job
            alone = f"--players 1 --seed {job.seed} --jobs 1"
            warn(f"{error}\nTo see it again, run the same command with {alone}")
            return Status.FAILED

    return guarded


def words_for(options: Namespace, rulebook: Rulebook) -> Words:
    return Words(locale_for(options), rulebook.contents[0])


def table_options(data: Path | None, overlays: Sequence[str]) -> tuple[str, ...]:
    folder = ("--data", str(data)) if data else ()
    return (*folder, *(word for overlay in overlays for word in ("--overlay", overlay)))


def game_options(options: Namespace) -> tuple[str, ...]:
    """With the tables and the players, all that a report depends on."""
    start = None if options.now is None else iso(options.now)
    given = {"--days": options.days, "--from": options.preset, "--now": start}
    return _spelt(given | {"--lang": options.lang})


def whole_command(options: Namespace, *arguments: str) -> str:
    """Without what cannot change the report, such as --jobs."""
    players = {"--players": options.players, "--seed": options.seed, "--persona": options.persona}
    tables = table_options(options.data, options.overlay)
    return command_line((*arguments, *tables, *game_options(options), *_spelt(players)))


def _spelt(values: dict[str, object]) -> tuple[str, ...]:
    given = (item for item in values.items() if item[1] is not None)
    return tuple(str(word) for item in given for word in item)


def play_all(options: Namespace, batches: Sequence[Batch]) -> list[list[Diary]]:
    with _progress(sum(len(batch.jobs) for batch in batches)) as progress:
        return run_batches(
            batches, workers=options.jobs, cluster=options.cluster, progress=progress
        )


def _persona(typed: str | None, rulebooks: Sequence[Rulebook]) -> str | None:
    if typed is None:
        return None
    tables = [content.tables.personas for rulebook in rulebooks for content in rulebook.contents]
    names = [{row.id for row in rows} for rows in tables]
    in_all = [row.id for row in tables[0] if all(row.id in some for some in names)]
    if typed in in_all:
        return typed
    if found := {_plain(name): name for name in in_all}.get(_plain(typed)):
        return found
    hint = suggestion(_plain(typed), in_all) or "."
    raise InputError(
        f"--persona: there is no persona {typed!r}{hint} There are: {', '.join(in_all)}"
    )


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", narrow(name).lower())


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], object]]:
    """A bar on a terminal, and a few plain lines in a log."""
    if sys.stderr and sys.stderr.isatty():
        with tqdm(total=total, unit="player", leave=False, smoothing=0, dynamic_ncols=True) as bar:
            yield bar.update
        return
    finished = count(1)

    def note() -> None:
        done = next(finished)
        if done * _PLAIN_LINES // total > (done - 1) * _PLAIN_LINES // total:
            warn(f"{done}/{total} players ({100 * done // total}%)")

    yield note
