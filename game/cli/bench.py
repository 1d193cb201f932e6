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
from typing import Any, NamedTuple

from game.base.errors import InputError
from game.cli import probe
from game.cli.opening import FIXED_START, table_arguments, table_source
from game.cli.status import Status
from game.content.rulebook import Rulebook
from game.lab.simulation.batches import Batch
from game.lab.simulation.player import Job
from game.lab.simulation.speed import plain_speed_up, time_alone, time_batch
from game.lab.speed import measure
from game.persistence.folders import user_folders
from game.persistence.presets import load_preset
from game.persistence.save_format import to_bytes
from game.session import system_clock
from game.ui.app import RESTING_FRAME_RATE, use_no_devices

_STARTS = 7
_PLAYERS, _DAYS = 12, 7
_FEW_DAYS = 6
_LONGEST_MS = 50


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
    figures: Any


def run(options: Namespace) -> Status:
    """A miss is reported, but is no failure: speed depends on the machine and its load."""
    use_no_devices()
    # A start is warm only if Python may keep its bytecode. This holds for the baseline too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory(prefix="hearthvale-", ignore_cleanup_errors=True) as home:
        options.home = Path(home)
        figures = [*_starts(options), *_rules(options), *_frames(options), *_memory(options)]
        figures += [_any_opening(options, figures)] if options.tours else []
    if options.json:
        print(json.dumps({f.name: f._asdict() | {"met": f.met} for f in figures}))
        return Status.DONE
    print(f"{'':15}{'measured':>12}{'baseline':>12}{'limit':>12}")
    for figure in figures:
        numbers = (figure.value, figure.baseline, figure.limit)
        cells = "".join(f"{number:9.2f} {figure.unit:2}" for number in numbers)
        print(f"{figure.name:15}{cells}  {'met   ' if figure.met else 'MISSED'}  {figure.note}")
    return Status.DONE


def _probe(kind: str, options: Namespace) -> _Probed:
    command = ["probe", kind, "--home", str(options.home), *table_arguments(options)]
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
    return _Probed(seconds, json.loads(rest))


def _starts(options: Namespace) -> list[Figure]:
    first = _probe("start", options).seconds
    # A returning player's start, which reads a long save and opens at home.
    returning = to_bytes(load_preset(probe.RETURNING), system_clock())
    (user_folders(options.home).saves / f"{probe.PROFILE}.json").write_bytes(returning)
    _probe("start", options)
    pairs = [(_probe("bare", options), _probe("start", options)) for _ in range(_STARTS)]
    bare, warm = (median(probed.seconds for probed in side) for side in zip(*pairs, strict=True))
    return [
        Figure("first_start", "s", first, bare, 5, "with no art rendered yet"),
        Figure("warm_start", "s", warm, bare, 2 * bare + 0.4, f"median of {_STARTS}"),
    ]


def _rules(options: Namespace) -> list[Figure]:
    tables = table_source(options).load()
    speed = measure(tables.for_seed(1))
    value, baseline = speed.commands_per_second / 1000, speed.plain_per_second / 1000
    note = f"thousands of taps and merges a second, over {speed.commands} of them"
    busy = speed.with_activities_per_second / 1000
    running = f"the same with {speed.activities} activities running"
    return [
        Figure("rules", "k", value, baseline, 25, note, more_is_better=True),
        Figure("activities", "k", busy, value, value / 2, running, more_is_better=True),
        *_new_players(tables, busy),
        *_late_player(tables, busy),
    ]


def _new_players(tables: Rulebook, rules: float) -> list[Figure]:
    batch = Batch(tables, [Job(seed, _DAYS, FIXED_START) for seed in range(1, _PLAYERS + 1)])
    one, two = time_batch(batch, 1), time_batch(batch, 2)
    note = f"thousands of commands a second on one core; {_PLAYERS} new players, {_DAYS} days"
    gain = one.seconds / two.seconds
    return [
        Figure("simulator", "k", one.rate / 1000, rules, 8, note, more_is_better=True),
        Figure("two_cores", "x", gain, plain_speed_up(), 1.7, "the same", more_is_better=True),
    ]


def _late_player(tables: Rulebook, rules: float) -> list[Figure]:
    job = Job(1, _FEW_DAYS, FIXED_START, preset=load_preset(probe.RETURNING))
    short, long = time_alone(tables, job), time_alone(tables, job._replace(days=10 * _FEW_DAYS))
    note = f"one player from {probe.RETURNING}, for whom every default activity is open"
    days = f"{10 * _FEW_DAYS} days against {_FEW_DAYS}"
    time_ratio, work_ratio = long.seconds / short.seconds, long.commands / short.commands
    return [
        Figure("late_simulator", "k", long.rate / 1000, rules, 8, note, more_is_better=True),
        Figure("long_time", "x", time_ratio, work_ratio, 12, f"{days}, beside the commands' ratio"),
        Figure("long_memory", "MB", long.megabytes, short.megabytes, 1.1 * short.megabytes, days),
    ]


def _frames(options: Namespace) -> list[Figure]:
    _probe("caching", options)  # It leaves the art of this size of window in the cache.
    screens, board = _probe("screens", options).figures, _probe("board", options).figures
    plain, slowest = board["plain_ms"], max(screens, key=screens.get)
    busy = f"{board['sprites']} sprites at 1920x1080, with {board['events']} events"
    opened = f"the worst of {len(screens)} screens, which was {slowest}"
    plain_share = plain * RESTING_FRAME_RATE / 10
    return [
        Figure("board_frame", "ms", board["mean_ms"], plain, 2 * plain, f"the mean; {busy}"),
        Figure("slow_frame", "ms", board["p99_ms"], plain, 3 * plain, "its 99th percentile"),
        Figure("opening_frame", "ms", screens[slowest], plain, _LONGEST_MS, opened),
        Figure("idle", "%", board["idle"], plain_share, 10, "of a core, on the same board"),
        Figure("minimised", "%", board["minimised"], board["idle"], 1, "beside the idle board"),
    ]


def _any_opening(options: Namespace, others: list[Figure]) -> Figure:
    _probe("tours", options)  # It leaves their art in the cache.
    scenes = _probe("tours", options).figures
    slowest, over = max(scenes, key=scenes.get), sum(ms > _LONGEST_MS for ms in scenes.values())
    plain = next(figure.baseline for figure in others if figure.name == "opening_frame")
    note = f"the worst of {len(scenes)} kinds of scene, which was {slowest}; {over} over the limit"
    return Figure("any_opening", "ms", scenes[slowest], plain, _LONGEST_MS, note)


def _memory(options: Namespace) -> list[Figure]:
    game, bare = _probe("memory", options).figures, _probe("bare", options).figures
    figures = [Figure("memory", "MB", game, bare, 300, "peak at 1920x1080, over every screen")]
    if options.hour:
        peaks = _probe("hour", options).figures
        first, middle, last = (max(peaks[start : start + 20]) for start in (0, 20, 40))
        note = f"peaks of the last and middle 20 minutes; {first:.0f} MB while the caches fill"
        figures.append(Figure("hour_memory", "MB", last, middle, min(300, 1.05 * middle), note))
    return figures
