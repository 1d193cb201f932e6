"""The words of a playtest's report. A name that they do not know is shown as the log has it."""

import re
from collections.abc import Sequence
from functools import cached_property

from game.base.units import SECOND, Millis, iso
from game.lab.playtest.tester import Stall, Tester
from game.lab.playtest.trial import Passage, Trial, last_obstacle
from game.lab.report.words import Words

_MOST_NAMED = 4
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_KIND_OF_SCENE = re.compile(r"(?<=.)(Popup|Screen|Page|Scene)$")


def date(moment: Millis) -> str:
    return iso(moment)[:10]


class PlaytestWords(Words):
    def __call__(self, key: str, /, **values: object) -> str:
        """The simulator's text, if the playtest has none of its own. Any may quote a limit."""
        if f"playtest.{key}" in self.locale.texts[self.locale.language]:
            return self.locale(f"playtest.{key}", **self._limits, **values)
        return super().__call__(key, **values)

    @cached_property
    def _limits(self) -> dict[str, object]:
        limits, plain = self._content.tables.warnings, Words(self.locale, self._content)
        return {
            "gone_days": limits.tester_gone_days,
            "stall": plain.duration(limits.tester_stall_s),
            "lesson_stall": plain.duration(limits.lesson_stall_s),
        }

    def time(self, length: float | None) -> str:
        return self.duration(None if length is None else length / SECOND)

    def some(self, names: Sequence[str]) -> str:
        if len(names) <= _MOST_NAMED + 1:
            return self.listed(names)
        return self(
            "and_more", some=self.listed(names[:_MOST_NAMED]), count=len(names) - _MOST_NAMED
        )

    def lesson(self, name: str) -> str:
        return self._text_or(f"guide.{name}", name)

    def feature(self, name: str) -> str:
        """A scene with no text of its own takes that of its system: WellScreen that of well."""
        system = _WORD_START.sub("_", _KIND_OF_SCENE.sub("", name)).lower().rpartition(".")[2]
        text = system.replace("_", " ").capitalize()
        for key in (f"feature.{system}", f"playtest.feature.{system}", f"playtest.feature.{name}"):
            text = self._text_or(key, text)
        return text

    def obstacle(self, reason: str) -> str:
        return self._text_or(f"playtest.obstacle.{reason}", reason.replace("_", " "))

    def product(self, name: str) -> str:
        row = self._content.catalogue.get(name)
        return self._text_or(f"product.{row.look}", name) if row else name

    def remarks(self, tester: Tester) -> str:
        """What makes a tester's figures unlike a player's."""
        remarks = [self._text_or(f"playtest.aid.{aid}", aid) for aid in sorted(tester.aids)]
        if not tester.is_newcomer:
            remarks.append(self("from_preset" if tester.has_first_day else "from_the_middle"))
        return self.listed(remarks)

    def whereabouts(self, trial: Trial, tester: Tester) -> str:
        """Of a tester whose log ends there."""
        lesson, passage = trial.last_passage(tester)
        if tester.is_newcomer and passage is Passage.STOPPED:
            return self._at_lesson(trial, lesson)
        return self._at_level(tester.level, last_obstacle(tester))

    def place_of(self, trial: Trial, stall: Stall) -> str:
        if stall.lesson in trial.tutorial:
            return self._at_lesson(trial, stall.lesson)
        return self._at_level(stall.level, "".join(dict(stall.obstacles.most_common(1))))

    def _at_lesson(self, trial: Trial, lesson: str) -> str:
        number = list(trial.tutorial).index(lesson) + 1
        return self("at.lesson", number=number, id=lesson)

    def _at_level(self, level: int, obstacle: str) -> str:
        if obstacle:
            return self("at.obstacle", level=level, obstacle=self.obstacle(obstacle))
        return self("at.level", level=level)
