"""`monkey`: seeded random input into the real screens, from one start or from every preset."""

import json
import os
import shlex
import subprocess
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.base.errors import InputError
from game.base.units import iso
from game.cli.console import warn
from game.cli.opening import data_folder, repeatable_start, table_source
from game.cli.status import Status
from game.cli.stopping import ending_on_sigterm
from game.content.loader import load_locale
from game.persistence.folders import UserFolders, user_folders
from game.persistence.presets import load_preset, preset_names
from game.ui.app import use_no_devices
from game.ui.kit.theme import DESIGN_SIZE
from game.ui.monkey.paws import Paws
from game.ui.monkey.run import Failure, Monkey, Outcome
from game.ui.smoke.driver import Setup
from game.ui.smoke.pool import client_pool

_TITLES = {
    "events": "Events",
    "commands": "Commands accepted",
    "scenes": "Scenes reached",
    "checks": "Checks",
}
"""Of the counts in an outcome."""


class Leg(NamedTuple):
    preset: str | None
    events: int

    @property
    def name(self) -> str:
        return self.preset or "a new game"


class Result(NamedTuple):
    leg: Leg
    outcome: Outcome
    cpu_seconds: float


@ending_on_sigterm()
def run(options: Namespace) -> Status:
    results = []
    for result in _play_all(options, _legs(options)):
        results.append(result)
        if not options.json:
            print(_line(result), flush=True)
        if failure := result.outcome.failure:
            warn(_complaint(options, result.leg, failure))
    summary = _summary(options, results)
    print(json.dumps(summary) if options.json else _in_words(summary))
    return Status.DONE if summary["ok"] else Status.FAILED


def _legs(options: Namespace) -> list[Leg]:
    if not options.every_preset:
        return [Leg(options.preset, options.events)]
    if options.preset is not None:
        raise InputError("--every-preset cannot be used with --from")
    starts = [None, *preset_names()]
    share, rest = divmod(options.events, len(starts))
    legs = (Leg(start, share + (place < rest)) for place, start in enumerate(starts))
    return [leg for leg in legs if leg.events]


def _play_all(options: Namespace, legs: list[Leg]) -> Iterator[Result]:
    play, jobs = partial(_play, options), min(len(legs), options.jobs or os.cpu_count() or 1)
    if jobs == 1:
        yield from map(play, legs)
        return
    with client_pool(jobs) as pool:
        # Not pool.map: the jobs that it cancels on the way out upset a pool that is being killed.
        for future in [pool.submit(play, leg) for leg in legs]:
            yield future.result()


def _play(options: Namespace, leg: Leg) -> Result:
    use_no_devices()
    started, (seed, start) = time.process_time(), repeatable_start(options)
    player = seed if leg.preset is None else load_preset(leg.preset).chance.seed
    content, say = table_source(options).load().for_seed(player), load_locale(data_folder(options))
    with TemporaryDirectory(prefix="hearthvale-", ignore_cleanup_errors=True) as home:
        folders = UserFolders(Path(home), user_folders(options.home).cache)
        size, language = options.size or DESIGN_SIZE, options.lang or "en"
        paws = Paws(Setup(content, say, folders, seed, start, size, language), leg.preset)
        try:
            outcome = Monkey(paws, f"{seed} {Path(leg.name).stem}").run(leg.events, options.out)
        finally:
            with suppress(Exception):  # After a fault, which is the thing to tell of.
                paws.close()
    return Result(leg, outcome, time.process_time() - started)


def _repeat(options: Namespace, leg: Leg, failure: Failure) -> str:
    """The command that ends in this failure."""
    given = [
        ("--events", failure.event),
        ("--seed", repeatable_start(options)[0]),
        ("--from", leg.preset),
        ("--size", options.size and "x".join(map(str, options.size))),
        ("--lang", options.lang),
        ("--now", None if options.now is None else iso(options.now)),
        ("--data", options.data),
        *(("--overlay", overlay) for overlay in options.overlay),
    ]
    words = (str(word) for pair in given if pair[1] is not None for word in pair)
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["hearthvale", "monkey", *words])


def _line(result: Result) -> str:
    outcome = result.outcome
    return (
        f"{'FAILED' if outcome.failure else 'ok':8}{result.leg.name:16}"
        f"{outcome.events.total():8} events{len(outcome.scenes):4} scenes"
        f"{result.cpu_seconds:7.1f} s of CPU"
    )


def _complaint(options: Namespace, leg: Leg, failure: Failure) -> str:
    return (
        f"Seed {repeatable_start(options)[0]}, from {leg.name}, event {failure.event}: "
        f"{failure.message}\nLast events: {', '.join(failure.last_events)}\n"
        f"Repeat: {_repeat(options, leg, failure)}\nBundle: {failure.bundle}"
    )


def _summary(options: Namespace, results: list[Result]) -> dict[str, Any]:
    outcomes = [result.outcome for result in results]
    totals = {
        name: dict(sum((getattr(one, name) for one in outcomes), Counter()).most_common())
        for name in _TITLES
    }
    runs = [
        {
            "from": leg.preset,
            "events": outcome.events.total(),
            "frames": outcome.frames,
            "painted_frames": outcome.painted_frames,
            "digest": outcome.digest,
            "cpu_seconds": round(seconds, 1),
            "failure": outcome.failure
            and asdict(outcome.failure) | {"repeat": _repeat(options, leg, outcome.failure)},
        }
        for leg, outcome, seconds in results
    ]
    is_clean = not any(outcome.failure for outcome in outcomes)
    return {"ok": is_clean, "seed": repeatable_start(options)[0], **totals, "runs": runs}


def _in_words(summary: dict[str, Any]) -> str:
    lines = []
    for name, title in _TITLES.items():
        counts = summary[name]
        total = len(counts) if name == "scenes" else sum(counts.values())
        listed = ", ".join(f"{kind} {count}" for kind, count in counts.items())
        lines.append(f"{title} ({total}): {listed}")
    faults = sum(bool(one["failure"]) for one in summary["runs"])
    verdict = f"{faults} of {len(summary['runs'])} runs failed" if faults else "no fault"
    return "\n".join([*lines, f"monkey: {sum(summary['events'].values())} events, {verdict}"])
