"""`bench`: the figures of the performance page, each beside a baseline from the same run."""

import json
import os
import subprocess
import sys
import time
from argparse import Namespace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.base.errors import InputError
from game.cli import probe
from game.cli.opening import data_folder
from game.cli.status import Status
from game.content.loader import load_content
from game.lab.speed import measure
from game.persistence.folders import user_folders
from game.persistence.presets import load_preset
from game.persistence.save_format import to_bytes
from game.session import system_clock

_STARTS = 7
_RETURNING = "level-35"


class Figure(NamedTuple):
    name: str
    unit: str
    value: float
    baseline: float
    limit: float
    note: str
    more_is_better: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.more_is_better else self.value <= self.limit


class _Probed(NamedTuple):
    seconds: float
    megabytes: float


def run(options: Namespace) -> Status:
    """A miss is reported, but is no failure: speed depends on the machine and its load."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    # A start is warm only if Python may keep its bytecode. This holds for the baseline too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory(prefix="hearthvale-") as home:
        options.home = Path(home)
        figures = [*_starts(options), *_rules(options), _frame(options), _memory(options)]
    if options.json:
        print(json.dumps({f.name: f._asdict() | {"met": f.met} for f in figures}))
        return Status.DONE
    print(f"{'':14}{'measured':>12}{'baseline':>12}{'limit':>12}")
    for figure in figures:
        numbers = (figure.value, figure.baseline, figure.limit)
        cells = "".join(f"{number:9.2f} {figure.unit:2}" for number in numbers)
        print(f"{figure.name:14}{cells}  {'met   ' if figure.met else 'MISSED'}  {figure.note}")
    return Status.DONE


def _probe(kind: str, options: Namespace) -> _Probed:
    data = ["--data", str(options.data.absolute())] if options.data else []
    command = ["probe", kind, "--home", str(options.home), *data]
    if not getattr(sys, "frozen", False):
        command = ["-c", probe.BARE] if kind == "bare" else ["-m", "game", *command]
    above_package, started = Path(__file__).parents[2], time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *command], stdout=subprocess.PIPE, cwd=above_package
    ) as child:
        assert child.stdout
        child.stdout.readline()
        seconds = time.perf_counter() - started
        rest = child.stdout.read()
    if child.returncode:
        raise InputError(f"the {kind} probe could not run; its own message is above")
    return _Probed(seconds, float(rest.strip() or 0))


def _starts(options: Namespace) -> list[Figure]:
    first = _probe("start", options).seconds
    # A returning player's start, which reads a long save and opens at home.
    returning = to_bytes(load_preset(_RETURNING), system_clock())
    (user_folders(options.home).saves / f"{probe.PROFILE}.json").write_bytes(returning)
    _probe("start", options)
    pairs = [(_probe("bare", options), _probe("start", options)) for _ in range(_STARTS)]
    bare, warm = (median(probed.seconds for probed in side) for side in zip(*pairs, strict=True))
    return [
        Figure("first_start", "s", first, bare, 5, "with no art rendered yet"),
        Figure("warm_start", "s", warm, bare, 2 * bare + 0.4, f"median of {_STARTS}"),
    ]


def _rules(options: Namespace) -> list[Figure]:
    speed = measure(load_content(data_folder(options)))
    value, baseline = speed.commands_per_second / 1000, speed.plain_per_second / 1000
    note = f"thousands of taps and merges a second, over {speed.commands} of them"
    busy, running = (
        speed.with_activities_per_second / 1000,
        f"the same with {speed.activities} activities running",
    )
    return [
        Figure("rules", "k", value, baseline, 25, note, more_is_better=True),
        Figure("activities", "k", busy, value, value / 2, running, more_is_better=True),
    ]


def _frame(options: Namespace) -> Figure:
    from game.ui.bench.frames import time_frames

    with probe.open_game(options, "1920x1080") as app:
        probe.run_while(app, lambda: app.kit.art.pending)
        times = time_frames(app)
    note = f"{times.sprites} sprites at 1920x1080; 99th percentile {times.p99_ms:.1f} ms"
    return Figure("board_frame", "ms", times.mean_ms, times.plain_ms, 2 * times.plain_ms, note)


def _memory(options: Namespace) -> Figure:
    game, bare = _probe("memory", options), _probe("bare", options)
    return Figure("memory", "MB", game.megabytes, bare.megabytes, 250, "peak at 1920x1080")
