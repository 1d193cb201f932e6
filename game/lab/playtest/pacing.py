"""The bots that testers are measured against."""

from collections.abc import Sequence
from typing import NamedTuple

from game.base.units import DAY, LAST_MOMENT, MINUTE, Millis
from game.content.content import Content
from game.content.lab import PersonaRow
from game.content.rulebook import TablesBySeed
from game.engine.new_game import new_game
from game.lab.bot import Bot
from game.lab.bot.style import style_of
from game.lab.playtest.tester import Sitting, Tester
from game.lab.simulation.batches import Batch
from game.lab.simulation.diary import Diary
from game.lab.simulation.player import Job
from game.lab.simulation.runner import run_batches

MOST_DAYS = 7
MOST_PERSONAS = 3
MOST_MOVES = 80_000
"""For all the twins together."""
_DAYS_WORTH_PROCESSES = 5
"""The personas' days take most of a report's time, and fewer are over before a process is up."""
_USUAL_PERSONA = "regular"
_LATEST_START = LAST_MOMENT - 2 * MOST_DAYS * DAY
_LONGEST_ABSENCE = 30 * DAY
_SHORTEST_RACE = MINUTE // 2


class Race(NamedTuple):
    """A tester's time against their twin's, to the highest level that both reached unaided."""

    level: int
    tester: Millis
    twin: Millis

    @property
    def ratio(self) -> float:
        return self.tester / self.twin


class Bots(NamedTuple):
    twins: dict[str, dict[int, Millis]]
    """By tester, the play that each level took a bot with the same seed and the same sittings."""
    diaries: Sequence[Diary]
    """Of personas that spend no money, on their own timetables."""

    def race(self, tester: Tester) -> Race | None:
        twin = self.twins.get(tester.name, {})
        level = max((n for n in twin if n in tester.levels and n <= tester.earned_level), default=0)
        if not level or not twin[level] or tester.levels[level] < _SHORTEST_RACE:
            return None  # A script takes no time unless it waits.
        return Race(level, tester.levels[level], twin[level])


def play_bots(tables: TablesBySeed, testers: Sequence[Tester]) -> Bots:
    if not (newcomers := [tester for tester in testers if tester.is_newcomer]):
        return Bots({}, [])
    moves = MOST_MOVES // len(newcomers)
    twins = {
        one.name: _Twin(tables.for_seed(one.start.seed), one, moves).play() for one in newcomers
    }
    days = min(MOST_DAYS, max(max(one.level_by_day) for one in newcomers))
    start = min(_LATEST_START, *(one.start.wall for one in newcomers))
    personas = _thrifty_personas(tables.for_seed(1))[:MOST_PERSONAS]
    batch = Batch(tables, [Job(1, days, start, row.id) for row in personas])
    (diaries,) = run_batches([batch], workers=None if days >= _DAYS_WORTH_PROCESSES else 1)
    return Bots(twins, diaries)


def _thrifty_personas(content: Content) -> list[PersonaRow]:
    rows = content.tables.personas
    return [row for row in rows if not row.budget_cents] or list(rows)


class _Twin:
    """A bot with a tester's seed and absences, so that both have the same energy to spend."""

    def __init__(self, content: Content, tester: Tester, moves: int) -> None:
        rows = _thrifty_personas(content)
        row = next((row for row in rows if row.id == _USUAL_PERSONA), rows[0])
        self._game = new_game(content, tester.start.seed, min(_LATEST_START, tester.start.wall))
        self._bot, self._pace = Bot(self._game, style_of(row)), row.pace_ms
        self._tester, self._moves_left = tester, moves
        self._goal = max(tester.levels, default=0)
        self._played: Millis = 0
        self._levels: dict[int, Millis] = {}

    def play(self) -> dict[int, Millis]:
        """If it is behind after the last sitting, it stays on until it has caught up."""
        left_at, due = self._tester.start.wall, 0
        for sitting in self._tester.sittings:
            self._stay_away(left_at, sitting)
            left_at, due = sitting.began + sitting.length, due + sitting.length
            while self._played < due and self._is_racing:
                self._move()
        while self._is_racing:
            self._move()
        return self._levels

    @property
    def _is_racing(self) -> bool:
        state = self._game.state
        return self._moves_left > 0 and state.story.level < self._goal and state.utc < _LATEST_START

    def _stay_away(self, left_at: Millis, until: Sitting) -> None:
        if self._is_racing:
            self._moves_left -= 1
            absence = min(
                until.began - left_at, _LONGEST_ABSENCE, LAST_MOMENT - self._game.state.utc
            )
            self._bot.see(self._game.advance(max(0, absence), away=True))

    def _move(self) -> None:
        level = self._game.state.story.level
        self._bot.play()
        self._bot.see(self._game.advance(self._pace))
        self._played, self._moves_left = self._played + self._pace, self._moves_left - 1
        for reached in range(level + 1, self._game.state.story.level + 1):
            self._levels[reached] = self._played
