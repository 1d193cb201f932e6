"""A bot plays the whole story. The save must stay small, and commands must get no slower.

python -m tools.stress.whole_story [--persona big_spender] [--seed 1] [--days-after 0]

It is the simulator's player: it never cheats, and takes part in events and daily systems.
"""

import argparse
import gc
import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from time import thread_time
from typing import Any

from game.base.units import Millis
from game.cli.opening import FIXED_START
from game.content.content import Content
from game.content.loader import load_content
from game.core.command import AnyCommand
from game.core.event import Event
from game.engine.game import Game, Outcome
from game.engine.new_game import new_game
from game.lab.simulation.diary import Diary
from game.lab.simulation.player import Job, Player, persona_of
from game.persistence.folders import shipped
from game.persistence.save_format import to_bytes, verify

MOST_KILOBYTES = 300
MOST_SLOWING = 1.2
"""It leaves room for the noise of a shared machine."""

_KINDS = ("Tap", "Move", "Deliver", "Finish")
_ANY, _LOOP = "any", "loop"
_COMMANDS_BETWEEN_LOOPS = 50
_ALL_OPEN = slice(2, 5)
"""Of the tenths: the earliest ones in which every feature is open."""
_LATE = slice(7, 10)
_MOST_DAYS = 2000


@dataclass
class Stretch:
    """Of play. Its counters are by kind of command."""

    seconds: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    counts: Counter[str] = field(default_factory=Counter)
    save: bytes = b""
    """The largest."""
    level: int = 0

    def add(self, kind: str, seconds: float, times: int = 1) -> None:
        self.seconds[kind] += seconds
        self.counts[kind] += times

    def cost(self, kind: str) -> float:
        """In baseline loops, which takes the machine's changing speed out of it."""
        return self.microseconds(kind) / self.microseconds(_LOOP)

    def microseconds(self, kind: str) -> float:
        return 1e6 * self.seconds[kind] / max(1, self.counts[kind])


def _joined(stretches: list[Stretch]) -> Stretch:
    whole = Stretch(save=max((one.save for one in stretches), key=len), level=stretches[-1].level)
    for stretch in stretches:
        for kind, times in stretch.counts.items():
            whole.add(kind, stretch.seconds[kind], times)
    return whole


class _TimedGame(Game):
    """It times the rules alone, without the bot's thinking, and saves as each visit ends."""

    stretches: list[Stretch]

    def run(self, command: AnyCommand) -> Outcome:
        started = thread_time()
        outcome = super().run(command)
        seconds, stretch = thread_time() - started, self.stretches[-1]
        if isinstance(outcome, list):
            stretch.add(type(command).__name__, seconds)
            stretch.add(_ANY, seconds)
            if stretch.counts[_ANY] % _COMMANDS_BETWEEN_LOOPS == 1:
                stretch.add(_LOOP, _time_a_plain_loop())
        return outcome

    def advance(self, duration: Millis, *, away: bool = False) -> list[Event]:
        if away and (stretch := self.stretches[-1]).counts:
            stretch.save, stretch.level = to_bytes(self.state, 0), self.state.story.level
            verify(stretch.save)
            self.stretches.append(Stretch())
        return super().advance(duration, away=away)


def _time_a_plain_loop() -> float:
    started = thread_time()
    sorted({str(number): number for number in range(500)})
    return thread_time() - started


def play(content: Content, job: Job, days_after: int = 0) -> tuple[list[Stretch], Diary]:
    """Each visit, until the story is over or the job's days are."""
    game = _TimedGame(content, new_game(content, job.seed, job.start).state)
    game.stretches, persona = [Stretch()], persona_of(content, job)
    diary = Diary(job.seed, persona.id, content.groups)
    player = Player(game, persona, diary)
    for day in range(job.days):
        player.live_a_day(day)
        if diary.story_finished_s and (days_after := days_after - 1) < 0:
            break
    return game.stretches[:-1], diary


def tenths(visits: list[Stretch]) -> list[Stretch]:
    ends = [len(visits) * tenth // 10 for tenth in range(11)]
    return [_joined(visits[start:end]) for start, end in pairwise(ends)]


def _slowing(parts: list[Stretch]) -> dict[str, float]:
    early, late = _joined(parts[_ALL_OPEN]), _joined(parts[_LATE])
    kinds = (kind for kind in (_ANY, *_KINDS) if early.counts[kind] and late.counts[kind])
    return {kind: late.cost(kind) / early.cost(kind) for kind in kinds}


def _sizes(value: Any, path: str = "") -> Iterator[tuple[str, int]]:
    """Of the parts of a state, two fields deep."""
    if isinstance(value, dict) and path.count(".") < 2 and all(map(str.islower, value)):
        for name, inner in value.items():
            yield from _sizes(inner, f"{path}.{name}")
    else:
        yield path[1:], len(json.dumps(value, separators=(",", ":")))


def _print_tenths(parts: list[Stretch]) -> None:
    print("µs of CPU for the baseline loop, and then each command in loops")
    print("tenth  level  save KB    loop", *(f"{kind:>8}" for kind in (_ANY, *_KINDS)))
    for number, part in enumerate(parts, 1):
        print(
            f"{number:5}{part.level:7}{len(part.save) / 1024:9.0f}{part.microseconds(_LOOP):8.0f}",
            *(f"{part.cost(kind):8.2f}" for kind in (_ANY, *_KINDS)),
        )


def _print_growth(earlier: bytes, later: bytes) -> None:
    before, after = (Counter(dict(_sizes(json.loads(one)["state"]))) for one in (earlier, later))
    print("What grew most in the second half, in bytes:")
    for path, _ in (after - before).most_common(8):
        print(f"  {path:28}{before[path]:8} ->{after[path]:8}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--persona", default="big_spender")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--days-after", type=int, default=0, help="play on after the story's end")
    options = parser.parse_args()
    content, job = load_content(shipped("data")), Job(options.seed, _MOST_DAYS, FIXED_START)
    gc.disable()  # A collection would be charged to whichever command it fell in.
    visits, diary = play(content, job._replace(persona=options.persona), options.days_after)
    parts, last = tenths(visits), diary.days[-1]
    peak, slowing = len(_joined(parts).save) / 1024, _slowing(parts)
    _print_tenths(parts)
    _print_growth(parts[4].save, parts[9].save)
    print(f"{len(diary.days)} days and {diary.commands} commands", end=" ")
    print(f"reach chapter {last.chapter} and level {last.level}")
    print(f"The save's peak is {peak:.0f} KB, of at most {MOST_KILOBYTES}")
    print("Tenths 8-10 over tenths 3-5:", ", ".join(f"{k} {x:.2f}" for k, x in slowing.items()))
    is_within_limits = peak <= MOST_KILOBYTES and max(slowing.values()) <= MOST_SLOWING
    return not (diary.story_finished_s and is_within_limits)


if __name__ == "__main__":
    sys.exit(main())
