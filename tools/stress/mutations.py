"""Spoils saves, tables and scripts. Each must load and play on, or be refused clearly.

python -m tools.stress.mutations [--cases 20000] [--seed 1] [--only KIND:NUMBER ...]
"""

import argparse
import gc
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.base.errors import InputError
from game.persistence.folders import user_folders
from game.persistence.save_format import to_bytes
from tools.stress.mutating.cases import Cases
from tools.stress.mutating.playing_on import play_on
from tools.stress.mutating.viewer import Viewer

PERCENT_OF_CASES = {"save": 50, "table": 22, "overlay": 2, "texts": 1, "script": 25}
CPU_SECONDS_A_CASE = 5
_MOST_MEMORY = 3 * 2**30
_OUTCOMES = ("refused", "played", "drawn", "faults")


class Hang(BaseException):
    """It is no Exception, so nothing in the game can catch it."""


@dataclass
class Findings:
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By kind of input and outcome."""
    slowest: tuple[float, str] = (0, "")

    @property
    def faults(self) -> int:
        return sum(self.counts[kind, "faults"] for kind in PERCENT_OF_CASES)


@contextmanager
def _cpu_limit(seconds: float) -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise Hang(f"over {seconds} s of CPU")

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def _try(cases: Cases, kind: str, dice: Random, viewer: Viewer | None) -> list[str]:
    try:
        session = cases.open(kind, dice)
    except InputError as error:
        assert any(end in str(error) for end in (".json", ".txt")), f"no file is named: {error}"
        return ["refused"]
    if viewer:
        content, state = session.game.content, session.game.state
        viewer.draw(content, to_bytes(state, state.utc), state.utc, cases.say, cases.spoilt.how)
    play_on(session.game, dice)
    return ["refused" if cases.refused_lines else "played", *["drawn"] * bool(viewer)]


def _described(fault: BaseException) -> str:
    frames = traceback.extract_tb(fault.__traceback__)
    ours = [one for one in frames if "game" in Path(one.filename).parts] or frames
    places = (f"{Path(one.filename).name}:{one.lineno} {one.name}" for one in ours[:-5:-1])
    return f"{fault!r:.120} at {' < '.join(places)}"


def run(names: Iterable[str], seed: int, days: int, draw_every: int, cache: Path) -> Findings:
    """A case is named KIND:NUMBER, and depends on nothing but that, the seed and the days."""
    findings = Findings()
    with TemporaryDirectory() as scratch:
        cases = Cases(Path(scratch), days)
        with closing(Viewer(Path(scratch, "home"), cache, copy(cases.say))) as viewer:
            for name in names:
                kind, started = name.partition(":")[0], time.process_time()
                dice = Random(f"{seed}/{name}")
                is_drawn = dice.random() * draw_every < 1 or kind == "texts"
                try:
                    with _cpu_limit(CPU_SECONDS_A_CASE):
                        outcomes = _try(cases, kind, dice, viewer if is_drawn else None)
                except (Exception, Hang) as fault:
                    outcomes = ["faults"]
                    print(f"{name} {cases.spoilt.how}\n    {_described(fault)}", flush=True)
                    if is_drawn:
                        with suppress(Exception):
                            viewer.close()
                findings.counts.update((kind, outcome) for outcome in outcomes)
                findings.slowest = max(findings.slowest, (time.process_time() - started, name))
    return findings


def case_names(cases: int) -> list[str]:
    """The kinds take turns, so that a run which is cut short has tried them all."""
    kinds = [kind for kind, percent in PERCENT_OF_CASES.items() for _ in range(percent)]
    Random(0).shuffle(kinds)
    return [f"{kinds[number % len(kinds)]}:{number}" for number in range(cases)]


def _print(findings: Findings) -> None:
    print(f"{'':8}", *(f"{outcome:>8}" for outcome in _OUTCOMES))
    for kind in PERCENT_OF_CASES:
        print(f"{kind:8}", *(f"{findings.counts[kind, outcome]:8}" for outcome in _OUTCOMES))
    seconds, name = findings.slowest
    print(f"The slowest, {name}, took {seconds:.2f} s of CPU, and all {time.process_time():.0f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days", type=int, default=28, help="of play, for the saves to spoil")
    parser.add_argument("--draw-every", type=int, default=25, metavar="N")
    parser.add_argument("--only", nargs="+", metavar="KIND:NUMBER", help="run these cases alone")
    options = parser.parse_args()
    gc.set_threshold(50_000)
    if sys.platform == "linux":  # A runaway case is to fail by itself, and spare the machine.
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    names = options.only or case_names(options.cases)
    findings = run(names, options.seed, options.days, options.draw_every, user_folders().cache)
    _print(findings)
    return bool(findings.faults)


if __name__ == "__main__":
    sys.exit(main())
