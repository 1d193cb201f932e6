"""The report's warnings: of progress, of visits, and of the board."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from statistics import median
from typing import Any

from game.base.units import DAY, HOUR, SECOND
from game.lab.report.activity_alerts import ActivityWatch
from game.lab.report.levels import Wall, walls
from game.lab.report.maths import median_of, percent, pooled
from game.lab.report.study import Cohort, Study
from game.lab.report.watch import Alert, Watch
from game.lab.report.words import Words, share
from game.lab.simulation.diary import Diary, Ending

_SEEDS_NAMED = 10

Gauge = Callable[[Sequence[Diary]], float | None]


def alerts_of(study: Study, words: Words) -> list[Alert]:
    """The gravest first."""
    players, events = _PlayerWatch(study, words), ActivityWatch(study, words)
    progress = [*players.stuck(), *players.walls(), *players.story()]
    return [*progress, *events.alerts(), *players.habits()]


class _PlayerWatch(Watch):
    def stuck(self) -> Iterator[Alert]:
        everyone, say = self._study.everyone, self._say
        moments = [(diary.stuck_at_s, diary) for diary in everyone.diaries]
        if stuck := [(at, diary) for at, diary in moments if at is not None]:
            at, first = min(stuck, key=lambda pair: pair[0])
            seeds = everyone.stuck_seeds
            named = [*seeds[:_SEEDS_NAMED], *(["…"] if seeds[_SEEDS_NAMED:] else [])]
            facts = self._first_of([diary for _, diary in stuck], first, at)
            hours, listed = self._limits.stuck_hours, say.listed(named)
            yield self._alert("stuck", [everyone], first, hours=hours, seeds=listed, **facts)

    def story(self) -> Iterator[Alert]:
        everyone = self._study.everyone
        moments = [(diary.story_finished_s, diary) for diary in everyone.diaries]
        if finished := [(at, diary) for at, diary in moments if at is not None]:
            at, first = min(finished, key=lambda pair: pair[0])
            facts = self._first_of([diary for _, diary in finished], first, at)
            yield self._alert("story_over", [everyone], first, **facts)

    def walls(self) -> Iterator[Alert]:
        study, found = self._study, dict[int, Alert]()
        personas = [one for one in study.personas if len(one.diaries) >= self._limits.fewest_runs]
        for cohort in (study.everyone, *study.groups, *personas):
            for wall in walls(study, cohort):
                found.setdefault(wall.level, self._wall(cohort, wall))
        yield from (found[level] for level in sorted(found))

    def habits(self) -> Iterator[Alert]:
        limits, duration = self._limits, self._say.duration
        slack = limits.visit_aim_s * limits.visit_tolerance_percent / 100
        stale_s = limits.stale_order_hours * HOUR // SECOND

        def visit(diaries: Sequence[Diary]) -> float | None:
            return median_of(pooled(diary.visit_seconds for diary in diaries))

        cut_short = _share_of("endings", lambda ending: ending == Ending.OUT_OF_TIME)
        crowded = _share_of("free_cells", lambda cells: cells < limits.crowded_cells)
        stale = _share_of("order_waits", lambda seconds: seconds > stale_s)
        yield from self._beyond("long_visits", visit, limits.visit_aim_s + slack, duration)
        yield from self._beyond("short_visits", visit, limits.visit_aim_s - slack, duration, -1)
        yield from self._beyond("cut_short", cut_short, limits.cut_short_percent, share)
        yield from self._beyond("crowded", crowded, limits.crowded_percent, share)
        yield from self._beyond("stale", stale, limits.stale_percent, share)

    def _beyond(
        self, kind: str, gauge: Gauge, limit: float, show: Callable[[float], str], side: int = 1
    ) -> Iterator[Alert]:
        """One warning for all the personas and groups that are past the limit on that side."""
        say, limits, past, named = self._say, self._limits, [], []
        for cohort in (*self._study.personas, *self._study.groups):
            if (value := gauge(cohort.diaries)) is not None and side * value > side * limit:
                past.append(cohort)
                named.append(say("named", name=say.cohort(cohort), note=show(value)))
        if past:
            diaries = (diary for cohort in past for diary in cohort.diaries)
            yield self._alert(
                kind,
                past,
                max(diaries, key=lambda diary: side * (gauge([diary]) or 0)),
                who=say.listed(named),
                limit=show(limit),
                aim=say.duration(limits.visit_aim_s),
                cells=limits.crowded_cells,
                hours=limits.stale_order_hours,
            )

    def _first_of(self, diaries: list[Diary], first: Diary, seconds: int) -> dict[str, object]:
        day = min(seconds * SECOND // DAY, len(first.days) - 1)
        personas = dict.fromkeys(self._say.persona(diary.persona) for diary in diaries)
        return {
            "count": len(diaries),
            "total": len(self._study.diaries),
            "who": self._say.listed(personas),
            "day": day + 1,
            "level": max(level for level, at in first.level_seconds.items() if at <= seconds),
        }

    def _wall(self, cohort: Cohort, wall: Wall) -> Alert:
        say, stays = self._say, wall.stopped
        time = say.duration(median(stay.seconds for stay in stays))
        usual = median(stay.usual_seconds or 0 for stay in stays)
        alert = self._alert(
            "wall" if usual else "first_wall",
            [cohort],
            max(stays, key=attrgetter("seconds")).diary,
            str(wall.level),
            who=say.among(cohort),
            count=len(stays),
            total=wall.reached,
            time=time if all(stay.ended for stay in stays) else say("at_least", time=time),
            usual=say.duration(usual),
        )._replace(kind="wall")
        if wall.reached < self._limits.fewest_runs:
            return alert._replace(text=say("alert.thin", text=alert.text))
        return alert


def _share_of(field: str, counts: Callable[[Any], bool]) -> Gauge:
    def gauge(diaries: Sequence[Diary]) -> float | None:
        values = pooled(getattr(diary, field) for diary in diaries)
        return percent(sum(values[value] for value in values if counts(value)), values.total())

    return gauge
