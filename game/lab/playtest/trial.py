"""A set of testers, and the questions that a report asks of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from game.base.refusal import Reason
from game.base.units import DAY, SECOND, Millis
from game.content.content import Content
from game.content.flows import GuideStepRow
from game.lab.playtest.pacing import Bots, Race
from game.lab.playtest.tester import Stall, Tester

RETURN_DAYS = 30


class Passage(StrEnum):
    """How a tester fared at a lesson that they came to."""

    DONE = auto()
    BYPASSED = auto()
    SKIPPED = auto()
    STOPPED = auto()


class Rung(NamedTuple):
    lesson: str
    passages: Counter[Passage]
    times: list[Millis]
    """The play since the lesson before, for each tester who did it."""


class Return(NamedTuple):
    day: int
    came: int
    could: int
    undecided: int
    """Of those who could, the ones who have not come, and for whom the day is not over."""


@dataclass(frozen=True)
class Trial:
    content: Content
    testers: Sequence[Tester]
    horizon: Millis
    """Nothing is known of the time after it."""
    bots: Bots

    @cached_property
    def newcomers(self) -> list[Tester]:
        return [tester for tester in self.testers if tester.is_newcomer]

    @cached_property
    def tutorial(self) -> dict[str, GuideStepRow]:
        """The lessons that wait for no feature, and lapse while the guide is still coaching."""
        tables = self.content.tables
        rows = [row for row in tables.guide_steps if row.unlock is None]
        until = tables.guide.coach_until_builds
        opening = [row for row in rows if row.until_builds and row.until_builds <= until]
        return {row.id: row for row in opening or rows}

    def passages(self, tester: Tester) -> dict[str, Passage]:
        """Up to the lesson at which the tester stopped. Play can leave a lesson behind undone."""
        rows, passages = list(self.tutorial.values()), dict[str, Passage]()
        for place, row in enumerate(rows):
            lapsed = row.until_builds is not None and tester.builds >= row.until_builds
            if row.id in tester.lessons:
                passages[row.id] = Passage.DONE
            elif any(later.id in tester.lessons for later in rows[place:]):
                passages[row.id] = Passage.BYPASSED
            elif tester.skipped_guide or lapsed:
                passages[row.id] = Passage.SKIPPED if tester.skipped_guide else Passage.BYPASSED
            else:
                return passages | {row.id: Passage.STOPPED}
        return passages

    def last_passage(self, tester: Tester) -> tuple[str, Passage]:
        return next(reversed(self.passages(tester).items()), ("", Passage.DONE))

    @cached_property
    def funnel(self) -> list[Rung]:
        rungs = {lesson: Rung(lesson, Counter(), []) for lesson in self.tutorial}
        for tester in self.newcomers:
            for lesson, passage in self.passages(tester).items():
                rungs[lesson].passages[passage] += 1
            before = 0
            for lesson, played in tester.lessons.items():
                if lesson in rungs:
                    rungs[lesson].times.append(played - before)
                before = played
        return list(rungs.values())

    @cached_property
    def graduates(self) -> list[Tester]:
        through = (Passage.DONE, Passage.BYPASSED)
        return [tester for tester in self.newcomers if self.last_passage(tester)[1] in through]

    @cached_property
    def returns(self) -> list[Return]:
        """A tester could have returned on a day if it had begun by the horizon."""
        known = [tester for tester in self.testers if tester.has_first_day]
        records = [(tester.day_of(self.horizon), tester.played_by_day) for tester in known]

        def on(day: int) -> Return:
            could = [(day in days, day == today) for today, days in records if day <= today]
            undecided = sum(is_today and not came for came, is_today in could)
            return Return(day, sum(came for came, _ in could), len(could), undecided)

        return [one for one in map(on, range(1, RETURN_DAYS + 1)) if one.could]

    def has_left(self, tester: Tester) -> bool:
        return (
            self.horizon - tester.last_seen >= self.content.tables.warnings.tester_gone_days * DAY
        )

    @cached_property
    def stalls(self) -> list[tuple[Tester, Stall]]:
        """Each tester's longest, the longest first."""
        longest = (
            (one, max(self._stalls_of(one), key=_length, default=None)) for one in self.testers
        )
        return sorted(((one, stall) for one, stall in longest if stall), key=lambda x: -x[1].length)

    def _stalls_of(self, tester: Tester) -> Iterator[Stall]:
        limits = self.content.tables.warnings
        for stall in tester.stalls:
            in_tutorial = stall.lesson in self.tutorial
            least = limits.lesson_stall_s if in_tutorial else limits.tester_stall_s
            if stall.length >= least * SECOND:
                yield stall

    @cached_property
    def races(self) -> list[tuple[Tester, Race]]:
        return [(tester, race) for tester in self.testers if (race := self.bots.race(tester))]


def last_obstacle(tester: Tester) -> str:
    """What ended the last sitting, if the game did."""
    if not (tester.status and tester.sittings):
        return ""
    if tester.status.room == 0 and Reason.BOARD_FULL in tester.sittings[-1].blocked:
        return Reason.BOARD_FULL
    return Reason.NO_ENERGY if tester.status.energy == 0 else ""


def _length(stall: Stall) -> Millis:
    return stall.length
